// A board as a grid of fields.

import { byId, make } from "../page/dom.ts";
import { say } from "../page/words.ts";

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const LARGEST_TILE = 2 ** 40;

const isTile = (value: number): boolean => value <= LARGEST_TILE && 2 ** Math.round(Math.log2(value)) === value;

export class Grid {
  private readonly root = byId("cells");
  private readonly height = byId<HTMLInputElement>("height");
  private readonly width = byId<HTMLInputElement>("width");
  private fields: HTMLInputElement[][] = [];
  /** Also of the cells that a smaller size has cut off, which come back with a larger one. */
  private values: string[][] = [];
  private onEdit?: (rows: number[][]) => void;

  constructor() {
    byId("grid").addEventListener("input", ({ target }) => {
      if (!this.height.validity.valid || !this.width.validity.valid) return;
      if (target === this.height || target === this.width) this.draw();
      this.onEdit?.(this.rows());
    });
  }

  show(rows: number[][], onEdit: (rows: number[][]) => void): void {
    this.onEdit = onEdit;
    // Drawing again would take the focus.
    if (JSON.stringify(rows) === JSON.stringify(this.rows())) return;
    this.values = rows.map((row) => row.map((value) => (value ? String(value) : "")));
    [this.height.valueAsNumber, this.width.valueAsNumber] = [rows.length, rows[0].length];
    this.draw();
  }

  /** Puts the focus on the first cell that holds no tile and is not empty, and names it. */
  focusFault(): { row: number; column: number; found: string } | undefined {
    const index = this.fields.flat().findIndex((field) => field.className === "wrong");
    if (index < 0) return undefined;
    const [row, column] = [Math.floor(index / this.fields[0].length), index % this.fields[0].length];
    this.fields[row][column].focus();
    return { row: row + 1, column: column + 1, found: this.fields[row][column].value };
  }

  private rows(): number[][] {
    return this.fields.map((row) => row.map(({ value }) => Number(value)));
  }

  private draw(): void {
    const range = (side: HTMLInputElement): number[] => [...Array(side.valueAsNumber).keys()];
    this.fields = range(this.height).map((row) => range(this.width).map((column) => this.field(row, column)));
    this.root.style.setProperty("--columns", this.width.value);
    this.root.replaceChildren(...this.fields.flat());
  }

  private field(row: number, column: number): HTMLInputElement {
    const value = this.values[row]?.[column] ?? "";
    // One stop for the Tab key. The arrows go from cell to cell.
    const tabIndex = row + column === 0 ? 0 : -1;
    const field = make("input", { value, tabIndex, inputMode: "numeric", maxLength: 15, autocomplete: "off" });
    const paint = (): void => {
      const tile = Number(field.value);
      field.className = tile === 0 ? "" : isTile(tile) ? `tile t${Math.round(Math.log2(tile))}` : "wrong";
      field.ariaInvalid = String(field.className === "wrong");
    };
    field.addEventListener("focus", () => field.select());
    field.addEventListener("input", () => {
      field.value = field.value.replace(/\D/g, "");
      this.values[row] ??= [];
      this.values[row][column] = field.value;
      paint();
    });
    field.addEventListener("keydown", (event) => {
      const [down, across] = ARROWS[event.key] ?? [];
      if (down === undefined || event.shiftKey || event.altKey) return;
      event.preventDefault();
      this.fields[row + down]?.[column + across]?.focus();
    });
    paint();
    return say(field, "web-cell", { row: row + 1, column: column + 1 });
  }
}
