// The controls of a replay, whose markup is `templates/replay.html`.

import { Steps } from "./board.ts";

const PLAY_MS = 1000;
const KEYS: Record<string, string> = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", " ": "play" };

export class Player {
  private readonly steps: HTMLElement[];
  private readonly view = new Steps();
  private current = 0;
  private timer?: ReturnType<typeof setInterval>;

  constructor(readonly root: HTMLElement) {
    this.steps = this.all(".step");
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
    this.show(0);
  }

  press(event: KeyboardEvent): void {
    const action = KEYS[event.key];
    // These have a use of their own for the key.
    const owners = action === "play" ? "button" : "input, .stage";
    if (!action || (event.target as Element).matches(owners) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (this.steps.length === 1) return;
    event.preventDefault();
    this.act(action);
  }

  private all<Part extends HTMLElement>(selector: string): Part[] {
    return [...this.root.querySelectorAll<Part>(selector)];
  }

  private destinations(): Record<string, number> {
    const last = this.steps.length - 1;
    return { first: 0, back: Math.max(this.current - 1, 0), next: Math.min(this.current + 1, last), last };
  }

  private act(action: string): void {
    if (action !== "play") this.jump(this.destinations()[action]);
    else if (this.timer) this.pause();
    else this.play();
  }

  private jump(index: number): void {
    this.pause();
    if (index !== this.current) this.show(index);
  }

  private play(): void {
    const advance = (): void => {
      this.show((this.current + 1) % this.steps.length);
      if (this.current === this.steps.length - 1) this.pause();
    };
    this.root.classList.add("playing");
    this.timer = setInterval(advance, PLAY_MS);
    advance();
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.root.classList.remove("playing");
  }

  private show(index: number): void {
    const distance = index - this.current;
    const step = this.steps[index];
    const caption = step.querySelector("figcaption")?.textContent ?? "";
    this.current = index;
    this.view.show(step, distance === 1 ? "forward" : distance === -1 ? "back" : undefined);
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

export function startPlayers(within: ParentNode): Player[] {
  return [...within.querySelectorAll<HTMLElement>(".replay")].map((root) => new Player(root));
}
