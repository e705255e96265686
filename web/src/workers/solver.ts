// The library without the judge. `wasm/solver.rs` has the same types.

import { expose } from "comlink";
import load, * as library from "../../generated/solver.js";
import type { Localized } from "../page/words.ts";
import type { Files } from "../runners/protocol.ts";

export interface Board {
  rows: number[][];
  /** In a form that the reader reads back. */
  text: string;
  /** Where it began in what was read. */
  line: number;
  statedAnswer: number | null;
}

export interface Remark {
  message: Localized;
  line: number;
  /** In characters, from 1. Only an error has one. */
  column: number | null;
}

export interface Reading {
  boards: Board[];
  /** The error, or the warnings. */
  remarks: Remark[];
}

export interface Answer {
  markup: Localized;
  bounds: Bounds;
  /** Before the proof, or before the rest of the explanation. */
  isOutOfTime: boolean;
}

/** As text, so that tiles are not printed with separators. */
export interface Bounds {
  least: string;
  most: string;
}

export interface Played {
  markup: string;
  journeys: string;
  maxTile: number;
  hasMoved: boolean;
}

export interface Sample {
  text: string;
  answer: number;
}

let loading: Promise<unknown> | undefined;

/** Each call brings the pack, and the first loads the module from it. */
function loaded<Values extends unknown[], Result>(call: (...values: Values) => Result) {
  return async (files: Files, ...values: Values): Promise<Result> => {
    loading ??= load({ module_or_path: files["solver_bg.wasm"].arrayBuffer() });
    await loading;
    return call(...values);
  };
}

const solver = {
  read: loaded((text: string): Reading => library.read(text)),
  bounds: loaded(
    (board: string, moves: number | null, seconds: number): Bounds => library.bounds(board, moves, seconds),
  ),
  decode: loaded(async (file: Blob): Promise<string> => library.decode(new Uint8Array(await file.arrayBuffer()))),
  play: loaded((board: string, letters: string): Played => library.play(board, letters)),
  samples: loaded((moves: number): Sample[] => library.samples(moves)),
  starter: loaded(
    (language: string, stage: string, moves: number): Localized => library.starter(language, stage, moves),
  ),
  searches: loaded((board: string, moves: number, cuts: string[]): Localized => library.searches(board, moves, cuts)),
  worked: loaded((language: string, moves: number): Localized => library.worked(language, moves)),
  explain: loaded(
    (
      { board, moves, seconds }: { board: string; moves: number | null; seconds: number },
      onProgress: (bounds: Bounds, fraction: number) => void,
    ): Answer =>
      library.explain(board, moves, seconds, (bounds: Bounds, fraction: number) => onProgress(bounds, fraction)),
  ),
};

export type Solver = typeof solver;
expose(solver);
