// Choosing what to print, and on which paper.

import { ask, download, hostKey } from "./api.js";
import { h, redraw } from "./dom.js";
import { houseRuleField, onlyRules } from "./house.js";
import { seat } from "./seat.js";
import { availableHeroes, packField, settlePack } from "./setup.js";
import { bind, closeSheet, field, form, medal, openSheet, radios, select, submit, toggle } from "./ui.js";

const PAPERS = [{ value: "a4", label: "A4" }, { value: "letter", label: "Letter" }];
const LETTER_COUNTRIES = ["US", "CA", "MX", "PH", "CL", "CO", "VE"];
const KINDS = {
  adventure: ["The GM's booklet", "The map, every scene and the enemies. Full of secrets."],
  heroes: ["Hero sheets", "A page for each hero."],
  blank: ["A blank sheet", "To make a hero with a pencil."],
  rules: ["The rules", "All on one page."],
  spells: ["Spell cards", "Ten to a page, to cut out."],
};
const RULES = { d6: "One die (d6)", "2d6": "Two dice (2d6)" };

const kind = (value, [label, about] = KINDS[value]) => ({ value, label, about });
const usualPaper = () => localStorage.getItem("paper") ?? (LETTER_COUNTRIES.includes(navigator.language.split("-").at(-1)) ? "letter" : "a4");

/** `fields` draws what else there is to choose, and `save` fetches the PDF for the finished order. */
function openOrder(title, order, kinds, fields, save) {
  Object.assign(order, { paper: usualPaper(), abilities: false });
  let busy = false;
  let shown = null;
  async function make() {
    localStorage.setItem("paper", order.paper);
    busy = true;
    redraw();
    try {
      await save();
    } finally {
      busy = false;
    }
    // By now another dialog may have taken this one's place.
    if (document.querySelector("dialog form")?.drawn === shown) closeSheet();
  }
  const render = () =>
    (shown = form(
      ".stack",
      make,
      kinds.length > 1 && radios("What to print", order, "what", kinds, { look: "cards pairs" }),
      order.what === "spells" && toggle("Add the classes' abilities", order.abilities, (on) => (order.abilities = on)),
      fields(),
      radios("Paper", order, "paper", PAPERS, { look: "pills" }),
      h("div.buttons.pinned", submit(busy ? "Making the PDF…" : "Download the PDF", { icon: "#printer", off: busy || (order.what === "heroes" && !order.heroes.length) })),
    ));
  openSheet(title, render, "wide");
}

function heroPicker(order, sheets) {
  const option = (sheet) => {
    const { name, hero_class, level } = sheet;
    const checked = order.heroes.includes(name);
    const pick = () => (order.heroes = checked ? order.heroes.filter((other) => other !== name) : [...order.heroes, name]);
    return h("label.option", { key: name }, h("input", bind({ checked }, "checked", pick)), medal(sheet), h("span.words", h("span.name", name), h("span.hint", `Level ${level} ${hero_class}`)));
  };
  return order.what === "heroes" && (sheets.length > 1 || !order.heroes.length) && h("fieldset", h("legend.label", "Whose sheets?"), h("div.options.cards.pairs", sheets.map(option)));
}

const fileName = (order, adventure) => `sixside-${{ adventure, heroes: order.heroes.length === 1 ? order.heroes[0] : "heroes" }[order.what] ?? order.what}.pdf`;

async function openForTheHost(catalogue, adventure) {
  const key = await hostKey();
  catalogue ??= await ask("GET", "/catalogue", key);
  const roster = adventure ? [] : await ask("GET", "/roster", key);
  const sheets = (pack) => availableHeroes(catalogue, roster, pack);
  const order = { what: "adventure", adventure: adventure ?? catalogue.adventures[0].id, rules: "d6", heroes: (roster.length ? [] : sheets()).map((hero) => hero.name) };
  const house = {};
  const applying = () => catalogue.rules[order.rules];

  function whose() {
    order.heroes = order.heroes.filter((name) => sheets(order.pack).some((hero) => hero.name === name));
    return heroPicker(order, sheets(order.pack));
  }

  const fields = () => [
    packField(catalogue, order, settlePack(catalogue, order, order.what === "adventure" && order.adventure)),
    whose(),
    h(
      "div.fields",
      !adventure && order.what === "adventure" && field("Adventure", select(bind(order, "adventure"), catalogue.adventures.map((each) => [each.id, each.title]))),
      field("Rules", select(bind(order, "rules"), Object.keys(catalogue.rules).map((name) => [name, RULES[name] ?? name]))),
    ),
    h("details", h("summary", "House rules"), h("div.fields", applying().map((name) => houseRuleField(catalogue.house_rules, house, name)))),
  ];
  const save = () => download("/print", key, fileName(order, order.adventure), { ...order, house: onlyRules(house, applying()) });
  const title = adventure ? `Print ${catalogue.adventures.find((each) => each.id === adventure)?.title ?? "the adventure"}` : "Print";
  openOrder(title, order, adventure ? [] : Object.keys(KINDS).map((value) => kind(value)), fields, save);
}

/** For the host: anything that can be printed. */
export const openPrinting = (catalogue) => openForTheHost(catalogue, null);

/** For the host: the booklet of the adventure with this id, as its file is now. */
export const printAdventure = (id) => openForTheHost(null, id);

/** At a table: what this seat may print, under the table's rules. It starts on `hero`'s sheet, if one is named. */
export function printAtTheTable(hero) {
  const { party, host, gm } = seat.view;
  const sheets = party.filter((each) => host || each.yours).map((each) => each.sheet);
  const order = { what: hero ? "heroes" : gm ? "adventure" : "rules", heroes: hero ? [hero] : sheets.map((sheet) => sheet.name) };
  // A host who is playing is not shown the way to the secrets.
  const kinds = [gm && kind("adventure"), sheets.length > 0 && kind("heroes", [sheets.length > 1 ? "Hero sheets" : "Hero sheet", "As things stand now."]), kind("rules"), kind("spells")];
  const save = () => download(`/games/${seat.game}/print`, seat.token, fileName(order, "booklet"), order);
  openOrder("Print", order, kinds.filter(Boolean), () => heroPicker(order, sheets), save);
}
