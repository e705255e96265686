// What is known of the answer for each board of a list, and where the input states another.

import { byId, make } from "../page/dom.ts";
import { button, notice } from "../page/widgets.ts";
import type { Board, Bounds } from "../workers/solver.ts";

interface Known {
  bounds: Bounds;
  item: HTMLElement;
  warning?: HTMLElement;
}

export class Answers {
  private readonly list = byId("answers");
  private readonly warnings = byId("stated");
  private known: Known[] = [];

  constructor(private readonly onChoice: (index: number) => void) {}

  /** The boards that have an answer are the first so many. */
  get count(): number {
    return this.known.length;
  }

  boundsOf(index: number): Bounds | undefined {
    return this.known[index]?.bounds;
  }

  clear(): void {
    this.known = [];
    this.list.replaceChildren();
    this.warnings.replaceChildren();
  }

  /** Adds what a search has found to what was known of that board, or of the next. Returns both together. */
  learn(boards: Board[], index: number, found: Bounds): Bounds {
    const earlier: Known | undefined = this.known[index];
    const least = Math.max(Number(found.least), Number(earlier?.bounds.least ?? 0));
    const most = Math.min(Number(found.most), Number(earlier?.bounds.most ?? found.most));
    const bounds = { least: String(least), most: String(most) };
    if (bounds.least === earlier?.bounds.least && bounds.most === earlier.bounds.most) return bounds;

    const { line, statedAnswer } = boards[index];
    const variables = { number: index + 1, line, answer: least === most ? bounds.least : `${least}–${most}` };
    const item = earlier?.item ?? this.list.appendChild(make("li"));
    const hadFocus = item.contains(document.activeElement);
    item.replaceChildren(button("web-board-answer", () => this.onChoice(index), variables));
    if (hadFocus) item.querySelector("button")?.focus();
    this.list.hidden = boards.length < 2;
    this.known[index] = { bounds, item };
    if (statedAnswer !== null && (statedAnswer < least || most < statedAnswer)) {
      const warning = notice("web-stated-differs", { ...variables, stated: String(statedAnswer) });
      if (earlier?.warning) earlier.warning.replaceWith(warning);
      else this.warnings.append(warning);
      [item.className, this.known[index].warning] = ["wrong", warning];
    }
    return bounds;
  }

  markCurrent(current: number): void {
    for (const [index, { item }] of this.known.entries()) item.ariaCurrent = String(index === current);
  }
}
