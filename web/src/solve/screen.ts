// The second job: solve a board.

import "./solve.css";
import { proxy } from "comlink";
import sample from "../../../samples/four.txt";
import { byId, make, radios } from "../page/dom.ts";
import { button, copyButton, errorNotice, notice, Progress } from "../page/widgets.ts";
import { inEachLang, type Localized, say } from "../page/words.ts";
import { WorkerClient } from "../page/worker.ts";
import { startPlayers } from "../replay/player.ts";
import type { Board, Bounds, Solver } from "../workers/solver.ts";
import { Answers } from "./answers.ts";
import { asText, Entry } from "./entry.ts";
import { Hand } from "./hand.ts";
import { keep, kept } from "./kept.ts";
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
  private readonly toSearch = say(make("a", { id: "to-search" }), "solve-see-search");
  private readonly answers = new Answers((index) => this.choose(index));
  private readonly entry = new Entry(() => this.forget());
  private readonly hand = new Hand();
  private readonly progress = new Progress(byId("solve-progress"), byId("solve-button"));
  private readonly searcher = new WorkerClient<Solver>("solver");
  /** Of what is shown, or was before a reload. */
  private link: string;
  private isOpened = false;

  constructor() {
    const { text = sample, chosen = "0", limit = this.limit.value, unlimited, link = "#solve" } = kept("solve");
    byId<HTMLTextAreaElement>("board-text").value = text;
    [this.entry.chosen, this.limit.value, this.link] = [Number(chosen), limit, link];
    this.limit.disabled = this.unlimited.checked = unlimited === "true";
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
    byId("views").append(
      this.toSearch,
      copyButton("web-copy-link", () => new URL(this.link, location.href).href),
    );
    this.takeDroppedFiles();
  }

  open(hash: string): void {
    try {
      const question = readLink(hash);
      const isNew = question && hash !== this.link;
      if (isNew) {
        this.limit.disabled = this.unlimited.checked = question.moves === null;
        this.limit.valueAsNumber = question.moves ?? this.limit.valueAsNumber;
        this.entry.replace(asText([{ rows: question.rows, statedAnswer: null }]));
      }
      if (isNew || !this.isOpened) this.solve();
      else this.setLink(this.link);
      this.isOpened = true;
    } catch (error) {
      // The address stays, since a reload may mend it.
      this.clear();
      this.isOpened = false;
      this.notes.append(errorNotice(error));
    }
  }

  showView(view: string): void {
    radios(byId("views"), "view").value = view;
    [this.result.hidden, byId("hand").hidden] = [view === "hand", view !== "hand"];
  }

  /** Anywhere in the window, which would otherwise leave the site for the file. */
  private takeDroppedFiles(): void {
    const isOurs = ({ dataTransfer }: DragEvent): boolean =>
      !byId("solve-screen").hidden && Boolean(dataTransfer?.types.includes("Files"));
    addEventListener("dragover", (event) => isOurs(event) && event.preventDefault());
    addEventListener("drop", async (event) => {
      if (!isOurs(event)) return;
      event.preventDefault();
      if (await this.entry.open([...(event.dataTransfer?.files ?? [])])) this.form.requestSubmit();
    });
  }

  /** Every change of the form ends here. */
  private setLink(link: string): void {
    this.link = link;
    const [chosen, unlimited] = [this.entry.chosen, this.unlimited.checked].map(String);
    keep("solve", { text: this.entry.value, chosen, limit: this.limit.value, unlimited, link });
    if (!byId("solve-screen").hidden && location.hash !== link) history.replaceState(null, "", link);
  }

  private clear(): void {
    this.progress.run(async () => {});
    this.notes.replaceChildren();
    this.answers.clear();
    this.hideAnswer();
  }

  private hideAnswer(): void {
    this.result.replaceChildren();
    this.answer.hidden = true;
  }

  /** After an edit, nothing that was found is true of the form any more. */
  private forget(): void {
    this.clear();
    this.setLink("#solve");
  }

  private choose(index: number): void {
    this.entry.chosen = index;
    // The grid follows the choice even where nothing can be solved.
    if (this.form.reportValidity()) this.solve();
    else this.entry.read();
  }

  private async solve(seconds = FIRST_SECONDS): Promise<void> {
    if (!this.form.reportValidity()) return;
    this.notes.replaceChildren();
    try {
      if (await this.progress.run((signal) => this.search(seconds, signal))) return;
      const bounds = this.answers.boundsOf(this.entry.chosen);
      const id = bounds?.least === bounds?.most ? "solve-stopped-proven" : "web-stopped-between";
      this.notes.append(bounds ? notice(id, { ...bounds }) : notice("web-stopped"));
      this.offer(Math.max(seconds, TIME_FACTOR * FIRST_SECONDS));
    } catch (error) {
      this.notes.append(errorNotice(error));
    }
  }

  private offer(seconds: number): void {
    this.notes.append(button("web-search-longer", () => this.solve(seconds), { seconds }));
  }

  private async search(seconds: number, signal: AbortSignal): Promise<void> {
    const moves = this.unlimited.checked ? null : this.limit.valueAsNumber;
    const boards = await this.entry.read();
    if (boards.length === 0 || signal.aborted) return;
    const { chosen } = this.entry;
    const { rows, text: board } = boards[chosen];
    const link = linkTo({ rows, moves });
    if (link !== this.link) this.hideAnswer();
    this.setLink(link);
    this.toSearch.href = linkTo({ rows, moves }, "lesson");
    // Why an earlier search ended is no longer the reason.
    this.result.classList.add("superseded");
    if (boards.length > 1) await this.answerAll(boards, moves, signal);
    this.answers.markCurrent(chosen);
    const onProgress = (found: Bounds, fraction: number): void => {
      if (signal.aborted) return;
      this.progress.show("web-searching", fraction, ["web-bounds", { ...this.answers.learn(boards, chosen, found) }]);
    };
    for (const allowed of this.answer.hidden ? [QUICK_SECONDS, seconds] : [seconds]) {
      const question = { board, moves, seconds: allowed };
      const found = await this.searcher.use((api, files) => api.explain(files, question, proxy(onProgress)), signal);
      const { least, most } = this.answers.learn(boards, chosen, found.bounds);
      this.showStory(found.markup);
      this.hand.start({ board, limit: moves, best: least === most ? Number(least) : undefined });
      if (!found.isOutOfTime) break;
      if (allowed === seconds) this.offer(TIME_FACTOR * seconds);
    }
    this.result.classList.remove("superseded");
  }

  /** A later story of the same board goes into the same element, so that its replay keeps the step. */
  private showStory(markup: Localized): void {
    const holder = this.result.querySelector("div") ?? this.result.appendChild(make("div"));
    const hadFocus = holder.contains(document.activeElement);
    this.answer.hidden = false;
    inEachLang(holder, (lang) => {
      holder.innerHTML = markup[lang];
      startPlayers(holder);
    });
    if (hadFocus) holder.querySelector<HTMLElement>(".replay")?.focus({ preventScroll: true });
    byId("announcement").textContent = holder.querySelector("h2")?.textContent ?? "";
  }

  /** Goes on from the last board that has its answer. */
  private async answerAll(boards: Board[], moves: number | null, signal: AbortSignal): Promise<void> {
    const total = boards.length;
    for (let done = this.answers.count; done < total; done++) {
      this.progress.show("web-searching", done / total, ["web-done-of", { done, total }]);
      const { text } = boards[done];
      const bounds = await this.searcher.use((api, files) => api.bounds(files, text, moves, QUICK_SECONDS), signal);
      this.answers.learn(boards, done, bounds);
    }
  }
}
