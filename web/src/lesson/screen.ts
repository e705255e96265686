// The lesson's search, with cuts to turn on and off.

import full from "../../../bench/boards/full-1.txt";
import skewed from "../../../bench/boards/skewed-1.txt";
import { byId } from "../page/dom.ts";
import { PageError } from "../page/errors.ts";
import { say, showLocalized } from "../page/words.ts";
import { WorkerClient } from "../page/worker.ts";
import type { Solver, Tree } from "../workers/solver.ts";

const PRESETS: Record<string, string> = { small: "4\n4 16 0 2\n2 2 0 4\n0 0 0 0\n16 0 4 2\n", full, skewed };
const LEVEL_HEIGHT = 72;
/** As many as the library keeps. */
const LEVELS = 4;

const boardsIn = (moves: number): number => (4 ** (moves + 1) - 4) / 3;

/** Each board has a fixed place, so a cut leaves a gap. Under the last level, a bar shows how much of the rest is made. */
function draw(canvas: HTMLCanvasElement, nodes: Tree["nodes"], moves: number): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const { width, height } = canvas;
  const place = (way: string): [number, number] => {
    const index = [...way].reduce((index, move) => 4 * index + "LRUD".indexOf(move), 0);
    return [((index + 0.5) * width) / 4 ** way.length, 16 + way.length * LEVEL_HEIGHT];
  };
  const colour = (part: Element | null): string => getComputedStyle(part ?? canvas).color;
  pen.clearRect(0, 0, width, height);
  for (const [way, below, cut] of nodes) {
    const [x, y] = place(way);
    pen.strokeStyle = colour(null);
    pen.fillStyle = colour(cut ? document.querySelector(`#tree-form .${cut}`) : null);
    pen.lineWidth = way.length < LEVELS ? 2 : 1;
    pen.beginPath();
    pen.moveTo(...place(way.slice(0, -1)));
    pen.lineTo(x, y);
    pen.stroke();
    pen.beginPath();
    pen.arc(x, y, Math.max(cut ? 3 : 1.5, 12 / 1.6 ** way.length), 0, 2 * Math.PI);
    pen.fill();
    if (way.length === LEVELS && below > 0)
      pen.fillRect(x - 1.5, y + 8, 3, Math.max(1, ((height - y - 8) * below) / boardsIn(moves - LEVELS)));
  }
}

export class LessonScreen {
  private readonly form = byId<HTMLFormElement>("tree-form");
  private readonly board = byId<HTMLTextAreaElement>("tree-board");
  private readonly solver = new WorkerClient<Solver>("solver");
  private work?: AbortController;

  constructor() {
    const preset = byId<HTMLSelectElement>("tree-preset");
    this.board.value = PRESETS[preset.value];
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", ({ target }) => {
      if (target === preset) this.board.value = PRESETS[preset.value];
      this.count();
    });
  }

  async count(): Promise<void> {
    const [status, canvas] = [byId("tree-count"), byId<HTMLCanvasElement>("tree")];
    const moves = byId<HTMLInputElement>("tree-moves").valueAsNumber;
    const cuts = new FormData(this.form).getAll("cut").map(String);
    this.work?.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    draw(canvas, [], moves);
    if (!this.form.checkValidity()) return void say(status, "web-tree-moves-range");
    say(status, "web-tree-counting");
    try {
      const { boards, remarks } = await this.solver.use((api, files) => api.read(files, this.board.value), signal);
      if (boards.length === 0) return void showLocalized(status, remarks[0].message);
      const tree = await this.solver.use((api, files) => api.tree(files, boards[0].text, moves, cuts), signal);
      say(status, "web-tree-count", { made: tree.boards, all: boardsIn(moves), best: String(tree.best) });
      draw(canvas, tree.nodes, moves);
    } catch (error) {
      const { id, variables } = PageError.from(error);
      if (!signal.aborted) say(status, id, variables);
    }
  }
}
