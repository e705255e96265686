// The judge. `wasm/judge.rs` and `wasm/host.rs` have the same types.

import { expose } from "comlink";
import load, * as library from "../../generated/judge.js";
import type { Localized } from "../page/words.ts";
import type { BuildRequest, Files, Job, Run } from "../runners/protocol.ts";

export type Phase = "making" | "testing" | "shrinking" | "diagnosing" | "locating";

export interface Request {
  /** Its extension tells the language. */
  name: string;
  text: string;
  moves: number;
  isSamsung: boolean;
  lastFailure?: string;
  ownBoard?: string;
  parallelRuns: number;
}

export interface Report {
  markup: Localized;
  /** A run on one board gives none. */
  verdict: string | null;
  /** `text` is the board, and `input` all that the program was given. */
  counterexample: { rows: number[][]; text: string; input: string } | null;
  /** The lines to mark, the likeliest first. */
  lines: number[];
  /** The source with the edits of every fault. */
  edited: string | null;
}

/** What the judge needs from the page. */
export interface Host {
  /** `program` is a number to run it by, unless the text was rejected. */
  build(request: BuildRequest): Promise<{ program: number | null; output: string }>;
  /** Rejects, and so ends the check without a verdict. */
  cannotBuild(complaint: string): Promise<void>;
  run(program: number, job: Job): Promise<Run>;
  progress(phase: Phase, done: number, total?: number): void;
  report(report: Report): void;
}

let loading: Promise<unknown> | undefined;

const judge = {
  async load(files: Files): Promise<void> {
    loading ??= load({ module_or_path: files["judge_bg.wasm"].arrayBuffer() });
    await loading;
  },
  async check(files: Files, request: Request, host: Host): Promise<void> {
    await judge.load(files);
    // The host has a channel of its own. By waiting for it, the last report arrives before the end.
    await host.report(await library.check(request, host));
  },
};

export type Judge = typeof judge;
expose(judge);
