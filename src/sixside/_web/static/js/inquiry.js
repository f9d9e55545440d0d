// An answer that follows a changing question. One request is out at a time, and only the latest question is asked next.

import { PATIENT, Refusal, events, request } from "./api.js";
import { redraw } from "./dom.js";

const RETRY_MS = 1500;

/**
 * Gives a function to call while drawing, with the question as it now stands. `also` is anything else that changes the
 * answer. That function gives the last `answer`, any `problem` with this question, and whether more is `pending`.
 */
export function inquiry() {
  const state = { answer: null, problem: null, pending: false };
  let wanted = null;

  async function hear(asked) {
    const [path, token, body] = JSON.parse(asked);
    const response = await request("POST", path, token, { body, signal: PATIENT });
    if (!path.endsWith("format=stream")) return void (state.answer = await response.json());
    for await (const [name, data] of events(response)) {
      if (name === "refusal") throw new Refusal(data.error, data.message);
      Object.assign(state, { answer: data, problem: null });
      if (name === "forecast" || asked !== wanted) return;
      redraw();
    }
    throw new Refusal("offline", "The answer was cut short.");
  }

  async function follow() {
    for (let asked = null; asked !== wanted; ) {
      try {
        await hear((asked = wanted));
        state.problem = null;
      } catch (error) {
        state.problem = error.kind ? error.message : "The host's computer is not answering.";
        if (["offline", "too_many", undefined].includes(error.kind)) {
          redraw();
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
          asked = null;
        }
      }
      state.pending = asked !== wanted;
      redraw();
    }
  }

  return (path, token, body, also) => {
    const question = JSON.stringify([path, token, body, also]);
    if (question !== wanted) {
      wanted = question;
      if (!state.pending) (state.pending = true), follow();
    }
    return state;
  };
}
