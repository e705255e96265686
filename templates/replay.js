// Compiled from web/src/replay by npm run replay in web. Do not edit.

// src/replay/board.ts
var SLIDE_MS = 220;
var POP_MS = 180;
var reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
function stageOf(step) {
  return step.querySelector(".stage");
}
async function slide(earlier, later, direction) {
  const cells = stageOf(earlier).querySelectorAll("td");
  const journeys = JSON.parse(later.dataset.journeys ?? "[]");
  const offsets = journeys.map(([from, to]) => {
    const [start, end] = [cells[from].getBoundingClientRect(), cells[to].getBoundingClientRect()];
    return { tile: cells[from].firstElementChild, offset: `${end.x - start.x}px ${end.y - start.y}px` };
  });
  const timing = { duration: SLIDE_MS, easing: "ease-in-out", direction };
  await Promise.allSettled(
    offsets.map(({ tile, offset }) => tile?.animate({ translate: ["0 0", offset] }, timing).finished)
  );
}
function follow(stage) {
  const tiles = stage.querySelectorAll(".winning");
  if (tiles.length === 0) return;
  const [tile, view] = [tiles[tiles.length >> 1].getBoundingClientRect(), stage.getBoundingClientRect()];
  if (tile.left < view.left || tile.right > view.right) stage.scrollLeft += tile.left - view.left - view.width / 2;
  if (tile.top < view.top || tile.bottom > view.bottom) stage.scrollTop += tile.top - view.top - view.height / 2;
}
function markScrolling(stage) {
  const board = stage.firstElementChild;
  if (board.offsetWidth > stage.clientWidth + 1 || board.offsetHeight > stage.clientHeight + 1)
    stage.setAttribute("tabindex", "0");
  else stage.removeAttribute("tabindex");
}
var sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) markScrolling(target);
});
var Steps = class {
  shown;
  wanted;
  /** With `motion`, the step is the neighbour of the last one, and the tiles travel. */
  async show(step, motion) {
    const last = this.wanted;
    this.wanted = step;
    for (const animation of this.shown?.getAnimations({ subtree: true }) ?? []) animation.cancel();
    if (!last || !motion || reducedMotion.matches) return this.reveal(step);
    if (motion === "back") {
      this.reveal(step);
      return slide(step, last, "reverse");
    }
    this.reveal(last);
    await slide(last, step, "normal");
    if (this.wanted !== step) return;
    this.reveal(step);
    for (const tile of stageOf(step).querySelectorAll(".merged")) tile.animate({ scale: [0.8, 1.12, 1] }, POP_MS);
  }
  reveal(step) {
    if (step === this.shown) return;
    const [before, stage] = [this.shown && stageOf(this.shown), stageOf(step)];
    const [left, top, hadFocus] = [before?.scrollLeft, before?.scrollTop, before === document.activeElement];
    this.shown?.classList.remove("current");
    step.classList.add("current");
    this.shown = step;
    stage.scrollTo({ left, top });
    follow(stage);
    markScrolling(stage);
    sizes.observe(stage);
    if (before) sizes.unobserve(before);
    if (hadFocus) stage.focus({ preventScroll: true });
  }
};

// src/replay/player.ts
var PLAY_MS = 1e3;
var KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", " ": "play" };
var Player = class {
  constructor(root) {
    this.root = root;
    this.steps = this.all(".step");
    root.classList.add("live");
    root.tabIndex = 0;
    root.addEventListener("keydown", (event) => this.press(event));
    root.addEventListener("input", ({ target }) => this.jump(target.valueAsNumber));
    root.addEventListener("click", ({ target, detail }) => {
      const { action, step } = target.closest("button")?.dataset ?? {};
      if (step) this.jump(Number(step));
      if (action) this.act(action);
      if (detail > 0 && (step || action)) root.focus({ preventScroll: true });
    });
    this.show(0);
  }
  root;
  steps;
  view = new Steps();
  current = 0;
  timer;
  press(event) {
    const action = KEYS[event.key];
    const owners = action === "play" ? "button" : "input, .stage";
    if (!action || event.target.matches(owners) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (this.steps.length === 1) return;
    event.preventDefault();
    this.act(action);
  }
  all(selector) {
    return [...this.root.querySelectorAll(selector)];
  }
  destinations() {
    const last = this.steps.length - 1;
    return { first: 0, back: Math.max(this.current - 1, 0), next: Math.min(this.current + 1, last), last };
  }
  act(action) {
    if (action !== "play") this.jump(this.destinations()[action]);
    else if (this.timer) this.pause();
    else this.play();
  }
  jump(index) {
    this.pause();
    if (index !== this.current) this.show(index);
  }
  play() {
    const advance = () => {
      this.show((this.current + 1) % this.steps.length);
      if (this.current === this.steps.length - 1) this.pause();
    };
    this.root.classList.add("playing");
    this.timer = setInterval(advance, PLAY_MS);
    advance();
  }
  pause() {
    clearInterval(this.timer);
    this.timer = void 0;
    this.root.classList.remove("playing");
  }
  show(index) {
    const distance = index - this.current;
    const step = this.steps[index];
    const caption = step.querySelector("figcaption")?.textContent ?? "";
    this.current = index;
    this.view.show(step, distance === 1 ? "forward" : distance === -1 ? "back" : void 0);
    for (const status of this.all(".caption")) status.textContent = caption;
    for (const chip of this.all("[data-step]")) chip.ariaCurrent = chip.dataset.step === String(index) ? "step" : null;
    for (const slider of this.all("input")) {
      slider.valueAsNumber = index;
      slider.ariaValueText = caption;
    }
    for (const [action, destination] of Object.entries(this.destinations())) {
      for (const button of this.all(`[data-action=${action}]`)) button.ariaDisabled = String(destination === index);
    }
  }
};
function startPlayers(within) {
  return [...within.querySelectorAll(".replay")].map((root) => new Player(root));
}

// src/replay/standalone.ts
var players = startPlayers(document);
function shareInView({ root }) {
  const { top, bottom, height } = root.querySelector(".current .stage").getBoundingClientRect();
  return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
}
addEventListener(
  "keydown",
  (event) => {
    if (players.some((player) => player.root.contains(document.activeElement) && shareInView(player) > 0.5)) return;
    event.stopPropagation();
    const [best] = players.toSorted((one, other) => shareInView(other) - shareInView(one));
    if (best && shareInView(best) > 0) best.press(event);
  },
  { capture: true }
);
