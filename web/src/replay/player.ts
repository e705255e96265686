// The controls of `templates/replay.html` and `templates/tree.html`.

import { Steps } from "./board.ts";
import { growingTrees } from "./trees.ts";

const PLAY_MS = 1000;
const KEYS: Record<string, string> = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", " ": "play" };

/** What a player steps through. */
export interface Scene {
  last: number;
  /** The step that is shown at first. */
  opening: number;
  /** Between steps, in milliseconds. */
  delay: number;
  /** `distance` is from the step before. Returns the caption. */
  show(step: number, distance: number): string;
}

function replay(root: HTMLElement): Scene {
  const [steps, view] = [root.querySelectorAll<HTMLElement>(".step"), new Steps()];
  const show = (step: number, distance: number): string => {
    view.show(steps[step], distance === 1 ? "forward" : distance === -1 ? "back" : undefined);
    return steps[step].querySelector("figcaption")?.textContent ?? "";
  };
  return { last: steps.length - 1, opening: 0, delay: PLAY_MS, show };
}

export class Player {
  private current = 0;
  private timer?: ReturnType<typeof setInterval>;

  /** It goes on from where the `earlier` player was, whose markup it replaces. */
  constructor(
    readonly root: HTMLElement,
    private readonly scene: Scene,
    earlier?: Player,
  ) {
    root.classList.add("live");
    root.tabIndex = 0;
    root.addEventListener("keydown", (event) => this.press(event));
    root.addEventListener("input", ({ target }) => this.jump((target as HTMLInputElement).valueAsNumber));
    root.addEventListener("click", ({ target, detail }) => {
      const { action, step } = (target as Element).closest("button")?.dataset ?? {};
      if (step) this.jump(Number(step));
      if (action) this.act(action);
      // A button that the pointer has pressed must not keep the focus, or Space would press it again.
      if (detail > 0 && (step || action)) root.focus({ preventScroll: true });
    });
    for (const slider of this.all<HTMLInputElement>("input")) slider.max = String(scene.last);
    this.show(Math.min(earlier?.current ?? scene.opening, scene.last));
    if (earlier?.timer && this.current < scene.last) this.play();
    earlier?.pause();
  }

  press(event: KeyboardEvent): void {
    const action = KEYS[event.key];
    // These have a use of their own for the key.
    const owners = action === "play" ? "button" : "input, .stage";
    if (!action || (event.target as Element).matches(owners) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (this.scene.last === 0) return;
    event.preventDefault();
    this.act(action);
  }

  private all<Part extends HTMLElement>(selector: string): Part[] {
    return [...this.root.querySelectorAll<Part>(selector)];
  }

  private destinations(): Record<string, number> {
    const { last } = this.scene;
    return { first: 0, back: Math.max(this.current - 1, 0), next: Math.min(this.current + 1, last), last };
  }

  private act(action: string): void {
    if (action !== "play") this.jump(this.destinations()[action]);
    else if (this.timer) this.pause();
    else {
      this.play();
      this.advance();
    }
  }

  private jump(index: number): void {
    this.pause();
    if (index !== this.current) this.show(index);
  }

  private play(): void {
    this.root.classList.add("playing");
    this.timer = setInterval(() => this.advance(), this.scene.delay);
  }

  private advance(): void {
    this.show((this.current + 1) % (this.scene.last + 1));
    if (this.current === this.scene.last) this.pause();
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.root.classList.remove("playing");
  }

  private show(index: number): void {
    const caption = this.scene.show(index, index - this.current);
    this.current = index;
    for (const status of this.all(".caption")) status.textContent = caption;
    for (const chip of this.all("[data-step]")) chip.ariaCurrent = chip.dataset.step === String(index) ? "step" : null;
    for (const slider of this.all<HTMLInputElement>("input")) {
      slider.valueAsNumber = index;
      slider.ariaValueText = caption;
    }
    for (const [action, destination] of Object.entries(this.destinations())) {
      for (const button of this.all(`[data-action=${action}]`)) button.ariaDisabled = String(destination === index);
    }
  }
}

const started = new WeakMap<ParentNode, Player[]>();

/** Where it has run before, as in another language, each player keeps its step. */
export function startPlayers(within: ParentNode): Player[] {
  const players = [...within.querySelectorAll<HTMLElement>(".replay, .searches")].map(
    (root, index) =>
      new Player(root, root.matches(".replay") ? replay(root) : growingTrees(root), started.get(within)?.[index]),
  );
  started.set(within, players);
  return players;
}
