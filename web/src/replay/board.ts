// Moves the tiles of the boards that the library has drawn. The rules of the game are not here.

const SLIDE_MS = 220;
const POP_MS = 180;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The part of a step that shows its board, and scrolls if the digits would otherwise be too small. */
function stageOf(step: HTMLElement): HTMLElement {
  return step.querySelector(".stage") as HTMLElement;
}

/** Slides the tiles of `earlier` to their places in `later`, or back from there. */
async function slide(earlier: HTMLElement, later: HTMLElement, direction: PlaybackDirection): Promise<void> {
  const cells = stageOf(earlier).querySelectorAll("td");
  const journeys: [from: number, to: number][] = JSON.parse(later.dataset.journeys ?? "[]");
  const offsets = journeys.map(([from, to]) => {
    const [start, end] = [cells[from].getBoundingClientRect(), cells[to].getBoundingClientRect()];
    return { tile: cells[from].firstElementChild, offset: `${end.x - start.x}px ${end.y - start.y}px` };
  });
  const timing = { duration: SLIDE_MS, easing: "ease-in-out", direction };
  await Promise.allSettled(
    offsets.map(({ tile, offset }) => tile?.animate({ translate: ["0 0", offset] }, timing).finished),
  );
}

/** Brings the middle one of the tiles that matter into view. */
function follow(stage: HTMLElement): void {
  const tiles = stage.querySelectorAll(".winning");
  if (tiles.length === 0) return;
  const [tile, view] = [tiles[tiles.length >> 1].getBoundingClientRect(), stage.getBoundingClientRect()];
  if (tile.left < view.left || tile.right > view.right) stage.scrollLeft += tile.left - view.left - view.width / 2;
  if (tile.top < view.top || tile.bottom > view.bottom) stage.scrollTop += tile.top - view.top - view.height / 2;
}

function markScrolling(stage: Element): void {
  const board = stage.firstElementChild as HTMLElement;
  if (board.offsetWidth > stage.clientWidth + 1 || board.offsetHeight > stage.clientHeight + 1)
    stage.setAttribute("tabindex", "0");
  else stage.removeAttribute("tabindex");
}

/** A stage that is hidden has no size until it is shown. */
const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) markScrolling(target);
});

/** Shows one step of several at a time. */
export class Steps {
  private shown?: HTMLElement;
  private wanted?: HTMLElement;

  /** With `motion`, the step is the neighbour of the last one, and the tiles travel. */
  async show(step: HTMLElement, motion?: "forward" | "back"): Promise<void> {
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

  private reveal(step: HTMLElement): void {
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
}
