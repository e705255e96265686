/** Why the page cannot do what was asked, as a message of the catalogue. It is never a verdict. */
export class Obstacle extends Error {
  constructor(
    readonly id: string,
    readonly variables: Record<string, string | number> = {},
  ) {
    super(id);
  }

  static from(error: unknown): Obstacle {
    return error instanceof Obstacle ? error : new Obstacle("web-failed", { detail: String(error) });
  }
}
