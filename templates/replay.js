// Plays back the steps that maxtile worked out. The rules of the game are not here.

/** @typedef {[cell: number, label: string, classes: string]} Tile */
/** @typedef {{name: string, best: string, fate: string, remark: string, tiles: Tile[]}} Child */
/** @typedef {{caption: string, symbol: string, tiles: Tile[], journeys: [number, number][], branches: Child[]}} Step */

const SLIDE_MS = 260;
const POP_MS = 180;
const PLAY_MS = 1000;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(tag: string, className: string, text?: string) => HTMLElement} */
const make = (tag, className, text = "") =>
  Object.assign(document.createElement(tag), { className, textContent: text });

class Player {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Step[]} */
    this.steps = JSON.parse(this.part("script").textContent ?? "");
    this.rows = Number(root.style.getPropertyValue("--rows"));
    this.columns = Number(root.style.getPropertyValue("--columns"));
    this.last = this.steps.length - 1;
    this.current = 0;
    this.timer = 0;

    this.steps.forEach((step, index) => {
      const button = make("button", "", step.symbol);
      button.title = button.ariaLabel = step.caption;
      button.addEventListener("click", () => this.jump(index));
      this.part(".steps").append(button);
    });
    for (const button of root.querySelectorAll("button")) {
      button.addEventListener("click", () => this.act(button.dataset.action));
    }
    this.part(".player").hidden = this.part(".keys").hidden = false;
    this.part(".still").hidden = true;
    this.show(0);
  }

  /** @param {string} selector */
  part(selector) {
    return /** @type {HTMLElement} */ (this.root.querySelector(selector));
  }

  /** @param {string | undefined} action */
  act(action) {
    if (action === "play") this.toggle();
    else if (action === "first") this.jump(0);
    else if (action === "back") this.jump(this.current - 1);
    else if (action === "next") this.jump(this.current + 1);
    else if (action === "last") this.jump(this.last);
  }

  /** @param {number} index */
  jump(index) {
    this.pause();
    if (index >= 0 && index <= this.last && index !== this.current) this.show(index);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    this.part("[data-action=play]").textContent = "Play";
  }

  toggle() {
    if (this.timer || this.last === 0) {
      this.pause();
      return;
    }
    const advance = () => {
      this.show(this.current === this.last ? 0 : this.current + 1);
      if (this.current === this.last) this.pause();
    };
    this.part("[data-action=play]").textContent = "Pause";
    this.timer = setInterval(advance, PLAY_MS);
    advance();
  }

  /**
   * Draws the tiles over the empty cells, and returns them by cell.
   * @param {HTMLElement} board
   * @param {Tile[]} tiles
   */
  draw(board, tiles) {
    /** @type {(tile: Tile) => HTMLElement} */
    const place = ([cell, label, classes]) => {
      const tile = make("div", `tile ${classes}`, label);
      tile.style.setProperty("--row", String(Math.floor(cell / this.columns)));
      tile.style.setProperty("--column", String(cell % this.columns));
      return tile;
    };
    const drawn = new Map(tiles.map((tile) => [tile[0], place(tile)]));
    const empty = Array.from({ length: this.rows * this.columns }, (_, cell) => place([cell, "", "empty"]));
    board.replaceChildren(...empty, ...drawn.values());
    return drawn;
  }

  /** @param {number} index */
  show(index) {
    const before = this.current;
    const { caption } = this.steps[index];
    this.current = index;
    this.part(".caption").textContent = this.part(".stage").ariaLabel = caption;
    [...this.part(".steps").children].forEach((button, step) => {
      button.ariaCurrent = String(step === index);
    });
    const ends = { first: 0, back: 0, next: this.last, last: this.last };
    for (const [action, end] of Object.entries(ends)) {
      this.part(`[data-action=${action}]`).ariaDisabled = String(index === end);
    }
    this.showTree();
    this.showBoard(Math.abs(index - before) === 1 && !reducedMotion.matches ? before : index);
  }

  /**
   * Draws the current board, with its tiles arriving from a neighbouring step.
   * @param {number} from
   */
  async showBoard(from) {
    const stage = this.part(".stage");
    const to = this.current;
    const tiles = this.draw(stage, this.steps[Math.min(from, to)].tiles);
    if (from === to) return;

    const size = stage.getBoundingClientRect().width / this.columns;
    const slides = this.steps[Math.max(from, to)].journeys.map(([start, end]) => {
      const across = (end % this.columns) - (start % this.columns);
      const down = Math.floor(end / this.columns) - Math.floor(start / this.columns);
      const translate = ["0 0", `${across * size}px ${down * size}px`];
      const direction = to > from ? "normal" : "reverse";
      return tiles
        .get(start)
        ?.animate({ translate }, { duration: SLIDE_MS, easing: "ease-in-out", direction, fill: "forwards" });
    });
    const shown = stage.firstChild;
    await Promise.all(slides.map((slide) => slide?.finished));
    // A later step may have drawn its own board meanwhile.
    if (to < from || stage.firstChild !== shown) return;
    this.draw(stage, this.steps[to].tiles);
    for (const tile of stage.querySelectorAll(".merged")) {
      tile.animate({ scale: [0.8, 1.14, 1] }, POP_MS);
    }
  }

  // The last board has no move to choose, so it shows the choice that led to it.
  showTree() {
    const index = Math.min(this.current, this.last - 1);
    this.part(".tree").hidden = index < 0;
    if (index < 0) return;
    const { tiles, branches } = this.steps[index];
    this.part(".tree h2").textContent = `The four choices for move ${index + 1}`;
    this.draw(this.part(".parent"), tiles);
    const children = branches.map((child) => {
      const board = make("div", "board");
      board.ariaHidden = "true";
      this.draw(board, child.tiles);
      const item = make("li", child.fate);
      item.append(
        make("span", "name", child.name),
        board,
        make("span", "best", child.best),
        make("span", "remark", child.remark),
      );
      return item;
    });
    this.part(".children").replaceChildren(...children);
  }
}

const players = [...document.querySelectorAll("article")].map((root) => new Player(root));

/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", " ": "play" };

addEventListener("keydown", (event) => {
  const action = KEYS[event.key];
  const pressesButton = action === "play" && event.target instanceof HTMLButtonElement;
  if (!action || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  // Of several replays, the keys go to the one in the middle of the window.
  players.findLast(({ root }, index) => index === 0 || root.getBoundingClientRect().top < innerHeight / 2)?.act(action);
});
