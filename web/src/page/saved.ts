// What survives a reload. It stays in this browser.

const KEY = "maxtile";
/** Raise it when a field changes its meaning, and convert the older record in `read`. */
const VERSION = 1;

export interface Saved {
  lang: string;
  theme: string;
  code: string;
  language: string;
  moves: string;
  /** The last counterexample, in the judge's format. */
  failure: string;
}

function read(): Partial<Saved> & { version?: number } {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

export function saved(field: keyof Saved): string | undefined {
  const record = read();
  return record.version === VERSION && typeof record[field] === "string" ? record[field] : undefined;
}

/** False if the browser forbids it or is full, or if a newer page's record is in the way. */
export function save(fields: Partial<Saved>): boolean {
  const record = read();
  if ((record.version ?? VERSION) !== VERSION) return false;
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...record, ...fields, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}
