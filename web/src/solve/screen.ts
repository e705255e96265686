// The second job: solve a board.

import { proxy } from "comlink";
import sample from "../../../samples/four.txt";
import { byId, make, radios } from "../page/dom.ts";
import { library } from "../page/library.ts";
import { button, copyButton, errorNotice, notice, Progress, showMarkup } from "../page/widgets.ts";
import { type Localized, say, showLocalized } from "../page/words.ts";
import { WorkerClient } from "../page/worker.ts";
import type { Board, Bounds, Solver } from "../workers/solver.ts";
import { Grid } from "./grid.ts";
import { type Game, Hand } from "./hand.ts";
import { linkTo, readLink } from "./link.ts";

const FIRST_SECONDS = 10;
/** Each further search gets this many times the time. */
const TIME_FACTOR = 6;
const MOST_LISTED_BOARDS = 200;

export class SolveScreen {
  private readonly form = byId<HTMLFormElement>("solve-form");
  private readonly text = byId<HTMLTextAreaElement>("board-text");
  private readonly which = byId<HTMLSelectElement>("which");
  private readonly limit = byId<HTMLInputElement>("limit");
  private readonly unlimited = byId<HTMLInputElement>("unlimited");
  private readonly remarks = byId("board-remarks");
  private readonly result = byId("solve-result");
  private readonly notes = byId("solve-notes");
  private readonly grid = new Grid();
  private readonly hand = new Hand();
  private readonly progress = new Progress(byId("solve-progress"), byId("solve"));
  private readonly searcher = new WorkerClient<Solver>("solver");
  private link?: string;

  constructor() {
    this.text.value = sample;
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      byId("solve-outcome").scrollIntoView({ block: "nearest" });
      this.solve();
    });
    this.text.addEventListener("input", () => {
      this.which.replaceChildren();
      byId("which-field").hidden = true;
    });
    this.text.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.form.requestSubmit();
    });
    this.which.addEventListener("change", () => this.solve());
    this.unlimited.addEventListener("change", () => {
      this.limit.disabled = this.unlimited.checked;
    });
    byId("entry").addEventListener("change", () => this.switchEntry());
    byId("views").addEventListener("change", () => {
      const isHand = radios(byId("views"), "view").value === "hand";
      [this.result.hidden, byId("hand").hidden] = [isHand, !isHand];
    });
    // A click on the switch is followed by arrow keys, which would only switch back.
    byId("play-yourself").addEventListener("pointerup", () => setTimeout(() => byId("hand").focus()));
    byId("views").append(copyButton("web-copy-link", () => new URL(this.link ?? "", location.href).href));
  }

  open(hash: string): void {
    try {
      const question = readLink(hash);
      if (this.link && (!question || hash === this.link)) {
        history.replaceState(null, "", this.link);
        return;
      }
      if (question) {
        this.text.value = JSON.stringify(question.rows);
        this.limit.disabled = this.unlimited.checked = question.moves === null;
        this.limit.valueAsNumber = question.moves ?? this.limit.valueAsNumber;
        this.showEntry("text");
      }
      this.solve(FIRST_SECONDS, question !== undefined);
    } catch (error) {
      this.notes.replaceChildren(errorNotice(error));
    }
  }

  private showEntry(entry: "text" | "grid"): void {
    radios(this.form, "entry").value = entry;
    this.text.hidden = entry !== "text";
    byId<HTMLFieldSetElement>("grid").disabled = byId("grid").hidden = entry !== "grid";
  }

  /** Carries the board over. If there is none to carry, what was typed stays in view beside the reason. */
  private async switchEntry(): Promise<void> {
    const [from, to] = this.text.hidden ? (["grid", "text"] as const) : (["text", "grid"] as const);
    const isBlank = from === "text" && this.text.value.trim() === "";
    const board = isBlank ? { rows: Array(4).fill([0, 0, 0, 0]), text: "" } : await this.read();
    if (board && to === "grid") this.grid.show(board.rows);
    if (board && to === "text") this.text.value = board.text;
    this.showEntry(board ? to : from);
  }

  /** The board in the form, if the reader finds one. Its complaints are shown. */
  private async read(): Promise<Board | undefined> {
    const text = this.text.hidden ? this.grid.read() : this.text.value;
    if (text === undefined) return undefined;
    try {
      const { boards, remarks } = await library.use((api, files) => api.read(files, text, MOST_LISTED_BOARDS));
      const show = (remark: Localized): HTMLElement => showLocalized(make("p", { className: "notice" }), remark);
      this.remarks.replaceChildren(...remarks.map(show));
      this.text.ariaInvalid = String(boards.length === 0);
      const chosen = Math.max(Math.min(this.which.selectedIndex, boards.length - 1), 0);
      const option = ({ line }: Board, index: number): HTMLOptionElement =>
        say(make("option", { selected: index === chosen }), "web-board-at", { number: index + 1, line });
      this.which.replaceChildren(...boards.map(option));
      byId("which-field").hidden = boards.length < 2;
      return boards[chosen];
    } catch (error) {
      this.remarks.replaceChildren(errorNotice(error));
      return undefined;
    }
  }

  private async solve(seconds = FIRST_SECONDS, tidiesText = false): Promise<void> {
    let bounds: Bounds | undefined;
    this.notes.replaceChildren();
    this.result.replaceChildren();
    byId("answer").hidden = true;
    try {
      const isDone = await this.progress.run(async (signal) => {
        const board = await this.read();
        if (!board || signal.aborted) return;
        if (tidiesText) this.text.value = board.text;
        const moves = this.unlimited.checked ? null : this.limit.valueAsNumber;
        this.link = linkTo({ rows: board.rows, moves });
        if (!byId("solve-screen").hidden) history.replaceState(null, "", this.link);
        const onProgress = proxy((found: Bounds, fraction: number) => {
          if (signal.aborted) return;
          bounds = found;
          this.progress.show("web-searching", fraction, ["web-bounds", { ...found }]);
        });
        const question = { board: board.text, moves, seconds };
        const answer = await this.searcher.use((api, files) => api.explain(files, question, onProgress), signal);
        this.show(answer.markup, { board: board.text, limit: moves, best: answer.proven ?? undefined });
        if (answer.isOutOfTime) {
          const longer = TIME_FACTOR * seconds;
          this.notes.append(button("web-search-longer", () => this.solve(longer), { seconds: longer }));
        }
      });
      if (!isDone) this.notes.append(bounds ? notice("web-stopped-between", { ...bounds }) : notice("web-stopped"));
    } catch (error) {
      this.notes.append(errorNotice(error));
    }
  }

  private show(markup: Localized, game: Game): void {
    byId("answer").hidden = false;
    showMarkup(this.result, markup);
    this.hand.start(game);
    byId("announcement").textContent = this.result.querySelector("h2")?.textContent ?? "";
  }
}
