// Ids for requests that make a file. One is used until its answer has come, through a reload too, so a retry makes no second file.

const keyOf = (what) => `request:${what}`;

/** `what` says what is being asked for. Unlike `randomUUID`, these numbers are to be had over plain HTTP. */
export function requestId(what) {
  const id = sessionStorage.getItem(keyOf(what)) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  sessionStorage.setItem(keyOf(what), id);
  return id;
}

export const answered = (what) => sessionStorage.removeItem(keyOf(what));

/** On a slow link this page stays for a while, and another tap on it is still the same request. */
export function openMade(what, { id }) {
  addEventListener("pagehide", () => answered(what), { once: true });
  location.assign(`/workshop/${encodeURIComponent(id)}`);
}
