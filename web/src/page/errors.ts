/** Why the page cannot do what was asked, as a message of the catalogue. It is never a verdict. */
export class PageError extends Error {
  constructor(
    readonly id: string,
    readonly variables: Record<string, string | number> = {},
  ) {
    super(id);
  }

  static from(error: unknown): PageError {
    return error instanceof PageError ? error : new PageError("web-failed", { detail: String(error) });
  }
}
