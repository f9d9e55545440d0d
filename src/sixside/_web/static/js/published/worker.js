// Sixside's Python, off the page's thread. It answers one request at a time, and stores each change before it answers.
import createPyodideModule from "../../../pyodide/pyodide.asm.js";
import { loadPyodide } from "../../../pyodide/pyodide.js";
import { storeCalled } from "./store.js";

const ROOT = new URL("../../../", import.meta.url).href;
const plainFetch = fetch;
let [host, store] = [null, null];
let revision = null;
// Whether the browser holds all that has been played.
let keeping = true;

// It counts what has come, and gives WebAssembly its type, which some hosts do not know.
self.fetch = async (address, options) => {
  const response = await plainFetch(address, options);
  if (!response.ok) throw new Error(`${address} gave ${response.status}`);
  if (!/\.(zip|wasm)$/.test(address)) return response;
  const transform = (chunk, out) => {
    postMessage({ fetched: chunk.length });
    out.enqueue(chunk);
  };
  return new Response(response.body.pipeThrough(new TransformStream({ transform })), { headers: { "Content-Type": "application/wasm" } });
};

async function start(name) {
  const archive = async (file) => (await fetch(ROOT + file)).arrayBuffer();
  const [pyodide, python, adventures] = await Promise.all([loadPyodide({ indexURL: `${ROOT}pyodide/`, createPyodideModule }), archive("python.zip"), archive("adventures.zip")]);
  pyodide.unpackArchive(python, "zip", { extractDir: pyodide.runPython("import site; site.getsitepackages()[0]") });
  pyodide.unpackArchive(adventures, "zip", { extractDir: "/shelf" });
  host = pyodide.pyimport("sixside._published.host").Host("/shelf", "/games");
  store = storeCalled(name);
}

function taken(result) {
  const plain = result.toJs();
  result.destroy();
  return plain;
}

async function catchUp() {
  // With no storage, play goes on in memory.
  const stored = await store.read(revision).catch(() => (revision === null ? { revision: 0, bytes: new Uint8Array() } : {}));
  if (!stored.bytes) return;
  // If the browser has cleared its storage, this tab still has the games, and writes them all again.
  if (stored.revision === 0 && revision) host.forgotten();
  else host.open(stored.bytes);
  ({ revision } = stored);
}

async function answer({ method, path, body }) {
  for (;;) {
    await catchUp();
    const [status, content] = taken(host.answer(method, path, body));
    const [count, changed] = taken(host.changes());
    if (changed.length === 0) return { status, content, keeping };
    const written = await store.write(revision, count, changed).catch(() => null);
    // Another tab got there first. The request is made again of what it wrote, and may now be stale.
    if (written === false) continue;
    keeping = Boolean(written);
    if (written) {
      revision += 1;
      host.stored();
    }
    return { status, content, keeping, changed: method !== "GET" };
  }
}

let turn = Promise.resolve();
self.onmessage = ({ data }) => {
  const failed = (error) => ({ failure: String(error.message ?? error).trim().split("\n").at(-1) });
  turn = turn.then(() => (data.name ? start(data.name) : answer(data)).catch(failed)).then((result) => postMessage({ id: data.id, ...result }));
};
