// Shows the trees of `templates/tree.html` growing. In each step, each search makes the next of its drawn boards.

import type { Scene } from "./player.ts";

const STEP_MS = 600;

const numberOf = (node: HTMLElement): number => Number(node.dataset.number);

class Tree {
  private readonly nodes: HTMLElement[];
  /** One node for each board, in the order in which they are made. */
  readonly order: HTMLElement[];

  constructor(private readonly root: HTMLElement) {
    this.nodes = [...root.querySelectorAll<HTMLElement>(".node")];
    const distinct = new Map(this.nodes.map((node) => [numberOf(node), node]));
    this.order = [...distinct.values()].sort((one, other) => numberOf(one) - numberOf(other));
  }

  /** Past its last board, the tree stands whole. Returns what is said of it. */
  show(step: number): string {
    const newest: HTMLElement | undefined = this.order[step];
    const made = newest ? numberOf(newest) : Number.POSITIVE_INFINITY;
    const isHeld = (node: HTMLElement): boolean =>
      this.root.matches(".dfs")
        ? Boolean(newest?.dataset.moves?.startsWith(node.dataset.moves ?? ""))
        : !node.matches(".repeat");
    for (const node of this.nodes) {
      node.classList.toggle("unmade", numberOf(node) > made);
      node.classList.toggle("newest", numberOf(node) === made);
      node.classList.toggle("released", Boolean(newest) && numberOf(node) < made && !isHeld(node));
    }
    const status = (newest ?? this.root).dataset.status ?? "";
    this.root.querySelector(".status")?.replaceChildren(status);
    return `${this.root.querySelector("h3")?.textContent}: ${status}`;
  }
}

export function growingTrees(root: HTMLElement): Scene {
  const trees = [...root.querySelectorAll<HTMLElement>(".tree")].map((tree) => new Tree(tree));
  const last = Math.max(...trees.map((tree) => tree.order.length));
  return { last, opening: last, delay: STEP_MS, show: (step) => trees.map((tree) => tree.show(step)).join(" ") };
}
