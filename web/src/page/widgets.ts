// The small parts that both screens use.

import { startPlayers } from "../replay/player.ts";
import { make } from "./dom.ts";
import { PageError } from "./errors.ts";
import { inEachLang, type Localized, say, type Variables } from "./words.ts";

const COPIED_MS = 1500;

export function notice(id: string, variables?: Variables): HTMLElement {
  return say(make("p", { className: "notice" }), id, variables);
}

export function errorNotice(error: unknown): HTMLElement {
  const { id, variables } = PageError.from(error);
  return Object.assign(notice(id, variables), { role: "alert" });
}

export function button(id: string, onclick: () => void, variables?: Variables): HTMLButtonElement {
  return say(make("button", { type: "button", onclick }), id, variables);
}

export function copyButton(id: string, text: () => string): HTMLButtonElement {
  const copier = button(id, async () => {
    try {
      await navigator.clipboard.writeText(text());
      say(copier, "web-copied");
    } catch {
      say(copier, "web-not-copied");
    }
    setTimeout(() => say(copier, id), COPIED_MS);
  });
  copier.ariaLive = "polite";
  return copier;
}

/** Shows markup from the library, whose templates have escaped all that came from the user. */
export function showMarkup(within: HTMLElement, markup: Localized, decorate?: () => void): void {
  const holder = make("div");
  within.replaceChildren(holder);
  inEachLang(holder, (lang) => {
    holder.innerHTML = markup[lang];
    startPlayers(holder);
    decorate?.();
  });
}

/** The line that tells how far some work is, with the button that stops it. */
export class Progress {
  private readonly task = make("span", { role: "status" });
  private readonly count = make("span", { className: "count" });
  private readonly bar = say(make("progress"), "web-progress");
  private readonly stopper = button("web-stop", () => this.stop());
  private work?: AbortController;
  private taskId = "";

  constructor(
    private readonly root: HTMLElement,
    /** It gets the focus back when the button that stops is gone. */
    private readonly starter: HTMLElement,
  ) {
    root.append(make("div", {}, make("p", {}, this.task, this.count), this.bar), this.stopper);
  }

  /** Runs `work` in place of any earlier work. Resolves to false if it was stopped, and never if it was replaced. */
  async run(work: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
    this.stop();
    const own = new AbortController();
    this.work = own;
    this.root.hidden = false;
    this.show("web-starting");
    const failure = await work(own.signal).then(
      () => undefined,
      (error: unknown) => ({ error }),
    );
    if (this.work !== own) return new Promise(() => {});
    if (document.activeElement === this.stopper) this.starter.focus({ preventScroll: true });
    this.root.hidden = true;
    if (failure && !own.signal.aborted) throw failure.error;
    return !failure;
  }

  stop(): void {
    this.work?.abort();
  }

  /** Only the task is read aloud, and only when it changes. */
  show(taskId: string, fraction?: number, count?: [id: string, Variables]): void {
    if (taskId !== this.taskId) say(this.task, taskId);
    this.taskId = taskId;
    this.count.hidden = !count;
    if (count) say(this.count, ...count);
    if (fraction === undefined) this.bar.removeAttribute("value");
    else this.bar.value = fraction;
  }

  readonly onBytes = (done: number, total: number): void => {
    const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
    this.show("web-downloading", done / total, ["web-megabytes", { done: megabytes(done), total: megabytes(total) }]);
  };
}
