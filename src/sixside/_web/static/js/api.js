// Talking to the server. Tokens are kept by this browser and sent as headers, so no other site can borrow them.

export class Refusal extends Error {
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

export async function request(method, path, token, { body, headers, signal } = {}) {
  let response;
  try {
    response = await fetch(`/api${path}`, {
      method,
      signal: signal ?? AbortSignal.timeout(10000),
      body: body instanceof File ? body : body && JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    });
  } catch {
    throw new Refusal("offline", "The host's computer is not answering. Try again in a moment.");
  }
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ error: "offline", message: "The server is not answering." }));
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

export const tickets = {
  get: (place) => JSON.parse(localStorage.getItem(`seat:${place}`)),
  keep(place, ticket) {
    localStorage.setItem(`seat:${place}`, JSON.stringify(ticket));
    if (place.startsWith("join/")) localStorage.setItem("last-seat", place);
  },
  drop: (place) => localStorage.removeItem(`seat:${place}`),
};
