// The script of the pages that `explain --html` and `check --html` write.

import { type Player, startPlayers } from "./player.ts";

const players = startPlayers(document);

/** How much of its board, or of its trees, is in view, from 0 to 1. */
function shareInView({ root }: Player): number {
  const { top, bottom, height } = (root.querySelector(".current .stage, .trees") as Element).getBoundingClientRect();
  return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
}

// Keys go to the replay that has the focus, unless most of its board is out of sight. Then they go to the one most in view.
addEventListener(
  "keydown",
  (event) => {
    if (players.some((player) => player.root.contains(document.activeElement) && shareInView(player) > 0.5)) return;
    event.stopPropagation();
    const [best] = players.toSorted((one, other) => shareInView(other) - shareInView(one));
    if (best && shareInView(best) > 0) best.press(event);
  },
  { capture: true },
);
