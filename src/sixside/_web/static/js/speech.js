// A TV can read the story aloud, in the browser's own voice.
import { seat } from "./seat.js";
import { iconButton } from "./ui.js";

const SPOKEN = ["scene", "story", "deed", "beat", "ending"];
let reading = false;

function speak(lines) {
  for (const line of lines.filter((each) => SPOKEN.includes(each.kind))) {
    // Some browsers stop in the middle of a long speech, so each sentence is one of its own.
    for (const sentence of line.text.match(/[^.!?]+[.!?"”]*/g) ?? []) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(sentence.trim()), { lang: "en-GB" }));
  }
}

/** Call it with each new view. A party that has moved on is not kept waiting for the last scene. */
export function readOn(grew) {
  if (!(reading && grew)) return;
  const fresh = seat.lines.slice(seat.freshFrom);
  if (fresh.some((line) => line.kind === "scene")) speechSynthesis.cancel();
  speak(fresh);
}

/** A browser speaks only after a tap, so this is not remembered. */
export function speechButton() {
  function change() {
    reading = !reading;
    speechSynthesis.cancel();
    if (reading) speak(seat.lines.slice(seat.view.story.scene));
  }
  return "speechSynthesis" in window && iconButton("Read the story aloud", reading ? "#volume-2" : "#volume-x", change, { "aria-pressed": reading });
}
