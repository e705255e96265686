// Takes a learner's functions along into the starter of another stage.

import type { LRLanguage } from "@codemirror/language";

/** A statement or comment at the top level. */
interface Piece {
  kind: string;
  from: number;
  to: number;
  text: string;
}

const READS_OR_PRINTS = /\b(input|readline|read|open|readFileSync|createInterface|print|console\.log|main)\(/;
/** A starter's comment that says where the earlier functions go. */
const PLACE = /^(#|\/\/).*\bslide\(\).*\n+/m;
const HEADER = /^((#(?!\s*(include|define|pragma))|\/\/).*\n)+\n/;
const COMMENTS_AT_END = /(?<=^|\n)((# |\/\/|\/\*\*).*\n)+$/;
const MOVES = /^(const (int )?)?MOVES\b/;

function pieces(text: string, { parser }: LRLanguage): Piece[] {
  const found: Piece[] = [];
  for (let node = parser.parse(text).topNode.firstChild; node; node = node.nextSibling) {
    found.push({ kind: node.name, from: node.from, to: node.to, text: text.slice(node.from, node.to).trim() });
  }
  return found;
}

/** Of a function or a class. */
function nameOf({ kind, text }: Piece): string | undefined {
  if (/Function|Class|Decorated/.test(kind)) return /(\w+)\s*[({:]/.exec(text.replace(/^@.*\n/gm, ""))?.[1];
  return /^(?:const |let |var )?(\w+)\s*=\s*(lambda\b|function\b|(\([^()]*\)|\w+)\s*=>)/.exec(text)?.[1];
}

/** With the comments straight above them, and the white space after them. */
function without(text: string, unwanted: Piece[]): string {
  return unwanted.reduceRight(
    (rest, { from, to }) =>
      rest.slice(0, from).replace(COMMENTS_AT_END, "") + rest.slice(to).replace(/^[ \t;]*\n+/, ""),
    text,
  );
}

/** What reads the old stage's input or prints its output, and whatever depends on that. */
function driver(all: Piece[], hasMain: boolean): Piece[] {
  const read = new Set<string>();
  const words = (text: string): string[] => text.match(/(?<![\w.])[A-Za-z_]\w*/g) ?? [];
  return all.filter((piece) => {
    const name = nameOf(piece);
    if (name || hasMain || piece.kind.includes("Comment")) return name === "main";
    if (!READS_OR_PRINTS.test(piece.text) && !words(piece.text).some((word) => read.has(word))) return false;
    const [, targets = ""] = /^(?:const |let |var )?([\w\s,[\]]+)=/.exec(piece.text) ?? [];
    for (const word of words(targets)) read.add(word);
    return true;
  });
}

export function carry(code: string, starter: string, grammar: LRLanguage): string {
  const own = `${code.replace(HEADER, "").replace(PLACE, "").trimEnd()}\n`;
  const [mine, given] = [pieces(own, grammar), pieces(starter, grammar)];
  const hasMain = given.some((piece) => nameOf(piece) === "main");
  const old = driver(mine, hasMain);
  const isGiven = ({ text, kind }: Piece): boolean =>
    !kind.includes("Comment") && (MOVES.test(text) || given.some((piece) => !nameOf(piece) && piece.text === text));
  const dropped = mine.filter((piece) => old.includes(piece) || (isGiven(piece) && piece.text !== ";"));
  const kept = mine.filter((piece) => !dropped.includes(piece));
  const carried = without(own, dropped).trim();
  if (carried === "") return starter;

  const stub = given.find(nameOf) as Piece;
  const gap = grammar.name === "python" ? "\n\n\n" : "\n\n";
  const isWritten = kept.some((piece) => nameOf(piece) === nameOf(stub));
  const before = without(starter.slice(0, stub.from), [{ ...stub, to: stub.from }]);
  let after = isWritten ? starter.slice(stub.to).trimStart() : starter.slice(before.length);
  // A local one would hide the size from the functions that read it as a global.
  if (kept.some(({ text }) => /^int [^(]*\bn\b[^(]*;/.test(text))) after = after.replace("    int n;\n", "");
  return before.replace(PLACE, "") + carried + gap + after;
}
