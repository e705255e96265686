import "./site.css";
import "./lesson/lesson.css";
import { CheckScreen } from "./check/screen.ts";
import { LessonScreen } from "./lesson/screen.ts";
import { byId } from "./page/dom.ts";
import { keepForOffline } from "./page/packs.ts";
import { save, saved } from "./page/saved.ts";
import { sayLabels, switchLang } from "./page/words.ts";
import { SolveScreen } from "./solve/screen.ts";

function startTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = (): string => (system.matches ? "dark" : "light");
  const apply = (theme: string): void => {
    dataset.theme = theme;
    byId("theme").ariaPressed = String(theme === "dark");
  };
  system.addEventListener("change", () => apply(saved().theme || systemTheme()));
  byId("theme").addEventListener("click", () => {
    const theme = dataset.theme === "dark" ? "light" : "dark";
    // Back at the system's theme, the page follows the system again.
    save({ theme: theme === systemTheme() ? "" : theme });
    apply(theme);
  });
  apply(saved().theme || systemTheme());
}

sayLabels();
startTheme();
byId("lang").addEventListener("click", switchLang);
const check = new CheckScreen();
const lesson = new LessonScreen();
const solve = new SolveScreen();
byId("play-sample").addEventListener("click", () => solve.showView("hand"));

function route(): void {
  const screens = ["problem", "check", "solve", "lesson"];
  const job = screens.find((name) => location.hash.startsWith(`#${name}`)) ?? "check";
  if (byId(`${job}-screen`).hidden) scrollTo(0, 0);
  for (const name of screens) {
    byId(`${name}-screen`).hidden = name !== job;
    byId(`${name}-tab`).ariaCurrent = name === job ? "page" : null;
  }
  if (job === "check") check.follow(location.hash);
  if (job === "solve") solve.open(location.hash);
  if (job === "lesson") lesson.count();
}

addEventListener("hashchange", route);
route();

// After the first screen has had the connection to itself. Plain HTTP has no service workers, and works without.
setTimeout(() => keepForOffline().catch(() => {}), 3000);
