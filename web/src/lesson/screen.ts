// The lesson: its two searches on any board, and its text with the worked solutions.

import full from "../../../bench/boards/full-1.txt";
import skewed from "../../../bench/boards/skewed-1.txt";
import { byId, make, radios } from "../page/dom.ts";
import { library } from "../page/library.ts";
import { copyButton, errorNotice, showMarkup } from "../page/widgets.ts";
import { say, showLocalized } from "../page/words.ts";
import { WorkerClient } from "../page/worker.ts";
import { asText } from "../solve/entry.ts";
import { keep, kept } from "../solve/kept.ts";
import { readLink } from "../solve/link.ts";
import { showProse } from "../solve/prose.ts";
import type { Solver } from "../workers/solver.ts";

const SMALL = "4\n4 16 0 2\n2 2 0 4\n0 0 0 0\n16 0 4 2\n";
const HARD_MOVES = 10;

export class LessonScreen {
  private readonly form = byId<HTMLFormElement>("tree-form");
  private readonly preset = byId<HTMLSelectElement>("tree-preset");
  private readonly board = byId<HTMLTextAreaElement>("tree-board");
  private readonly moves = byId<HTMLInputElement>("tree-moves");
  private readonly cuts = [...this.form.querySelectorAll<HTMLInputElement>("[name=cut]")];
  private readonly status = byId("tree-status");
  private readonly trees = byId("trees");
  private readonly language = radios(byId("code-language"), "code");
  private readonly solver = new WorkerClient<Solver>("solver");
  /** For each preset. */
  private readonly boards: Record<string, string>;
  private work?: AbortController;

  constructor() {
    const { own = "", preset = "small", moves = this.moves.value, cuts = "", language = "python" } = kept("lesson");
    this.boards = { small: SMALL, full, skewed, own };
    [this.moves.value, this.language.value] = [moves, language];
    for (const cut of this.cuts) cut.checked = cuts.includes(cut.value);
    this.select(preset);
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", ({ target }) => {
      if (target === this.preset) this.select(this.preset.value);
      if (target === this.board) [this.boards.own, this.preset.value] = [this.board.value, "own"];
      this.draw();
    });
    byId("code-language").addEventListener("change", () => this.showWorked());
    byId("to-text").addEventListener("click", () => {
      byId("lesson-text").scrollIntoView();
      byId("code-language").querySelector<HTMLElement>(":checked")?.focus();
    });
  }

  /** The address may bring a board. */
  count(): void {
    if (byId("worked").childElementCount === 0) this.showWorked();
    try {
      const question = readLink(location.hash);
      if (question) {
        this.boards.own = asText([{ rows: question.rows, statedAnswer: null }]);
        this.select("own");
        this.moves.valueAsNumber = Math.max(1, Math.min(question.moves ?? HARD_MOVES, HARD_MOVES));
        // A reload must not bring it back over the learner's edits.
        history.replaceState(null, "", "#lesson");
      }
      if (question || this.trees.childElementCount === 0) this.draw();
    } catch (error) {
      this.refuse(errorNotice(error));
    }
  }

  private select(preset: string): void {
    [this.preset.value, this.board.value] = [preset, this.boards[preset] ?? ""];
  }

  private chosenCuts(): string[] {
    return this.cuts.filter((cut) => cut.checked).map((cut) => cut.value);
  }

  private save(): void {
    const [preset, moves, language] = [this.preset.value, this.moves.value, this.language.value];
    keep("lesson", { own: this.boards.own, preset, moves, cuts: this.chosenCuts().join(), language });
  }

  private refuse(reason: HTMLElement): void {
    this.work?.abort();
    this.status.replaceChildren(reason);
    this.trees.replaceChildren();
  }

  /** The last trees stay until the new ones are there, so that the page does not jump. */
  private async draw(): Promise<void> {
    this.save();
    if (!this.form.checkValidity()) return this.refuse(say(make("span"), "web-tree-moves-range"));
    if (this.board.value.trim() === "") return this.refuse(say(make("span"), "lesson-no-board"));
    this.work?.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    const [text, moves, cuts] = [this.board.value, this.moves.valueAsNumber, this.chosenCuts()];
    this.status.replaceChildren(say(make("span"), "web-tree-counting"));
    this.trees.ariaBusy = "true";
    try {
      const { boards, remarks } = await this.solver.use((api, files) => api.read(files, text), signal);
      const said = remarks.map(({ message }) => showProse(make("span"), message));
      if (boards.length === 0) return this.refuse(said[0]);
      const markup = await this.solver.use((api, files) => api.searches(files, boards[0].text, moves, cuts), signal);
      if (boards.length > 1) said.push(say(make("span"), "lesson-first-board", { total: boards.length }));
      showMarkup(this.trees, markup);
      this.status.replaceChildren(...said);
      this.trees.ariaBusy = "false";
    } catch (error) {
      if (!signal.aborted) this.refuse(errorNotice(error));
    }
  }

  private async showWorked(): Promise<void> {
    const language = this.language.value;
    this.save();
    try {
      const source = await library.use((api, files) => api.worked(files, language, HARD_MOVES));
      const code = showLocalized(make("pre", { tabIndex: 0 }), source);
      const copier = copyButton("lesson-copy", () => code.textContent);
      byId("worked").replaceChildren(code, make("p", {}, copier));
    } catch (error) {
      byId("worked").replaceChildren(errorNotice(error));
    }
  }
}
