// Sending what a dialog is for.

import { send } from "../seat.js";
import { closeSheet } from "../ui.js";

/** The dialog stays open if the command is refused. */
export async function sendAndClose(command) {
  await send(command);
  closeSheet();
}
