// What the judge, the page and the sandboxes say to each other. `wasm/runner.rs` has the same types.

export type Language = "python" | "javascript" | "c" | "cpp";

export interface BuildRequest {
  name: string;
  text: string;
  /** For C and C++, those that the program uses too. */
  flags: string[];
  /** With the sanitizers. */
  isChecked: boolean;
  /** The precompiled header would hide that. */
  lacksInclude?: boolean;
}

export interface Built {
  /** Absent if the source was rejected. */
  code?: Program["code"];
  output: string;
}

export interface Job {
  input: string;
  /** In milliseconds. */
  timeLimit: number;
  /** In bytes. */
  memoryLimit: number;
  variables: [name: string, value: string][];
  /** Files in its folder that hold the input too. */
  inputFiles: string[];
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
  /** Differs from one build to the next. */
  id?: number;
  /** An edited copy, made in the search for the line. It gets no verdict. */
  isVariant?: boolean;
  /** It has overflowed the browser's stack, so Python is to do without that where it can. */
  isDeep?: boolean;
  /** Only see whether it parses. */
  isDryRun?: boolean;
}

/** The files of a pack, by name. */
export type Files = Record<string, Blob>;

/** A worker is sent only the fields that differ from its last request. */
export interface Request<Code = Program["code"]> {
  program: Program<Code>;
  job: Job;
  files: Files;
}

export type Reply =
  | { kind: "started" }
  | { kind: "printed"; printed: Printed }
  | { kind: "ended"; run: Run; isReusable: boolean }
  /** There can be no verdict, for the reason that this message gives. */
  | { kind: "failed"; id: string; detail: string };

/** From the page to the frame. Each comes with a port: for the worker, or for the answer to a ping. */
export type FrameCommand = { kind: "start"; id: number; script: Blob } | { kind: "end"; id: number } | { kind: "ping" };
