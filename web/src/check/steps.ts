// The step that the user has chosen in a report. It stays chosen when the report is drawn again.

export class Steps {
  /** Among all the report's steps, the last chosen last. */
  private chosen: number[] = [];

  constructor(
    private readonly report: HTMLElement,
    private readonly onLine: (line?: number) => void,
  ) {
    // A click on the step that is already chosen changes nothing, and arrow keys click too.
    report.addEventListener("click", ({ target }) => {
      const index = this.all().indexOf(target as HTMLInputElement);
      if (index < 0) return;
      this.chosen = [...this.chosen.filter((other) => other !== index), index];
      this.restore();
    });
  }

  get hasFocus(): boolean {
    return this.all().includes(document.activeElement as HTMLInputElement);
  }

  forget(): void {
    this.chosen = [];
    this.onLine();
  }

  restore(takesFocus = false): void {
    const all = this.all();
    const inputs = this.chosen.flatMap((index) => all[index] ?? []);
    for (const input of inputs) input.checked = true;
    const last = inputs.at(-1);
    if (takesFocus) (last ?? all[0])?.focus({ preventScroll: true });
    if (last) this.onLine(Number(last.dataset.line));
  }

  private all(): HTMLInputElement[] {
    return [...this.report.querySelectorAll<HTMLInputElement>(".trace input")];
  }
}
