// What stands in for the server: requests go to the worker, and a table's stream is made here from its views.
const PING_MS = 5000;
const encoder = new TextEncoder();

/** `progress` is given the bytes that have come so far. `keeping` is whether the browser holds all that was played. */
export async function startBackend(name, progress) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const [waiting, streams] = [new Map(), new Set()];
  const backend = { keeping: true, fetch: null };
  const otherTabs = new BroadcastChannel(name);
  let [asked, fetched] = [0, 0];

  worker.onmessage = ({ data }) => {
    if (data.fetched) {
      fetched += data.fetched;
      return progress(fetched);
    }
    waiting.get(data.id)(data);
    waiting.delete(data.id);
  };
  worker.onerror = ({ message }) => {
    for (const resolve of waiting.values()) resolve({ failure: message ?? "Part of it could not be fetched." });
  };
  const tell = (message) =>
    new Promise((resolve) => {
      asked += 1;
      waiting.set(asked, resolve);
      worker.postMessage({ id: asked, ...message });
    });
  const wake = () => {
    for (const look of streams) look();
  };
  otherTabs.onmessage = wake;

  async function ask(method, path, body) {
    const { status, content, keeping, changed, failure } = await tell({ method, path, body: new Uint8Array(await new Blob([body ?? ""]).arrayBuffer()) });
    if (failure) return new Response(JSON.stringify({ error: "failed", message: `Something went wrong: ${failure}` }), { status: 500 });
    backend.keeping = keeping;
    if (changed) {
      wake();
      otherTabs.postMessage("changed");
    }
    return new Response(content, { status });
  }

  async function stream(path, signal) {
    const [address, asked] = path.replace("/stream", "/view").split("?");
    let query = asked;
    async function view() {
      const response = await ask("GET", `${address}?${query}`);
      if (!response.ok) return response;
      const text = await response.text();
      const { start, lines, edition } = JSON.parse(text).story;
      query = new URLSearchParams({ after: start + lines.length, edition });
      return `event: view\ndata: ${text}\n\n`;
    }

    const first = await view();
    if (first instanceof Response) return first;
    const { readable, writable } = new TransformStream();
    const out = writable.getWriter();
    const send = (text) => out.write(encoder.encode(text)).catch(end);
    const ping = setInterval(() => send(": still here\n\n"), PING_MS);
    let latest = send(first);
    function look() {
      latest = latest.then(view).then((event) => (event instanceof Response ? end() : send(event)));
    }
    function end() {
      clearInterval(ping);
      streams.delete(look);
      out.abort().catch(() => null);
    }
    streams.add(look);
    signal.addEventListener("abort", end);
    if (signal.aborted) end();
    // A move may have been made while the first view was on its way.
    look();
    return new Response(readable);
  }

  const { failure } = await tell({ name });
  if (failure) throw new Error(failure);
  backend.fetch = (address, { method, body, signal }) => {
    const path = address.slice("/api/".length);
    return /^games\/\d+\/stream\?/.test(path) ? stream(path, signal) : ask(method, path, body);
  };
  return backend;
}
