// The open scene as a player's phone would show it, and a story's lines as the table shows them.
import { h } from "../dom.js";
import { icon, toggle } from "../ui.js";

export function toldLine({ kind, text, tone, proof, picture }, props) {
  const headed = ["scene", "ending"].includes(kind);
  const content = picture ? h("span.picture", h("img", { src: `data:image/jpeg;base64,${picture.data}`, alt: picture.about })) : headed ? h("h2", text) : h("p", text, proof && h("span.working", proof));
  return h("div.line", { class: [`is-${kind}`, tone], ...props }, content);
}

const offer = ({ label, about, chance, locked }) => h("div.deed", { class: locked && "watching" }, locked && icon("#lock"), h("span.words", h("span.name", label), about && h("span.hint", about)), chance && h("span.odds", h("b", chance)));

/** `given` is the set of what the scene asks about that is to be true. */
export function phonePane(scene, asked, given) {
  if (!scene) return h("p.hint", "Open a scene to see it as players will.");
  const { answer, problem } = asked;
  const screen = answer && [h("div.page", answer.lines.map((line) => toldLine(line))), h("div.deeds", answer.asks_an_answer && h("div.deed.watching", "Your answer…"), answer.offered.map(offer))];
  const fact = (each) => toggle(each.replaceAll("-", " "), given.has(each), (on) => (on ? given.add(each) : given.delete(each)));
  return [h("div.phone", { role: "group", "aria-label": "A player's phone", tabindex: 0 }, problem ? h("p.hint", problem) : screen), scene.asks.length > 0 && h("fieldset", h("legend.label", "Show it as if"), scene.asks.map(fact))];
}
