// Makes a JavaScript solution ready for its sandbox, which runs CommonJS.

import { type ImportDeclaration, type Node, parse, type Program as Tree } from "acorn";

/** The same on the same lines, with `require`. */
function asRequire({ source, specifiers, start, end }: ImportDeclaration, text: string): string {
  const module = `require(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    const { local } = specifier;
    if (specifier.type !== "ImportSpecifier") return `const ${local.name} = ${module};`;
    return `const { ${text.slice(specifier.imported.start, specifier.imported.end)}: ${local.name} } = ${module};`;
  });
  return bindings.join("") + text.slice(start, end).replace(/[^\n]/g, "");
}

/** `import.meta` and `import()` become uses of a function of the sandbox. Its name is as long, so that places stay. */
function renameImport(text: string, node: unknown): string {
  if (typeof node !== "object" || node === null) return text;
  const { type, start } = node as Node;
  const isImport = type === "ImportExpression" || (type === "MetaProperty" && text.startsWith("import", start));
  return Object.values(node).reduce(renameImport, isImport ? `${text.slice(0, start)}$${text.slice(start + 1)}` : text);
}

function fromModule(tree: Tree, text: string): string {
  const edited = tree.body.reduceRight((edited, node) => {
    const replace = (end: number, by: string): string => edited.slice(0, node.start) + by + edited.slice(end);
    if (node.type === "ImportDeclaration") return replace(node.end, asRequire(node, text));
    if (node.type === "ExportDefaultDeclaration") return replace(node.declaration.start, "");
    if (node.type === "ExportNamedDeclaration") return replace(node.declaration?.start ?? node.end, "");
    return edited;
  }, text);
  return `"use strict";return (async () => {${edited}\n})()`;
}

/** Like Node.js, it takes a source as a module if that is the only way to read it. */
export function prepareScript(name: string, source: string): { code?: string; output: string } {
  const text = source.replace(/^#!/, "//");
  const errors: (SyntaxError & { pos: number; loc: { line: number; column: number } })[] = [];
  for (const sourceType of ["commonjs", "module"] as const) {
    try {
      const tree = parse(text, { ecmaVersion: "latest", sourceType });
      const renamed = renameImport(text, tree);
      return { code: sourceType === "module" ? fromModule(tree, renamed) : renamed, output: "" };
    } catch (error) {
      errors.push(error as (typeof errors)[number]);
    }
  }
  // The reading that got further is the one that was meant.
  const [{ message, loc }] = errors.sort((one, other) => other.pos - one.pos);
  const quoted = `${text.split("\n")[loc.line - 1]}\n${" ".repeat(loc.column)}^`;
  return { output: `${name}:${loc.line}\n${quoted}\n\nSyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}` };
}
