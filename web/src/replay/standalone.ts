// The script of the pages that `explain --html` and `check --html` write.

import { type Player, startPlayers } from "./player.ts";

const players = startPlayers(document);

function heightInView({ root }: Player): number {
  const { top, bottom } = root.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

// Keys go to the replay that has the focus, unless it is out of sight. Otherwise they go to the one most in view.
addEventListener(
  "keydown",
  (event) => {
    const visible = players.filter((player) => heightInView(player) > 0);
    if (visible.some(({ root }) => root.contains(document.activeElement))) return;
    event.stopPropagation();
    visible.sort((one, other) => heightInView(other) - heightInView(one))[0]?.press(event);
  },
  { capture: true },
);
