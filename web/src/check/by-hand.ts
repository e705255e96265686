// For a solution that cannot run here: boards to run it on by hand, and the way to install the program.

import { make } from "../page/dom.ts";
import { library } from "../page/library.ts";
import { button, copyButton, errorNotice } from "../page/widgets.ts";
import { say } from "../page/words.ts";
import type { Sample } from "../workers/solver.ts";
import type { Problem } from "./path.ts";

const AT_A_TIME = 12;

function card(sample: Sample, isSamsung: boolean): HTMLElement {
  const [text, answer] = isSamsung
    ? [`1\n${sample.text}`, `#1 ${sample.answer}`]
    : [sample.text, String(sample.answer)];
  return make(
    "li",
    {},
    make("pre", { tabIndex: 0 }, text),
    say(make("p"), "web-right-output", { answer }),
    copyButton("web-copy", () => text),
  );
}

async function fill(list: HTMLElement, moves: number, isSamsung: boolean): Promise<void> {
  const waiting = say(make("p", { className: "hint" }), "web-making-boards");
  list.after(waiting);
  try {
    const samples = await library.use((api, files) => api.samples(files, moves));
    const more = button("web-more-boards", () => {
      const cards = samples.splice(0, AT_A_TIME).map((sample) => card(sample, isSamsung));
      const isFirst = list.childElementCount === 0;
      list.append(...cards);
      if (!isFirst) cards[0].querySelector("button")?.focus();
      more.hidden = samples.length === 0;
    });
    waiting.replaceWith(more);
    more.click();
  } catch (error) {
    waiting.replaceWith(errorNotice(error));
  }
}

export function byHand({ stage, moves, isSamsung }: Problem & { isSamsung: boolean }, file: string): HTMLElement {
  const flags = [stage !== "search" && `--stage ${stage}`, moves !== 5 && `-k ${moves}`, isSamsung && "--samsung"];
  const commands = `cargo install --locked --path .\nmaxtile check ${[...flags.filter(Boolean), file].join(" ")}`;
  const section = make(
    "section",
    { className: "by-hand" },
    say(make("h2"), "web-install-title"),
    say(make("p"), "web-install"),
    make("pre", { tabIndex: 0 }, commands),
  );
  if (stage !== "search") return section;
  const list = make("ol", { className: "samples" });
  section.append(say(make("h2"), "web-by-hand-title"), say(make("p"), "web-by-hand"), list);
  fill(list, moves, isSamsung);
  return section;
}
