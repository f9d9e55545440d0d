// The adventure's scenes, enemies, items and skills, fetched once.

import { h } from "../dom.js";
import { get } from "../seat.js";
import { notes } from "../ui.js";

let book = null;

export async function theBook() {
  return (book ??= await get("/book"));
}

export const brief = ({ title, details }) => h("details.brief", { key: title }, h("summary", title), notes(details));

export const secrets = (page) => [
  page.notes && h("p.secret-note", page.notes),
  page.hint && h("p.hint", h("b", "If they are stuck: "), page.hint),
];
