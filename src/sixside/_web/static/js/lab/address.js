// A question is kept in the page's address, after the #, so that the address can be shared.

function pack(state) {
  const bytes = new TextEncoder().encode(JSON.stringify(state));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes));
}

export const addressOf = (tool, state) => `/lab/${tool}#${pack(state)}`;

/** From the address, or else from the last visit to this tool in this tab. */
export const lastAsked = (tool) => location.hash.slice(1) || sessionStorage.getItem(`lab:${tool}`);

/** The question that was last put to another tool in this tab, or an empty one. */
export function leftIn(tool) {
  const packed = sessionStorage.getItem(`lab:${tool}`);
  return packed ? unpack(packed) : {};
}

let timer;

/** Safari refuses to change an address more than a few times a second. */
export function remember(tool, state) {
  clearTimeout(timer);
  sessionStorage.setItem(`lab:${tool}`, pack(state));
  timer = setTimeout(() => location.hash === `#${pack(state)}` || history.replaceState(null, "", addressOf(tool, state)), 300);
}
