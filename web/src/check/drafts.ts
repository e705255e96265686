// The list of the code of other tabs and of earlier visits.

import { byId, make } from "../page/dom.ts";
import { deleteDrafts, draftKeys, type Saved, saved } from "../page/saved.ts";
import { button } from "../page/widgets.ts";
import { inEachLang, say } from "../page/words.ts";

export function listDrafts(ownCode: string, onOpen: (draft: Partial<Saved>) => void): void {
  const drafts = new Map(draftKeys().map((key) => [saved(key).code ?? "", saved(key)]));
  const others = [...drafts].filter(([code]) => code.trim() !== "" && code !== ownCode);
  const items = others.map(([code, draft]) => {
    const open = button("web-open-draft", () => onOpen(draft));
    const remove = button("web-delete-draft", () => {
      if (confirm(say(make("p"), "web-delete-sure").textContent)) deleteDrafts(code);
      listDrafts(ownCode, onOpen);
    });
    const when = make("span", { className: "hint" });
    inEachLang(when, (lang) => when.replaceChildren(draft.time ? new Date(draft.time).toLocaleString(lang) : ""));
    return make("li", {}, make("pre", { tabIndex: 0 }, code), make("p", { className: "actions" }, open, remove, when));
  });
  byId("drafts").hidden = items.length === 0;
  byId("draft-list").replaceChildren(...items);
}
