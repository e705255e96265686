// Playing moves by hand, with keys, swipes or buttons. The library makes each move.

import { byId, make } from "../page/dom.ts";
import { library } from "../page/library.ts";
import { errorNotice } from "../page/widgets.ts";
import { say } from "../page/words.ts";
import { Steps } from "../replay/board.ts";
import type { Played } from "../workers/solver.ts";

/** By `code`, so that the letters work while the keyboard types Hangul. */
const KEYS: Record<string, string> = {
  ...{ ArrowLeft: "L", ArrowRight: "R", ArrowUp: "U", ArrowDown: "D" },
  ...{ KeyA: "L", KeyD: "R", KeyW: "U", KeyS: "D", Backspace: "undo", KeyZ: "undo" },
};
const SHORTEST_SWIPE = 24;

export interface Game {
  board: string;
  limit: number | null;
  /** The answer, once it is proven. */
  best?: number;
}

export class Hand {
  private readonly root = byId("hand");
  private readonly boards = byId("hand-boards");
  private readonly view = new Steps();
  private game?: Game;
  private history: { letters: string; maxTile: number; step: HTMLElement }[] = [];
  /** Keys may come faster than the worker answers. */
  private queue = Promise.resolve();

  constructor() {
    this.root.addEventListener("keydown", (event) => {
      const action = KEYS[event.code];
      const scrolls = event.key.startsWith("Arrow") && (event.target as Element).matches(".stage");
      if (!action || scrolls || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.act(action);
    });
    this.root.addEventListener("click", ({ target }) => {
      const action = (target as Element).closest("button")?.value;
      if (action) this.act(action);
      else this.root.focus({ preventScroll: true });
    });
    this.boards.addEventListener("pointerdown", (down) => {
      this.boards.setPointerCapture(down.pointerId);
      this.boards.onpointerup = (up) => {
        if (!down.isPrimary) return;
        const [across, along] = [up.clientX - down.clientX, up.clientY - down.clientY];
        if (Math.hypot(across, along) < SHORTEST_SWIPE) return;
        this.act(Math.abs(across) > Math.abs(along) ? (across < 0 ? "L" : "R") : along < 0 ? "U" : "D");
      };
    });
  }

  /** The same game goes on, and may learn its answer. */
  start(game: Game): void {
    this.enqueue(async () => {
      if (game.board === this.game?.board && game.limit === this.game.limit) {
        this.game.best ??= game.best;
        return this.show();
      }
      const played = await this.play(game.board, "");
      [this.game, this.history] = [game, []];
      this.boards.replaceChildren();
      this.push("", played);
    });
  }

  private enqueue(work: () => Promise<void>): void {
    this.queue = this.queue.then(work).catch((error) => {
      this.game = undefined;
      this.boards.replaceChildren(errorNotice(error));
    });
  }

  private play(board: string, letters: string): Promise<Played> {
    return library.use((api, files) => api.play(files, board, letters));
  }

  private act(action: string): void {
    this.enqueue(async () => {
      const { game, history } = this;
      if (!game) return;
      if (action === "undo" || action === "restart") {
        const undone = history.splice(action === "undo" ? Math.max(history.length - 1, 1) : 1);
        this.show(action === "undo" && undone.length > 0 ? "back" : undefined);
        for (const { step } of undone) step.remove();
      } else if (history.length - 1 !== game.limit) {
        const letters = history[history.length - 1].letters + action;
        const played = await this.play(game.board, letters);
        if (played.hasMoved) this.push(letters, played);
        else say(byId("hand-status"), "web-nothing-moves");
      }
    });
  }

  private push(letters: string, { markup, journeys, maxTile }: Played): void {
    const step = make("div", { className: "step" }, make("div", { className: "stage", innerHTML: markup }));
    step.dataset.journeys = journeys;
    this.boards.append(step);
    this.history.push({ letters, maxTile, step });
    this.show(letters ? "forward" : undefined);
  }

  private show(motion?: "forward" | "back"): void {
    const { letters, maxTile, step } = this.history[this.history.length - 1];
    this.view.show(step, motion);
    const [isBest, isOver] = [maxTile === this.game?.best, letters.length === this.game?.limit];
    const id = isBest ? "web-hand-best" : isOver ? "web-hand-over" : "web-hand-status";
    say(byId("hand-status"), id, { count: letters.length, tile: String(maxTile) });
    byId("hand-moves").textContent = letters;
    for (const button of this.root.querySelectorAll("button")) {
      button.ariaDisabled = String(button.value.length === 1 ? isOver : letters === "");
    }
  }
}
