// The first job: check my solution.

import { byId, make } from "../page/dom.ts";
import { PageError } from "../page/errors.ts";
import { library } from "../page/library.ts";
import { askToKeep, Draft, type Saved } from "../page/saved.ts";
import { button, copyButton, errorNotice, notice, Progress, showMarkup } from "../page/widgets.ts";
import { say } from "../page/words.ts";
import { linkTo } from "../solve/link.ts";
import type { Report } from "../workers/judge.ts";
import { byHand } from "./by-hand.ts";
import { listDrafts } from "./drafts.ts";
import { Editor } from "./editor.ts";
import example from "./example.py";
import { type Choice, languageOfFile, languageOfText, secondGuess, sourceName } from "./languages.ts";
import { Path, problemOf, STAGES } from "./path.ts";
import { check, type Listeners, prepare } from "./session.ts";
import { starter, starterLanguage } from "./starter.ts";
import { Steps } from "./steps.ts";

/** Twice what the judge takes. */
const MOST_SOURCE_BYTES = 1 << 20;

const isFastEnough = ({ speed }: Report): boolean => speed !== null && speed.most <= 1;

function speedNotice(report: Report): HTMLElement[] {
  if (!report.speed && !report.isTooSlow) return [];
  const { least, most } = report.speed ?? { least: 0, most: 0 };
  const id = report.isTooSlow ? "web-too-slow" : isFastEnough(report) ? "web-fast-enough" : "web-speed-close";
  const said = notice(id, { least: Math.floor(100 * least), most: Math.ceil(100 * most) });
  said.id = "speed";
  said.classList.toggle("good", isFastEnough(report));
  return isFastEnough(report) ? [said] : [said, make("p", {}, say(make("a", { href: "#lesson" }), "web-to-lesson"))];
}

export class CheckScreen {
  private readonly form = byId<HTMLFormElement>("check-form");
  private readonly language = byId<HTMLSelectElement>("language");
  private readonly path = new Path();
  private readonly samsungBoxes = ["samsung", "problem-samsung"].map((id) => byId<HTMLInputElement>(id));
  private readonly ownBoard = byId<HTMLTextAreaElement>("own-board");
  private readonly result = byId("check-result");
  private readonly notes = byId("check-notes");
  private readonly progress = new Progress(byId("check-progress"), byId("check-button"));
  private readonly draft = new Draft();
  private readonly editor = new Editor(byId("editor"), this.draft.fields.code ?? "", {
    onEdit: () => this.keep(),
    onPaste: () => this.guess(this.editor.text),
    onSubmit: () => this.check(),
  });
  /** A report's line numbers are those of this text. */
  private checkedText = "";
  private readonly steps = new Steps(this.result, (line) =>
    this.editor.light(this.editor.text === this.checkedText ? line : undefined),
  );

  constructor() {
    this.ownBoard.value = this.draft.fields.board ?? this.ownBoard.value;
    this.restore(this.draft.fields);
    this.offerStarts();
    this.ownBoard.addEventListener("input", () => this.draft.save({ board: this.ownBoard.value }));
    for (const box of this.samsungBoxes)
      box.addEventListener("change", () => this.choose({ form: box.checked ? "samsung" : "" }));
    this.language.addEventListener("change", () =>
      this.choose({ language: this.language.value, isLanguageKnown: "yes" }),
    );
    byId("path").addEventListener("change", () => this.choose({ stage: this.path.stage }));
    for (const type of ["change", "focusin"]) this.form.addEventListener(type, () => this.prepare());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check();
    });
    byId("example").addEventListener("click", () => {
      this.choose({ language: "python", stage: "5", form: "", failure: "" });
      this.editor.text = example;
      byId("check-button").focus({ preventScroll: true });
      this.check();
    });
    byId("starter").addEventListener("click", () => this.start(this.path.stage));
    byId("begin").addEventListener("click", () => this.start("row"));
    byId("run").addEventListener("click", () => this.check(this.ownBoard.value));
    byId("download").addEventListener("click", () => this.download());
    this.acceptFiles();
    this.listDrafts();
    addEventListener("storage", () => this.listDrafts());
  }

  /** An address such as `#check?k=10` or `#check?stage=row` chooses the stage, once. */
  follow(hash: string): void {
    const asked = new URLSearchParams(hash.split("?")[1]);
    const stage = asked.get("stage") ?? asked.get("k");
    if (!stage) return;
    this.choose({ stage });
    history.replaceState(null, "", "#check");
  }

  private restore({ language, isLanguageKnown, moves = "5", stage = moves, form }: Partial<Saved>): void {
    this.choose({ language, isLanguageKnown, stage, form });
  }

  /** Shows these choices, with the others as they were, and saves them. */
  private choose(choices: Partial<Saved>): void {
    const before = this.draft.fields;
    const { language = "", stage = "", form = "" } = { ...before, ...choices };
    this.language.value = language;
    this.language.value ||= "python";
    this.editor.highlight(this.language.value as Choice);
    this.path.stage = stage;
    document.body.dataset.form = form || "single";
    for (const box of this.samsungBoxes) box.checked = form === "samsung";
    const sample = this.ownBoard.defaultValue;
    const samples: Record<string, string> = { row: "5\n2 0 2 4 4\n", play: `${sample}LU\n`, samsung: `1\n${sample}` };
    if ([sample, ...Object.values(samples)].includes(this.ownBoard.value)) {
      this.ownBoard.value = samples[this.path.stage] ?? samples[form] ?? sample;
    }
    const chosen = { ...choices, language: this.language.value, stage: this.path.stage };
    // In another language or for another problem it is another solution, with no last failure.
    const isOther = chosen.language !== before.language || chosen.stage !== (before.stage ?? before.moves);
    // A tab that only looks at a draft makes no copy of it.
    if (Object.entries(chosen).some(([field, value]) => before[field as keyof Saved] !== value)) {
      this.draft.save({ ...chosen, ...(isOther && { failure: "" }) });
    }
  }

  private guess(text: string, known?: Choice): void {
    const language = known ?? languageOfText(text, this.language.value) ?? this.language.value;
    this.choose({ language, isLanguageKnown: known ? "yes" : "" });
  }

  /** The code that it replaces stays as a draft, with its choices. */
  private replace(text: string, choose: () => void): void {
    this.draft.detach();
    choose();
    this.editor.text = text;
    this.listDrafts();
    this.notes.replaceChildren();
  }

  private listDrafts(): void {
    listDrafts(this.editor.text, (draft) => this.replace(draft.code ?? "", () => this.restore(draft)));
  }

  /** Begins a stage from its starter, with the functions that have been written so far. */
  private async start(stage: string): Promise<void> {
    const language = starterLanguage(this.language.value as Choice);
    try {
      const text = await starter(problemOf(stage), language, this.hasOwnCode() ? this.editor.text : "");
      this.goOn(text, { language, isLanguageKnown: "yes", stage, form: "" });
    } catch (error) {
      this.notes.replaceChildren(errorNotice(error));
    }
  }

  private goOn(text: string, choices: Partial<Saved>): void {
    const isFirst = !this.hasOwnCode();
    this.progress.stop();
    this.result.classList.add("moved-on");
    this.replace(text, () => this.choose(choices));
    this.form.scrollIntoView({ block: "nearest" });
    // A newcomer begins at the task, and the others at the function to write, which is a starter's last.
    const stub = text.split("\n").findLastIndex((line) => /^\w.* (slide|move_?board|solve)\(.*[:{]$/i.test(line));
    this.editor.goTo(isFirst ? 1 : Math.max(stub + 1, 1));
  }

  private download(): void {
    const href = URL.createObjectURL(new Blob([this.editor.text]));
    make("a", { href, download: sourceName(this.language.value as Choice) }).click();
  }

  private acceptFiles(): void {
    const picker = byId<HTMLInputElement>("file");
    byId("open").addEventListener("click", () => picker.click());
    picker.addEventListener("change", async () => {
      if (picker.files?.[0]) await this.open(picker.files[0]);
      picker.value = "";
    });
    const onDrag = (event: DragEvent): void => {
      if (byId("check-screen").hidden || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      // Otherwise the editor would insert the file where it lands.
      event.stopPropagation();
      if (event.type === "drop") this.open(event.dataTransfer.files[0]);
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag, { capture: true });
  }

  private async open(file: File): Promise<void> {
    try {
      if (file.size > MOST_SOURCE_BYTES) throw new PageError("web-too-long");
      const text = await library.use((api, files) => api.decode(files, file));
      if (text.includes("\0")) throw new PageError("web-not-text", { name: file.name });
      this.replace(text, () => this.guess(text, languageOfFile(file.name)));
    } catch (error) {
      this.notes.replaceChildren(errorNotice(error));
    }
  }

  private keep(): void {
    byId("unsaved").hidden = this.draft.save({ code: this.editor.text, time: new Date().toISOString() });
    this.offerStarts();
    this.prepare();
  }

  private prepare(): void {
    const language = this.language.value as Choice;
    if (language !== "other" && this.editor.text.trim() !== "") prepare(language);
  }

  private hasOwnCode(): boolean {
    return !["", example.trim()].includes(this.editor.text.trim());
  }

  /** The example never replaces the user's own code. */
  private offerStarts(): void {
    const isOwn = this.hasOwnCode();
    byId("example").hidden = isOwn;
    byId("download").hidden = !isOwn;
  }

  private async check(ownBoard?: string): Promise<void> {
    const [text, language, stage] = [this.editor.text, this.language.value as Choice, this.path.stage];
    if (language !== "other" && text.trim() === "") {
      this.notes.replaceChildren(errorNotice(new PageError("web-no-code")));
      return this.editor.focus();
    }
    byId("intro").hidden = true;
    this.result.replaceChildren();
    this.result.classList.remove("moved-on");
    this.notes.replaceChildren();
    this.editor.mark([]);
    this.steps.forget();
    this.checkedText = text;
    byId("check-outcome").scrollIntoView({ block: "nearest" });
    if (this.hasOwnCode()) askToKeep();
    const { form, failure, isLanguageKnown } = this.draft.fields;
    const problem = { ...problemOf(stage), isSamsung: form === "samsung" && problemOf(stage).stage === "search" };
    try {
      const isDone = await this.progress.run(async (signal) => {
        if (language === "other") throw new PageError("web-other-language");
        if (new Blob([text]).size > MOST_SOURCE_BYTES) throw new PageError("web-too-long");
        const listeners: Listeners = {
          onReport: (report, { language: builtAs, isTooDeep }) => {
            if (builtAs !== language && this.editor.text === text) this.choose({ language: builtAs });
            this.show(report, stage, isTooDeep);
          },
          onUnstoppable: () => this.notes.replaceChildren(notice("web-still-looping")),
        };
        const task = { ...problem, language, text, lastFailure: failure, ownBoard };
        await check(task, isLanguageKnown ? undefined : secondGuess(text, language), this.progress, signal, listeners);
      });
      if (isDone || this.result.querySelector(".accepted")) return;
      this.notes.append(notice(this.result.hasChildNodes() ? "web-stopped-partial" : "web-stopped"));
    } catch (error) {
      this.notes.append(errorNotice(error));
      if (!this.result.hasChildNodes()) this.result.append(byHand(problem, sourceName(language)));
    }
  }

  /** It exchanges only the text that was checked and the edited one, so nothing typed since is lost. */
  private applier(checked: string, edited: string): HTMLElement {
    const label = (): string => (this.editor.text === edited ? "web-undo-edits" : "web-apply");
    const toggle = button(label(), () => {
      if (![checked, edited].includes(this.editor.text)) return toggle.replaceWith(notice("web-code-changed"));
      this.editor.text = this.editor.text === checked ? edited : checked;
      say(toggle, label());
    });
    return make("p", { className: "actions" }, toggle);
  }

  /** What the report says to write next stays in view. */
  private nextButton(stage: string): HTMLElement {
    const next = button("web-next-stage", () => {
      // The search stays as it is, but for a starter's constant.
      if (stage === "10") this.goOn(this.editor.text.replace(/\b(MOVES\s*=\s*)5\b/, "$110"), { stage });
      else this.start(stage);
    });
    return make("p", { className: "actions" }, Object.assign(next, { className: "primary", id: "next-stage" }));
  }

  private show(report: Report, stage: string, isTooDeep: boolean): void {
    const { verdict, counterexample, lines, region, edited } = report;
    const { checkedText, steps } = this;
    const hadFocus = steps.hasFocus;
    const { moves, stage: kind } = problemOf(stage);
    if (verdict && verdict !== "CE") this.draft.save({ failure: counterexample?.text ?? "" });
    if (this.editor.text === checkedText) this.editor.mark(lines, region);
    const isPassed = verdict === "AC" && (kind !== "search" || isFastEnough(report));
    if (isPassed) this.path.pass(stage);
    const next = isPassed && (kind !== "search" || !this.draft.fields.form) && STAGES[STAGES.indexOf(stage) + 1];
    showMarkup(this.result, report.markup, () => {
      steps.restore();
      if (isTooDeep) this.result.querySelector(".verdict")?.replaceWith(errorNotice(new PageError("web-too-deep")));
      this.result.querySelector(".verdict")?.after(...speedNotice(report));
      for (const number of this.result.querySelectorAll<HTMLElement>(".snippet [data-line]")) {
        const line = Number(number.dataset.line);
        number.replaceChildren(button("web-go-to-line", () => this.editor.goTo(line), { line: String(line) }));
      }
      if (edited) this.result.querySelector(".part:has(.snippet)")?.append(this.applier(checkedText, edited));
      if (!counterexample) return;
      const link = say(make("a", { href: linkTo({ rows: counterexample.rows, moves }) }), "web-open-board");
      const copy = copyButton("web-copy", () => counterexample.input);
      this.result.querySelector(".input")?.append(make("p", { className: "actions" }, copy, link));
    });
    if (hadFocus) steps.restore(true);
    if (next) this.result.append(this.nextButton(next));
    if (report.isPartial) this.result.append(notice("web-partial"));
    if (verdict && !isTooDeep) say(byId("announcement"), "web-verdict-ready", { verdict });
    else byId("announcement").textContent = this.result.querySelector("h2, h3, p")?.textContent ?? "";
  }
}
