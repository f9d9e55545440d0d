// The database's pieces in IndexedDB, with a count of its changes. A tab can write only over the count that it last saw.
const PIECES = "pieces";
const ABOUT = "about";

const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const finished = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

export function storeCalled(name) {
  let opening = null;

  /** A phone may close it while the page is in the background. */
  async function pieces(mode) {
    for (let tries = 2; ; tries--) {
      try {
        opening ??= answerTo(Object.assign(indexedDB.open(name, 1), { onupgradeneeded: ({ target }) => target.result.createObjectStore(PIECES) }));
        return (await opening).transaction(PIECES, mode, { durability: "strict" }).objectStore(PIECES);
      } catch (error) {
        opening = null;
        if (tries === 1) throw error;
      }
    }
  }

  const revisionIn = async (store) => (await answerTo(store.get(ABOUT)))?.revision ?? 0;

  /** The revision, and the whole database unless that is the one that is `known`. */
  async function read(known) {
    const store = await pieces("readonly");
    const revision = await revisionIn(store);
    if (revision === known) return { revision };
    const all = await answerTo(store.getAll(IDBKeyRange.bound(0, Infinity)));
    return { revision, bytes: new Uint8Array(await new Blob(all).arrayBuffer()) };
  }

  /** Gives false, and writes nothing, if another tab has written since that `revision`. */
  async function write(revision, count, changed) {
    const store = await pieces("readwrite");
    if ((await revisionIn(store)) !== revision) return false;
    for (const [number, bytes] of changed) store.put(bytes, number);
    store.delete(IDBKeyRange.bound(count, Infinity));
    store.put({ revision: revision + 1 }, ABOUT);
    await finished(store.transaction);
    return true;
  }

  return { read, write };
}
