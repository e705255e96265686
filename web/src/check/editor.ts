import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  type LRLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, StateEffect, type StateEffectType, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { make } from "../page/dom.ts";
import { say } from "../page/words.ts";
import type { Choice } from "./languages.ts";

const cpp = async (): Promise<LRLanguage> => (await import("@codemirror/lang-cpp")).cppLanguage;

export const GRAMMARS: Record<Choice, () => Promise<LRLanguage | undefined>> = {
  python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  javascript: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
  c: cpp,
  cpp,
  other: async () => undefined,
};

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--keyword)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--number)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.typeName, tags.function(tags.definition(tags.variableName))], color: "var(--link)" },
  { tag: tags.comment, color: "var(--soft)" },
]);

interface LineClasses {
  set: StateEffectType<DecorationSet>;
  field: StateField<DecorationSet>;
}

/** Classes for lines, which stay with their lines through edits. */
function lineClasses(): LineClasses {
  const set = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (lines, { effects, changes }) => effects.find((effect) => effect.is(set))?.value ?? lines.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });
  return { set, field };
}

const [marks, step] = [lineClasses(), lineClasses()];

export interface Listeners {
  onEdit(): void;
  /** Most of the text has just been pasted. */
  onPaste(): void;
  onSubmit(): void;
}

export class Editor {
  private readonly view: EditorView;
  private readonly grammar = new Compartment();
  private language?: Choice;

  constructor(parent: HTMLElement, text: string, { onEdit, onPaste, onSubmit }: Listeners) {
    const submit = (): boolean => {
      onSubmit();
      return true;
    };
    const listener = EditorView.updateListener.of(({ docChanged, transactions, changes, state }) => {
      if (!docChanged) return;
      if (changes.length === 0 && this.language) void this.highlight(this.language);
      let kept = 0;
      changes.iterGaps((_, __, length) => {
        kept += length;
      });
      const isPaste = transactions.some((transaction) => transaction.isUserEvent("input.paste"));
      if (isPaste && 2 * kept < state.doc.length) onPaste();
      onEdit();
    });
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        [lineNumbers(), history(), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
        [syntaxHighlighting(COLOURS), this.grammar.of([]), marks.field, step.field, listener, EditorView.lineWrapping],
        keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        placeholder(say(make("span"), "web-paste-here")),
        EditorView.contentAttributes.of({
          "aria-labelledby": "code-label",
          "aria-describedby": "code-keys",
          tabindex: "0",
        }),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  set text(insert: string) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, effects: [marks, step].map(({ set }) => set.of(Decoration.none)) });
  }

  focus(): void {
    this.view.focus();
  }

  async highlight(language: Choice): Promise<void> {
    this.language = language;
    // The first screen is shown sooner without a grammar.
    if (this.view.state.doc.length === 0) return;
    // Without its colours the editor still works.
    const grammar = (await GRAMMARS[language]().catch(() => undefined)) ?? [];
    if (this.language === language) this.view.dispatch({ effects: this.grammar.reconfigure(grammar) });
  }

  /** The first line is the likeliest, and the region is marked softly. */
  mark(lines: number[], region: number[] = []): void {
    const suspects = lines.map((line, index): [number, string] => [line, index ? "suspect" : "suspect first"]);
    this.decorate(marks, [...suspects, ...region.map((line): [number, string] => [line, "region"])]);
  }

  /** The line of the step that is being looked at, if any. */
  light(line?: number): void {
    this.decorate(step, line ? [[line, "lit"]] : []);
  }

  /** The editor scrolls to the first, and the page stays where it is. */
  private decorate({ set }: LineClasses, lines: [line: number, name: string][]): void {
    const { doc } = this.view.state;
    const ranges = lines
      .filter(([line]) => line >= 1 && line <= doc.lines)
      .map(([line, name]) => Decoration.line({ class: name }).range(doc.line(line).from));
    this.view.dispatch({ effects: set.of(Decoration.set(ranges, true)) });
    if (ranges.length === 0) return;
    const { scrollDOM } = this.view;
    scrollDOM.scrollTop = this.view.lineBlockAt(ranges[0].from).top - scrollDOM.clientHeight / 2;
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    const anchor = from + text.length - text.trimStart().length;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.focus();
  }
}
