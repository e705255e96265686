// What survives a reload. It stays in this browser.
//
// Each tab writes its code under a key of its own, so that none can overwrite another's. The plain key has the settings,
// and may have code too.

const KEY = "maxtile";
/** Raise it when a field changes its meaning, and convert the older record in `read`. */
const VERSION = 1;

export interface Saved {
  lang: string;
  theme: string;
  /** The stages that have been passed, with spaces between them. */
  passed: string;
  code: string;
  language: string;
  /** "yes" once the user or a file's name has told the language. */
  isLanguageKnown: string;
  /** "row", "play", "5" or "10". */
  stage: string;
  /** The stage, in a record from before there were the first two. */
  moves: string;
  /** "samsung", or empty. */
  form: string;
  /** The text of "Run on my own board". */
  board: string;
  /** The last counterexample, in the judge's format. */
  failure: string;
  /** Of the last edit, as in ISO 8601. */
  time: string;
}

/** The browser may forbid storage, or be full. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function stored(key: string): Record<string, unknown> {
  return { version: VERSION, ...attempt(() => JSON.parse(localStorage.getItem(key) ?? "{}")) };
}

export function saved(key = KEY): Partial<Saved> {
  const { version, ...fields } = stored(key);
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => version === VERSION && typeof value === "string"),
  );
}

/** False if it could not, as when a newer page's record is in the way. */
export function save(fields: Partial<Saved>, key = KEY): boolean {
  const record = stored(key);
  if (record.version !== VERSION) return false;
  return attempt(() => localStorage.setItem(key, JSON.stringify({ ...record, ...fields })) ?? true) ?? false;
}

/** The keys of the records with code, the latest first. */
export function draftKeys(): string[] {
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.split(" ")[0] === KEY);
  const time = (key: string): string => saved(key).time ?? "";
  return keys.filter((key) => saved(key).code !== undefined).sort((one, other) => time(other).localeCompare(time(one)));
}

export function deleteDrafts(code: string): void {
  for (const key of draftKeys().filter((key) => saved(key).code === code)) {
    if (key === KEY) save({ code: undefined });
    else localStorage.removeItem(key);
  }
}

/** Otherwise the browser may delete it, as Safari does after a week without a visit. It is free to refuse. */
export function askToKeep(): void {
  attempt(() => navigator.storage.persist().catch(() => {}));
}

/** The code of this tab. A new tab begins with a copy of the latest. */
export class Draft {
  private key = attempt(() => sessionStorage.getItem(KEY));
  fields = saved(draftKeys().find((key) => key === this.key) ?? draftKeys()[0]);

  constructor() {
    // A duplicated tab inherits the key, and any tab can delete the record.
    addEventListener("storage", ({ key }) => {
      if (key !== this.key) return;
      this.detach();
      this.save({});
    });
  }

  save(fields: Partial<Saved>): boolean {
    const { lang, theme, passed, ...own } = { ...this.fields, ...fields };
    this.fields = own;
    const key = this.key ?? `${KEY} ${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
    this.key = key;
    attempt(() => sessionStorage.setItem(KEY, key));
    return save(this.fields, key);
  }

  /** Leaves the record as it is. The next save makes another. */
  detach(): void {
    this.key = null;
  }
}
