// The first job: check my solution.

import { byId, make, radios } from "../page/dom.ts";
import { PageError } from "../page/errors.ts";
import { library } from "../page/library.ts";
import { Draft, deleteDrafts, draftKeys, saved } from "../page/saved.ts";
import { button, copyButton, errorNotice, notice, Progress, showMarkup } from "../page/widgets.ts";
import { inEachLang, say } from "../page/words.ts";
import { linkTo } from "../solve/link.ts";
import type { Report } from "../workers/judge.ts";
import { byHand } from "./by-hand.ts";
import { Editor } from "./editor.ts";
import example from "./example.py";
import { type Choice, languageOfFile, languageOfText, sourceName } from "./languages.ts";
import { check, prepare } from "./session.ts";

/** Twice what the judge takes. */
const MOST_SOURCE_BYTES = 1 << 20;

export class CheckScreen {
  private readonly form = byId<HTMLFormElement>("check-form");
  private readonly language = byId<HTMLSelectElement>("language");
  private readonly moves = radios(this.form, "problem");
  private readonly samsung = byId<HTMLInputElement>("samsung");
  private readonly result = byId("check-result");
  private readonly notes = byId("check-notes");
  private readonly progress = new Progress(byId("check-progress"), byId("check-button"));
  private readonly draft = new Draft();
  private readonly editor = new Editor(byId("editor"), this.draft.fields.code ?? "", {
    onEdit: () => this.keep(),
    onPaste: () => this.choose(languageOfText(this.editor.text, this.language.value)),
    onSubmit: () => this.check(),
  });

  constructor() {
    this.moves.value = this.draft.fields.moves ?? "5";
    this.samsung.checked = this.draft.fields.form === "samsung";
    this.samsung.addEventListener("change", () => this.draft.save({ form: this.samsung.checked ? "samsung" : "" }));
    this.choose(this.draft.fields.language);
    this.offerExample();
    this.form.addEventListener("change", () => this.choose());
    for (const type of ["change", "focusin"]) this.form.addEventListener(type, () => this.prepare());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check();
    });
    byId("example").addEventListener("click", () => {
      this.moves.value = "5";
      if (this.samsung.checked) this.samsung.click();
      this.choose("python");
      this.editor.text = example;
      this.draft.save({ failure: "" });
      byId("check-button").focus({ preventScroll: true });
      this.check();
    });
    byId("run").addEventListener("click", () => this.check(byId<HTMLTextAreaElement>("own-board").value));
    this.acceptFiles();
    this.listDrafts();
    addEventListener("storage", () => this.listDrafts());
  }

  /** The code of other tabs and of earlier visits. */
  private listDrafts(): void {
    const drafts = new Map(draftKeys().map((key) => [saved(key).code ?? "", saved(key)]));
    const others = [...drafts].filter(([code]) => code.trim() !== "" && code !== this.editor.text);
    const items = others.map(([code, { language, moves = "5", form, time }]) => {
      const open = button("web-open-draft", () => {
        this.draft.detach();
        this.moves.value = moves;
        if (this.samsung.checked !== (form === "samsung")) this.samsung.click();
        this.choose(language);
        this.editor.text = code;
        this.listDrafts();
      });
      const remove = button("web-delete-draft", () => {
        if (confirm(say(make("p"), "web-delete-sure").textContent)) deleteDrafts(code);
        this.listDrafts();
      });
      const when = make("span", { className: "hint" });
      inEachLang(when, (lang) => when.replaceChildren(time ? new Date(time).toLocaleString(lang) : ""));
      return make(
        "li",
        {},
        make("pre", { tabIndex: 0 }, code),
        make("p", { className: "actions" }, open, remove, when),
      );
    });
    byId("drafts").hidden = items.length === 0;
    byId("draft-list").replaceChildren(...items);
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
      this.choose(languageOfFile(file.name) ?? languageOfText(text, this.language.value));
      this.editor.text = text;
      this.notes.replaceChildren();
    } catch (error) {
      this.notes.replaceChildren(errorNotice(error));
    }
  }

  private choose(language = this.language.value): void {
    this.language.value = language;
    this.language.value ||= "python";
    this.editor.highlight(this.language.value as Choice);
    const chosen = { language: this.language.value, moves: this.moves.value };
    // In another language or for another problem it is another solution, with no last failure.
    if (chosen.language !== this.draft.fields.language || chosen.moves !== this.draft.fields.moves)
      this.draft.save({ ...chosen, failure: "" });
  }

  private keep(): void {
    byId("unsaved").hidden = this.draft.save({ code: this.editor.text, time: new Date().toISOString() });
    this.offerExample();
    this.prepare();
  }

  private prepare(): void {
    const language = this.language.value as Choice;
    if (language !== "other" && this.editor.text.trim() !== "") prepare(language, this.editor.text);
  }

  /** The example never replaces the user's own code. */
  private offerExample(): void {
    byId("example").hidden = !["", example.trim()].includes(this.editor.text.trim());
  }

  private async check(ownBoard?: string): Promise<void> {
    const [text, language, moves] = [this.editor.text, this.language.value as Choice, Number(this.moves.value)];
    if (language !== "other" && text.trim() === "") {
      this.notes.replaceChildren(errorNotice(new PageError("web-no-code")));
      return this.editor.focus();
    }
    byId("intro").hidden = true;
    this.result.replaceChildren();
    this.notes.replaceChildren();
    this.editor.mark([]);
    byId("check-outcome").scrollIntoView({ block: "nearest" });
    const name = language === "other" ? "Main.java" : sourceName(language);
    try {
      const isDone = await this.progress.run(async (signal) => {
        if (language === "other") throw new PageError("web-other-language");
        if (new Blob([text]).size > MOST_SOURCE_BYTES) throw new PageError("web-too-long");
        const task = {
          language,
          text,
          moves,
          isSamsung: this.samsung.checked,
          lastFailure: this.draft.fields.failure,
          ownBoard,
        };
        const warn = (): void => this.notes.replaceChildren(notice("web-still-looping"));
        await check(task, this.progress, signal, (report) => this.show(report, text, moves), warn);
      });
      if (!isDone) this.notes.append(notice(this.result.hasChildNodes() ? "web-stopped-partial" : "web-stopped"));
    } catch (error) {
      this.notes.append(errorNotice(error));
      if (!this.result.hasChildNodes()) this.result.append(byHand(moves, name));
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

  private show(report: Report, checkedText: string, moves: number): void {
    const { verdict, counterexample, lines, edited } = report;
    if (verdict && verdict !== "CE") this.draft.save({ failure: counterexample?.text ?? "" });
    // The numbers are those of the text that was checked.
    if (this.editor.text === checkedText) this.editor.mark(lines);
    showMarkup(this.result, report.markup, () => {
      for (const number of this.result.querySelectorAll<HTMLElement>("[data-line]")) {
        const line = Number(number.dataset.line);
        number.replaceChildren(button("web-go-to-line", () => this.editor.goTo(line), { line: String(line) }));
      }
      if (edited) this.result.querySelector(".part:has(.snippet)")?.append(this.applier(checkedText, edited));
      if (!counterexample) return;
      const link = say(make("a", { href: linkTo({ rows: counterexample.rows, moves }) }), "web-open-board");
      const copy = copyButton("web-copy", () => counterexample.input);
      this.result.querySelector(".input")?.append(make("p", { className: "actions" }, copy, link));
    });
    if (!verdict) {
      byId("announcement").textContent = this.result.querySelector("h2, p")?.textContent ?? "";
      return;
    }
    const remarks: Record<string, string | undefined> = {
      AC: "web-speed-unjudged",
      TLE: "web-hopelessly-slow",
    };
    const remark = remarks[verdict];
    if (remark) this.result.append(notice(remark));
    if (verdict === "TLE" && lines.length === 0)
      this.result.append(say(make("a", { href: "#lesson" }), "web-to-lesson"));
    say(byId("announcement"), "web-verdict-ready", { verdict });
  }
}
