// Talking to the server. Tokens are kept by this browser and sent as headers, so no other site can borrow them.

import { site } from "./site.js";

export class Refusal extends Error {
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

const TIMEOUT_MS = 10000;
const NO_ANSWER = "The host's computer is not answering.";
const TOO_MANY_WINDOWS = "No answer has come. If six windows of Sixside are open in this browser, close one: it can serve no more at once.";

/** Whether this page follows its table by a stream, of which a browser allows six. Sockets are not counted. */
export const streaming = { now: false };

/** `crypto.randomUUID` needs HTTPS, which a laptop on the Wi-Fi does not have. */
export const randomId = () => Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");

function timeout() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), TIMEOUT_MS);
  return controller.signal;
}

export async function request(method, path, token, { body, headers, signal = timeout() } = {}) {
  let response;
  try {
    response = await site.fetch(`/api${path}`, {
      method,
      signal,
      body: body instanceof File ? body : body && JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    });
  } catch {
    throw new Refusal("offline", signal.aborted && streaming.now && !site.published ? TOO_MANY_WINDOWS : NO_ANSWER);
  }
  if (response.ok) return response;
  // A proxy answers for a server that is away. Asking again would not mend the server's own fault.
  const unexplained = response.status === 500 ? { error: "failed", message: "Something went wrong on the host's computer." } : { error: "offline", message: NO_ANSWER };
  const refusal = await response.json().catch(() => unexplained);
  throw new Refusal(refusal.error, refusal.message);
}

export async function ask(method, path, token, body) {
  const response = await request(method, path, token, { body });
  return response.status === 204 ? null : response.json();
}

/** The events of a stream, as [name, data]. A comment, which only shows that the line is alive, has no data. */
export async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (let unread = "", chunk; !(chunk = await reader.read()).done; ) {
      const blocks = (unread + chunk.value).split("\n\n");
      unread = blocks.pop();
      for (const block of blocks) {
        const part = (name) => block.split("\n").find((row) => row.startsWith(`${name}: `))?.slice(name.length + 2);
        yield [part("event"), JSON.parse(part("data") ?? "null")];
      }
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** For an answer that may take as long as it takes. */
export const PATIENT = new AbortController().signal;

export async function download(path, token, name, body) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await request(body ? "POST" : "GET", path, token, { body, signal: PATIENT })).blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** The host's key: from the link that the server printed, from an earlier visit, or for being at this computer. */
export async function hostKey() {
  const given = new URLSearchParams(location.hash.slice(1)).get("key");
  if (given) history.replaceState(null, "", location.pathname + location.search);
  const claim = async () => (await ask("POST", "/host-key")).key;
  for (const source of [() => given, () => localStorage.getItem("host"), claim]) {
    try {
      const key = await source();
      if (!key) continue;
      await ask("GET", "/sharing", key);
      localStorage.setItem("host", key);
      return key;
    } catch (refusal) {
      if (refusal.kind === "offline") throw refusal;
    }
  }
  return null;
}

/** A secret by which a table knows this browser again, whatever its code has become. */
export function device() {
  if (!localStorage.getItem("device")) localStorage.setItem("device", randomId());
  return localStorage.getItem("device");
}

export const tickets = {
  get: (place) => JSON.parse(localStorage.getItem(`seat:${place}`)),
  keep(place, ticket) {
    localStorage.setItem(`seat:${place}`, JSON.stringify(ticket));
    if (place.startsWith("join/")) localStorage.setItem("last-seat", place);
  },
  drop: (place) => localStorage.removeItem(`seat:${place}`),
};
