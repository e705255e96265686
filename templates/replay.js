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

// src/replay/trees.ts
var STEP_MS = 600;
var numberOf = (node) => Number(node.dataset.number);
var Tree = class {
  constructor(root) {
    this.root = root;
    this.nodes = [...root.querySelectorAll(".node")];
    const distinct = new Map(this.nodes.map((node) => [numberOf(node), node]));
    this.order = [...distinct.values()].sort((one, other) => numberOf(one) - numberOf(other));
  }
  root;
  nodes;
  /** One node for each board, in the order in which they are made. */
  order;
  /** Past its last board, the tree stands whole. Returns what is said of it. */
  show(step) {
    const newest = this.order[step];
    const made = newest ? numberOf(newest) : Number.POSITIVE_INFINITY;
    const isHeld = (node) => this.root.matches(".dfs") ? Boolean(newest?.dataset.moves?.startsWith(node.dataset.moves ?? "")) : !node.matches(".repeat");
    for (const node of this.nodes) {
      node.classList.toggle("unmade", numberOf(node) > made);
      node.classList.toggle("newest", numberOf(node) === made);
      node.classList.toggle("released", Boolean(newest) && numberOf(node) < made && !isHeld(node));
    }
    const status = (newest ?? this.root).dataset.status ?? "";
    this.root.querySelector(".status")?.replaceChildren(status);
    return `${this.root.querySelector("h3")?.textContent}: ${status}`;
  }
};
function growingTrees(root) {
  const trees = [...root.querySelectorAll(".tree")].map((tree) => new Tree(tree));
  const last = Math.max(...trees.map((tree) => tree.order.length));
  return { last, opening: last, delay: STEP_MS, show: (step) => trees.map((tree) => tree.show(step)).join(" ") };
}

// src/replay/player.ts
var PLAY_MS = 1e3;
var KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", " ": "play" };
function replay(root) {
  const [steps, view] = [root.querySelectorAll(".step"), new Steps()];
  const show = (step, distance) => {
    view.show(steps[step], distance === 1 ? "forward" : distance === -1 ? "back" : void 0);
    return steps[step].querySelector("figcaption")?.textContent ?? "";
  };
  return { last: steps.length - 1, opening: 0, delay: PLAY_MS, show };
}
var Player = class {
  /** It goes on from where the `earlier` player was, whose markup it replaces. */
  constructor(root, scene, earlier) {
    this.root = root;
    this.scene = scene;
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
    for (const slider of this.all("input")) slider.max = String(scene.last);
    this.show(Math.min(earlier?.current ?? scene.opening, scene.last));
    if (earlier?.timer && this.current < scene.last) this.play();
    earlier?.pause();
  }
  root;
  scene;
  current = 0;
  timer;
  press(event) {
    const action = KEYS[event.key];
    const owners = action === "play" ? "button" : "input, .stage";
    if (!action || event.target.matches(owners) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (this.scene.last === 0) return;
    event.preventDefault();
    this.act(action);
  }
  all(selector) {
    return [...this.root.querySelectorAll(selector)];
  }
  destinations() {
    const { last } = this.scene;
    return { first: 0, back: Math.max(this.current - 1, 0), next: Math.min(this.current + 1, last), last };
  }
  act(action) {
    if (action !== "play") this.jump(this.destinations()[action]);
    else if (this.timer) this.pause();
    else {
      this.play();
      this.advance();
    }
  }
  jump(index) {
    this.pause();
    if (index !== this.current) this.show(index);
  }
  play() {
    this.root.classList.add("playing");
    this.timer = setInterval(() => this.advance(), this.scene.delay);
  }
  advance() {
    this.show((this.current + 1) % (this.scene.last + 1));
    if (this.current === this.scene.last) this.pause();
  }
  pause() {
    clearInterval(this.timer);
    this.timer = void 0;
    this.root.classList.remove("playing");
  }
  show(index) {
    const caption = this.scene.show(index, index - this.current);
    this.current = index;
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
var started = /* @__PURE__ */ new WeakMap();
function startPlayers(within) {
  const players2 = [...within.querySelectorAll(".replay, .searches")].map(
    (root, index) => new Player(root, root.matches(".replay") ? replay(root) : growingTrees(root), started.get(within)?.[index])
  );
  started.set(within, players2);
  return players2;
}

// src/replay/standalone.ts
var players = startPlayers(document);
function shareInView({ root }) {
  const { top, bottom, height } = root.querySelector(".current .stage, .trees").getBoundingClientRect();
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
