// The story, and keeping the reader's place in it.

import { h, onDrawn, redraw } from "./dom.js";
import { cover, picture } from "./pictures.js";
import { seat, seatPlace } from "./seat.js";
import { button, die, icon } from "./ui.js";

const ICONS = { lesson: "#lightbulb", secret: "#lock", talk: "#message-circle" };
const STAGGER_MS = 140;
const LONGEST_STAGGER_MS = 1400;
const MUCH_TO_READ = 160;
const drawn = new WeakMap();
let whole = false;

function content(line) {
  if (line.picture) return picture(line.picture, seatPlace());
  if (line.kind === "scene") return h("h2", line.text);
  if (line.kind === "ending") return h("h2", icon(line.tone === "good" ? "#star" : "#moon"), line.text);
  const faces = line.dice.map((each) => `${each.face}${each.kept ? "" : " (dropped)"}`).join(", ");
  const dice = line.dice.length > 0 && h("span.dice", { role: "img", "aria-label": `Rolled ${faces}` }, line.dice.map((each) => die(each.face, !each.kept && "dropped")));
  if (line.folded && dice) return h("div.folded", h("p", line.text), h("details", h("summary", "The dice"), dice, h("span.working", line.working)));
  return [dice || (ICONS[line.kind] && icon(ICONS[line.kind])), h("p", line.text, line.working && h("span.working", line.working))];
}

export function lineNode(line, number) {
  const undone = seat.view.story.undone.includes(number);
  // A picture is drawn again when it has come.
  if (drawn.get(line)?.undone !== undone || line.picture) {
    const fresh = !drawn.has(line) && number >= seat.freshFrom;
    const delay = `${Math.min((number - seat.freshFrom) * STAGGER_MS, LONGEST_STAGGER_MS)}ms`;
    const props = { key: number, class: [`is-${line.kind}`, line.tone, fresh && "fresh", undone && "undone"], "data-line": number, "--delay": fresh ? delay : "0s" };
    drawn.set(line, { undone, node: h("div.line", props, undone && h("span.unseen", "Undone: "), content(line)) });
  }
  return drawn.get(line).node;
}

/** `wanted` picks the lines to show. */
export function storyPane(wanted) {
  const from = whole ? 0 : seat.view.story.scene;
  const earlier = !seat.view.you.watcher && (whole || from > 0);
  return h(
    "section.story",
    { id: "story", "aria-label": "The story", tabindex: 0 },
    h(
      "div.page",
      earlier && button(whole ? "Just this scene" : "The story so far", () => (whole = !whole), { look: "small earlier", icon: "#scroll-text" }),
      seat.lines.findIndex((line) => line.kind === "scene") >= from && [cover(seat.view.mood), seat.view.author && h("p.hint.byline", `An adventure by ${seat.view.author}`)],
      seat.lines.flatMap((line, number) => (number >= from && wanted(line) ? [lineNode(line, number)] : [])),
    ),
  );
}

/** Whether the latest lines need more of a phone's screen than a fight can spare. */
export function hasMuchToRead() {
  const prose = seat.lines.slice(seat.freshFrom).filter((line) => ["story", "lesson"].includes(line.kind));
  return prose.reduce((sum, line) => sum + line.text.length, 0) > MUCH_TO_READ;
}

// On a phone the story and the choices scroll together; on a laptop the story scrolls alone.
const scroller = () => ["story", "stage"].map((id) => document.getElementById(id)).find((each) => each && getComputedStyle(each).overflowY === "auto");
const topWithin = (element, pane) => element.getBoundingClientRect().top - pane.getBoundingClientRect().top + pane.scrollTop;

/** Draws a new view. It follows the story, unless the reader is typing, is shopping or has not yet read to the end. */
export function drawAndFollow(before, grew) {
  const pane = scroller();
  const lastLine = pane && [...pane.querySelectorAll(".line")].at(-1);
  const reading = !seat.justActed() && !seat.view.you.watcher && before?.story.scene === seat.view.story.scene && lastLine && topWithin(lastLine, pane) > pane.scrollTop + pane.clientHeight;
  const shopping = seat.justActed() && seat.lines.at(-1)?.kind === "deed" && before?.story.scene === seat.view.story.scene;
  const typing = [...(pane?.querySelectorAll("input:focus, textarea:focus") ?? [])].find((each) => each.value) ?? (shopping ? pane?.querySelector(".drawer[open]") : null);
  const anchor = typing?.getBoundingClientRect().top ?? null;
  redraw();
  const now = scroller();
  if (!now) return;
  if (pane && now !== pane) follow(now, true);
  else if (anchor !== null && typing.isConnected) now.scrollBy({ top: typing.getBoundingClientRect().top - anchor, behavior: "instant" });
  else if ((grew && !reading) || !pane || before.story.edition !== seat.view.story.edition) follow(now, !grew || before.story.scene !== seat.view.story.scene);
}

/** Go as far down as possible without passing the first line that is new. */
function follow(pane, atOnce) {
  const lines = [...pane.querySelectorAll(".line")];
  const unread = lines.find((line) => line.dataset.line >= seat.freshFrom);
  if (!unread && !atOnce) return;
  const recent = seat.view.fight ? lines.at(-4) : lines[0];
  const first = unread ?? recent;
  const top = seat.view.you.watcher && seat.view.fight ? pane.scrollHeight : first && first !== lines[0] ? topWithin(first, pane) - 16 : 0;
  pane.scrollTo({ top, behavior: atOnce ? "instant" : "auto" });
}

// A button that has done its work may vanish. Keyboard and screen reader then carry on from the prompt.
onDrawn((focused) => {
  if (focused && !focused.isConnected && document.activeElement === document.body) {
    (document.querySelector("dialog h2") ?? document.getElementById("prompt"))?.focus({ preventScroll: true });
  }
});
