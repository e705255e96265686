// The second job: solve a board.

import { proxy } from "comlink";
import sample from "../../../samples/four.txt";
import { byId, make, radios } from "../page/dom.ts";
import { button, copyButton, errorNotice, notice, Progress, showMarkup } from "../page/widgets.ts";
import { WorkerClient } from "../page/worker.ts";
import type { Board, Bounds, Solver } from "../workers/solver.ts";
import { Entry } from "./entry.ts";
import { Hand } from "./hand.ts";
import { linkTo, readLink } from "./link.ts";

/** For each board of a list, and for a first replay, which stays if the longer search is stopped. */
const QUICK_SECONDS = 1;
const FIRST_SECONDS = 10;
/** Each further search gets this many times the time. */
const TIME_FACTOR = 6;

export class SolveScreen {
  private readonly form = byId<HTMLFormElement>("solve-form");
  private readonly limit = byId<HTMLInputElement>("limit");
  private readonly unlimited = byId<HTMLInputElement>("unlimited");
  private readonly answer = byId("answer");
  private readonly result = byId("solve-result");
  private readonly notes = byId("solve-notes");
  private readonly list = byId("answers");
  private readonly entry = new Entry(() => this.forget());
  private readonly hand = new Hand();
  private readonly progress = new Progress(byId("solve-progress"), byId("solve-button"));
  private readonly searcher = new WorkerClient<Solver>("solver");
  /** Of what is shown. */
  private link = "#solve";
  private isOpened = false;

  constructor() {
    byId<HTMLTextAreaElement>("board-text").value = sample;
    this.form.addEventListener("submit", async (event) => {
      event.preventDefault();
      this.showView("best");
      await this.solve();
      if (!this.answer.hidden) byId("solve-outcome").scrollIntoView({ block: "nearest" });
    });
    byId("board-text").addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.form.requestSubmit();
    });
    byId("which").addEventListener("change", () => this.choose(this.entry.chosen));
    byId("limits").addEventListener("input", () => {
      this.limit.disabled = this.unlimited.checked;
      this.forget();
    });
    byId("views").addEventListener("change", () => this.showView(radios(byId("views"), "view").value));
    // A click on the switch is followed by arrow keys, which would only switch back.
    byId("play-yourself").addEventListener("pointerup", () => setTimeout(() => byId("hand").focus()));
    byId("views").append(copyButton("web-copy-link", () => new URL(this.link, location.href).href));
  }

  open(hash: string): void {
    try {
      const question = readLink(hash);
      const isKept = this.isOpened && (!question || hash === this.link);
      this.isOpened = true;
      if (isKept) {
        this.setLink(this.link);
        return;
      }
      if (question) {
        this.forget();
        this.entry.replace(question.rows);
        this.limit.disabled = this.unlimited.checked = question.moves === null;
        this.limit.valueAsNumber = question.moves ?? this.limit.valueAsNumber;
      }
      this.solve();
    } catch (error) {
      this.notes.replaceChildren(errorNotice(error));
    }
  }

  showView(view: string): void {
    radios(byId("views"), "view").value = view;
    [this.result.hidden, byId("hand").hidden] = [view === "hand", view !== "hand"];
  }

  private setLink(link: string): void {
    this.link = link;
    if (!byId("solve-screen").hidden && location.hash !== link) history.replaceState(null, "", link);
  }

  /** After an edit, nothing that was found is true of the form any more. */
  private forget(): void {
    this.progress.run(async () => {});
    for (const part of [this.notes, this.list, this.result, byId("stated")]) part.replaceChildren();
    this.answer.hidden = true;
    this.setLink("#solve");
  }

  private choose(index: number): void {
    this.entry.chosen = index;
    this.solve();
  }

  private async solve(seconds = FIRST_SECONDS): Promise<void> {
    if (!this.form.reportValidity()) return;
    const moves = this.unlimited.checked ? null : this.limit.valueAsNumber;
    let bounds: Bounds | undefined;
    this.notes.replaceChildren();
    try {
      const isDone = await this.progress.run(async (signal) => {
        const boards = await this.entry.read();
        if (boards.length === 0 || signal.aborted) return;
        const { rows, text: board } = boards[this.entry.chosen];
        const link = linkTo({ rows, moves });
        if (link !== this.link) this.answer.hidden = true;
        this.setLink(link);
        if (boards.length > 1 || boards[0].statedAnswer !== null) await this.answerAll(boards, moves, signal);
        const onProgress = (found: Bounds, fraction: number): void => {
          if (signal.aborted) return;
          bounds = found;
          this.progress.show("web-searching", fraction, ["web-bounds", { ...found }]);
        };
        for (const allowed of this.answer.hidden ? [QUICK_SECONDS, seconds] : [seconds]) {
          const question = { board, moves, seconds: allowed };
          const found = await this.searcher.use(
            (api, files) => api.explain(files, question, proxy(onProgress)),
            signal,
          );
          this.answer.hidden = false;
          showMarkup(this.result, found.markup);
          this.hand.start({ board, limit: moves, best: found.proven ?? undefined });
          byId("announcement").textContent = this.result.querySelector("h2")?.textContent ?? "";
          if (!found.isOutOfTime) return;
        }
        const longer = TIME_FACTOR * seconds;
        this.notes.append(button("web-search-longer", () => this.solve(longer), { seconds: longer }));
      });
      if (!isDone) this.notes.append(bounds ? notice("web-stopped-between", { ...bounds }) : notice("web-stopped"));
    } catch (error) {
      this.notes.append(errorNotice(error));
    }
  }

  /** Goes on from the last board that has its answer. */
  private async answerAll(boards: Board[], moves: number | null, signal: AbortSignal): Promise<void> {
    this.list.hidden = boards.length < 2;
    for (let index = this.list.childElementCount; index < boards.length; index++) {
      const { text, line, statedAnswer } = boards[index];
      this.progress.show("web-searching", index / boards.length, [
        "web-done-of",
        { done: index, total: boards.length },
      ]);
      const { least, most } = await this.searcher.use(
        (api, files) => api.bounds(files, text, moves, QUICK_SECONDS),
        signal,
      );
      const variables = { number: index + 1, line, answer: least === most ? least : `${least}–${most}` };
      const item = make(
        "li",
        {},
        button("web-board-answer", () => this.choose(index), variables),
      );
      this.list.append(item);
      if (statedAnswer === null || (Number(least) <= statedAnswer && statedAnswer <= Number(most))) continue;
      item.className = "wrong";
      byId("stated").append(notice("web-stated-differs", { ...variables, stated: String(statedAnswer) }));
    }
    for (const [index, item] of [...this.list.children].entries())
      item.ariaCurrent = String(index === this.entry.chosen);
  }
}
