// What the judge, the page and the sandboxes say to each other. `wasm/runner.rs` has the same `Job` and `Run`.

export type Language = "python" | "javascript" | "c" | "cpp";

export interface Source {
  language: Language;
  name: string;
  text: string;
}

/** What a variant is built for. */
export type Build = "judge" | "draft" | "checked";

export interface Job {
  input: string;
  /** In milliseconds. */
  timeLimit: number;
  /** In bytes. */
  memoryLimit: number;
  variables: [name: string, value: string][];
  inputFile: string | null;
  keptOutput: number;
}

export type Crash = "bad-access" | "stack-overflow" | "abort" | "division-by-zero" | "illegal-instruction";
export type Ending = { status: number } | Crash | "out-of-time" | "out-of-memory" | "flooded";

export interface Printed {
  stdout: string;
  stderr: string;
}

export interface Run extends Printed {
  ending: Ending;
  /** In milliseconds. */
  time: number;
  written: [name: string, start: string][];
}

/** A solution in the form that its sandbox runs. */
export interface Program<Code = string | Uint8Array<ArrayBuffer>> {
  name: string;
  code: Code;
  /** Only see whether it parses. */
  isDryRun?: boolean;
}

/** The files of a pack, by name. */
export type Files = Record<string, Blob>;

export interface Request<Code = Program["code"]> {
  program: Program<Code>;
  job: Job;
  files: Files;
}

export type Reply =
  | { kind: "started" }
  | { kind: "printed"; printed: Printed }
  | { kind: "ended"; run: Run; isReusable: boolean }
  /** The program needs `what`, and the browser lacks it. */
  | { kind: "lacks"; what: string }
  | { kind: "failed"; detail: string };

/** From the page to the frame. Each comes with a port: for the worker, or for the echo. */
export type Order = { kind: "start"; id: number; script: Blob } | { kind: "end"; id: number } | { kind: "echo" };
