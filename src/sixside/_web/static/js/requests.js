// Ids for requests that make something. One is used until its answer has come, through a reload too, so a retry makes no second.

import { randomId } from "./api.js";
import { site } from "./site.js";

const keyOf = (what) => `request:${what}`;

/** `what` says what is being asked for. */
export function requestId(what) {
  const id = sessionStorage.getItem(keyOf(what)) ?? randomId();
  sessionStorage.setItem(keyOf(what), id);
  return id;
}

export const answered = (what) => sessionStorage.removeItem(keyOf(what));

/** On a slow link this page stays for a while, and another tap on it is still the same request. */
export function goToMade(what, address) {
  for (const leaving of ["pagehide", "leaving"]) addEventListener(leaving, () => answered(what), { once: true });
  site.go(address);
}

export const openMade = (what, { id }) => goToMade(what, `/workshop/${encodeURIComponent(id)}`);
