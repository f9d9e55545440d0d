// The adventure's scenes, enemies, items and skills, fetched again only if the adventure may have changed.

import { h } from "../dom.js";
import { get, seat } from "../seat.js";
import { notes } from "../ui.js";

let book = null;
let edition = null;

export async function theBook() {
  const wanted = seat.view.host.book_edition;
  if (edition !== wanted) [book, edition] = [await get("/book"), wanted];
  return book;
}

export const brief = ({ title, details }) => h("details.brief", { key: title }, h("summary", title), notes(details));

export const secrets = (page) => [
  page.notes && h("p.secret-note", page.notes),
  page.hint && h("p.hint", h("b", "If they are stuck: "), page.hint),
];
