// A board and a move limit as a link: `#solve?v=1&k=5&board=2.2.2_4.4.4_8.8.8`. It holds nothing but numbers.

import { PageError } from "../page/errors.ts";

const VERSION = "1";
export const MOST_MOVES = 1_000_000;

export interface Question {
  rows: number[][];
  /** `null` for any number. */
  moves: number | null;
}

export function linkTo({ rows, moves }: Question, screen = "solve"): string {
  return `#${screen}?v=${VERSION}&k=${moves ?? "unlimited"}&board=${rows.map((row) => row.join(".")).join("_")}`;
}

/** Nothing for a link to the screen alone. Whether the rows are a board is for the reader to say. */
export function readLink(hash: string): Question | undefined {
  if (!hash.includes("?")) return undefined;
  const { v: version, k = "", board = "" } = Object.fromEntries(new URLSearchParams(hash.replace(/^.*?\?/, "")));
  if (version && version !== VERSION) throw new PageError("web-newer-link");
  const hasMoves = k === "unlimited" || (/^\d+$/.test(k) && Number(k) <= MOST_MOVES);
  if (!version || !hasMoves || !/^\d{1,15}([._]\d{1,15})*$/.test(board)) throw new PageError("web-broken-link");
  const rows = board.split("_").map((row) => row.split(".").map(Number));
  return { rows, moves: k === "unlimited" ? null : Number(k) };
}
