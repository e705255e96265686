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
  stage: "row" | "play" | "search";
  moves: number;
  isSamsung: boolean;
  /** A board to try before all others. */
  lastFailure?: string;
  /** An input to run on, in place of all others. */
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
  /** The lines that made the first fault, where none is singled out. */
  region: number[];
  /** The source with the edits of every fault. */
  edited: string | null;
  /** It would be, on the judge. */
  isTooSlow: boolean;
  /** Of a right program: the share of its time limit that the hardest case would take on the judge. */
  speed: { least: number; most: number } | null;
  /** The search for the cause could not be finished. */
  isPartial: boolean;
}

/** What the judge needs from the page. */
export interface Host {
  /** `program` is a number to run it by, unless the text was rejected. */
  build(request: BuildRequest): Promise<{ program: number | null; output: string }>;
  /** Rejects, and so ends the check without a verdict. */
  cannotBuild(complaint: string): Promise<void>;
  run(program: number, job: Job): Promise<Run>;
  /** How many times longer than on the judge the known program takes here, just now. */
  slowdown(): Promise<number>;
  progress(phase: Phase, done: number, total?: number): void;
  report(report: Report): void;
}

/** Drawing the progress after every run took longer than the runs. */
const PROGRESS_MS = 150;

let loading: Promise<unknown> | undefined;

const judge = {
  async load(files: Files): Promise<void> {
    loading ??= load({ module_or_path: files["judge_bg.wasm"].arrayBuffer() });
    await loading;
  },
  async check(files: Files, request: Request, host: Host): Promise<void> {
    await judge.load(files);
    let shownAt = 0;
    const progress: Host["progress"] = (phase, done, total) => {
      if (done > 0 && performance.now() < shownAt + PROGRESS_MS) return;
      shownAt = performance.now();
      host.progress(phase, done, total);
    };
    // The host has a channel of its own. By waiting for it, the last report arrives before the end.
    await host.report(await library.check(request, Object.create(host, { progress: { value: progress } })));
  },
};

export type Judge = typeof judge;
expose(judge);
