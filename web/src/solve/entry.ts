// Where boards are entered. The text is the only state: the grid shows one of its boards, and writes each edit back.

import { byId, make, radios } from "../page/dom.ts";
import { library } from "../page/library.ts";
import { errorNotice } from "../page/widgets.ts";
import { say, showLocalized } from "../page/words.ts";
import type { Board, Remark } from "../workers/solver.ts";
import { Grid } from "./grid.ts";

/** So many characters are quoted on each side of a typo. */
const CONTEXT = 14;

type Listed = Pick<Board, "rows" | "statedAnswer">;

/** One square board is in the judge's format. Only brackets keep any list of any boards apart. */
function asText(boards: Listed[]): string {
  const [{ rows }] = boards;
  const isJudges = boards.length === 1 && !boards[0].statedAnswer && rows.length === rows[0].length;
  if (isJudges) return `${rows.length}\n${rows.map((row) => `${row.join(" ")}\n`).join("")}`;
  const listed = ({ rows, statedAnswer }: Listed): string =>
    `${JSON.stringify(rows).replaceAll("],", "],\n ")}\n${statedAnswer === null ? "" : `=> ${statedAnswer}\n`}`;
  return boards.map(listed).join("\n");
}

export class Entry {
  private readonly text = byId<HTMLTextAreaElement>("board-text");
  private readonly which = byId<HTMLInputElement>("which");
  private readonly remarks = byId("board-remarks");
  private readonly grid = new Grid();

  constructor(private readonly onEdit: () => void) {
    this.text.addEventListener("input", () => {
      this.remarks.replaceChildren();
      this.count(1);
      onEdit();
    });
    byId("entry").addEventListener("change", () => this.show(radios(this.text, "entry").value === "grid"));
  }

  /** The index of the board that is solved, and shown in the grid. */
  get chosen(): number {
    return this.which.validity.valid ? this.which.valueAsNumber - 1 : 0;
  }

  set chosen(index: number) {
    this.which.valueAsNumber = index + 1;
  }

  replace(rows: number[][]): void {
    this.text.value = asText([{ rows, statedAnswer: null }]);
    this.count(1);
    this.show(false);
  }

  /** The boards of the text, and none if it has a fault. The reader's complaints are shown. */
  async read(): Promise<Board[]> {
    const text = this.text.value;
    try {
      const { boards, remarks } = await library.use((api, files) => api.read(files, text));
      if (text !== this.text.value) return [];
      this.remarks.replaceChildren(...remarks.map((remark) => this.notice(remark)));
      this.text.ariaInvalid = String(boards.length === 0);
      if (boards.length > 0) this.count(boards.length);
      if (boards.length > 0 && this.text.hidden) this.fillGrid(boards);
      return boards;
    } catch (error) {
      this.remarks.replaceChildren(errorNotice(error));
      return [];
    }
  }

  private count(total: number): void {
    this.which.max = String(total);
    if (!this.which.validity.valid) this.chosen = 0;
    say(byId("board-count"), "web-of-boards", { total });
    byId("which-field").hidden = total < 2;
  }

  /** Without a board for the grid, what was typed stays in view beside the reason. */
  private async show(wantsGrid: boolean): Promise<void> {
    const blank = { rows: Array(4).fill([0, 0, 0, 0]), statedAnswer: null };
    const boards = !wantsGrid ? [] : this.text.value.trim() === "" ? [blank] : await this.read();
    const isGrid = boards.length > 0;
    if (isGrid) this.fillGrid(boards);
    radios(this.text, "entry").value = isGrid ? "grid" : "text";
    this.text.hidden = isGrid;
    byId<HTMLFieldSetElement>("grid").disabled = byId("grid").hidden = !isGrid;
  }

  private fillGrid(boards: Listed[]): void {
    const { chosen } = this;
    this.grid.show(boards[chosen].rows, (rows) => {
      this.text.value = asText(boards.with(chosen, { rows, statedAnswer: null }));
      this.onEdit();
    });
  }

  /** A fault with a column is quoted with a mark, and selected in the text. */
  private notice({ message, line, column }: Remark): HTMLElement {
    const notice = make("div", { className: "notice" }, showLocalized(make("p"), message));
    const lines = this.text.value.split("\n");
    const characters = [...(lines[line - 1] ?? "")];
    if (!column || characters.length === 0) return notice;
    const [before, rest] = [characters.slice(0, column - 1).join(""), characters.slice(column - 1).join("")];
    const [word] = /^.?[^\s,;|\]}]{0,30}/u.exec(rest) ?? [""];
    const after = rest.slice(word.length, word.length + CONTEXT);
    notice.append(make("pre", {}, before.slice(-CONTEXT), make("mark", {}, word || " "), after));
    const start = [...lines.slice(0, line - 1), before].join("\n").length;
    // The caret is scrolled into view when the field gets the focus.
    this.text.blur();
    this.text.setSelectionRange(start + word.length, start + word.length);
    this.text.focus();
    this.text.setSelectionRange(start, start + word.length);
    return notice;
  }
}
