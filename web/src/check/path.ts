// The four stages, from one row to 10 moves, and which of them have been passed.

import { byId, radios } from "../page/dom.ts";
import { save, saved } from "../page/saved.ts";
import type { Request } from "../workers/judge.ts";

export const STAGES = ["row", "play", "5", "10"];

export type Problem = Pick<Request, "stage" | "moves">;

export function problemOf(stage: string): Problem {
  return stage === "row" || stage === "play" ? { stage, moves: 5 } : { stage: "search", moves: Number(stage) };
}

export class Path {
  private readonly root = byId("path");
  private readonly choice = radios(this.root, "stage");

  constructor() {
    this.markPassed();
  }

  get stage(): string {
    return this.choice.value;
  }

  /** The styles choose by it what the page shows. */
  set stage(stage: string) {
    this.choice.value = stage;
    document.body.dataset.stage = this.stage;
  }

  pass(stage: string): void {
    save({ passed: STAGES.filter((each) => each === stage || this.passed().includes(each)).join(" ") });
    this.markPassed();
  }

  private passed(): string[] {
    return saved().passed?.split(" ") ?? [];
  }

  private markPassed(): void {
    for (const [index, label] of this.root.querySelectorAll("label").entries()) {
      label.classList.toggle("passed", this.passed().includes(STAGES[index]));
    }
  }
}
