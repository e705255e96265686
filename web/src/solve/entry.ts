// Where boards are entered. The text is the only state: the grid shows one of its boards, and writes each edit back.

import { byId, make, radios } from "../page/dom.ts";
import { PageError } from "../page/errors.ts";
import { library } from "../page/library.ts";
import { errorNotice, notice } from "../page/widgets.ts";
import { say } from "../page/words.ts";
import type { Board, Remark } from "../workers/solver.ts";
import { Grid } from "./grid.ts";
import { showProse } from "./prose.ts";

/** So many characters are quoted on each side of a typo. */
const CONTEXT = 14;
/** The reader's own limit. */
const MOST_BYTES = 64 << 20;

type Listed = Pick<Board, "rows" | "statedAnswer">;

/** One square board is in the judge's format. Only brackets keep any list of any boards apart. */
export function asText(boards: Listed[]): string {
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
  /** The index of the board that the grid has. */
  private inGrid = 0;

  constructor(private readonly onEdit: () => void) {
    this.text.addEventListener("input", () => {
      this.count(1);
      this.edited();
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

  get value(): string {
    return this.text.value;
  }

  replace(text: string): void {
    this.text.value = text;
    this.count(1);
    this.show(false);
    this.edited();
  }

  /** Takes the text of the files, or else says why not and keeps its own. */
  async open(files: File[]): Promise<boolean> {
    const decode = async (file: File): Promise<string> => {
      if (file.size > MOST_BYTES) throw new PageError("solve-too-large", { name: file.name });
      const text = await library.use((api, pack) => api.decode(pack, file));
      if (text.includes("\0")) throw new PageError("solve-not-text", { name: file.name });
      return text;
    };
    try {
      this.replace((await Promise.all(files.map(decode))).join("\n\n"));
      return true;
    } catch (error) {
      this.remarks.replaceChildren(errorNotice(error));
      return false;
    }
  }

  /** The boards of the text, and none if it has a fault. The reader's complaints are shown. */
  async read(): Promise<Board[]> {
    const fault = this.text.hidden && this.grid.focusFault();
    if (fault) {
      this.chosen = this.inGrid;
      this.remarks.replaceChildren(notice("solve-bad-cell", fault));
      return [];
    }
    const text = this.text.value;
    try {
      const { boards, remarks } = await library.use((api, files) => api.read(files, text));
      if (text !== this.text.value) return [];
      this.remarks.replaceChildren(...remarks.map((remark) => this.remark(remark)));
      this.text.ariaInvalid = String(boards.length === 0);
      if (boards.length > 0) this.count(boards.length);
      if (boards.length > 0 && this.text.hidden) this.fillGrid(boards);
      return boards;
    } catch (error) {
      this.remarks.replaceChildren(errorNotice(error));
      return [];
    }
  }

  private edited(): void {
    this.remarks.replaceChildren();
    this.onEdit();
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
    if (wantsGrid && this.text.value.trim() === "") this.text.value = asText([blank]);
    const boards = wantsGrid ? await this.read() : [];
    const isGrid = boards.length > 0;
    if (isGrid) this.fillGrid(boards);
    radios(this.text, "entry").value = isGrid ? "grid" : "text";
    this.text.hidden = isGrid;
    byId<HTMLFieldSetElement>("grid").disabled = byId("grid").hidden = !isGrid;
  }

  private fillGrid(boards: Listed[]): void {
    const { chosen } = this;
    this.inGrid = chosen;
    this.grid.show(boards[chosen].rows, (rows) => {
      this.text.value = asText(boards.with(chosen, { rows, statedAnswer: null }));
      this.edited();
    });
  }

  /** A fault with a column is quoted with a mark, and selected in the text. */
  private remark({ message, line, column }: Remark): HTMLElement {
    const notice = make("div", { className: "notice" }, showProse(make("p"), message));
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
