// The seat's WebSocket. What has changed in the view comes down it, and commands go up.

import { Refusal } from "./api.js";

const OPENING_MS = 5000;
const ANSWER_MS = 10000;
export const SILENCE_MS = 12000;
// The server hangs up on a message of more than 32 kB, where it would explain to a request.
const MOST_CHARACTERS = 10000;

/** The socket that is working, if any, and the command that it has yet to answer. */
let current = null;

/**
 * Calls `hear` for each message, with the whole view if that has changed. Resolves when the socket ends, with whether
 * it ever `worked`, and whether it fell `silent`. The token goes as a subprotocol, since proxies log addresses.
 */
export function followSocket(path, token, signal, hear) {
  return new Promise((resolve) => {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api${path}`, ["sixside", `token.${token}`]);
    const line = { socket, end, waiting: null };
    let view = null;
    let watchdog = setTimeout(end, OPENING_MS);
    let silent = false;

    function end() {
      clearTimeout(watchdog);
      Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
      if (current === line) current = null;
      line.waiting?.settle(null);
      resolve({ worked: view !== null, silent });
    }

    function keepWaiting() {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => {
        silent = true;
        end();
      }, SILENCE_MS);
    }

    socket.onopen = keepWaiting;
    socket.onclose = end;
    socket.onmessage = ({ data }) => {
      const { view: changes, answer } = JSON.parse(data);
      keepWaiting();
      current = line;
      if (answer && answer.request_id === line.waiting?.id) line.waiting.settle(answer);
      if (changes) view = { ...view, ...changes };
      hear(changes && view);
    };
    signal.addEventListener("abort", end);
  });
}

/** Whether it was done. If not, it may or may not have arrived, and must be sent another way. A refusal is thrown. */
export async function sendOnSocket(order) {
  const line = current;
  const text = JSON.stringify(order);
  if (!line || text.length > MOST_CHARACTERS) return false;
  const impatience = setTimeout(line.end, ANSWER_MS);
  const answer = await new Promise((settle) => {
    line.waiting = { id: order.request_id, settle };
    line.socket.send(text);
  });
  clearTimeout(impatience);
  if (answer?.refusal) throw new Refusal(answer.refusal.error, answer.refusal.message);
  return answer !== null;
}
