// Keeping a screen that nobody touches, such as the TV's, from going dark.

let begun = false;

/** The browser gives the lock up whenever the page is hidden. It may refuse one, as when the battery is low. */
function holdLock() {
  const ask = () => document.hidden || navigator.wakeLock.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}

/** Browsers stay awake for live video, as for a call. Chromium wants it large and within the window. */
function playVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, srcObject: canvas.captureStream() });
  video.setAttribute("aria-hidden", "true");
  Object.assign(video.style, { position: "fixed", inset: "0", width: "100%", height: "100%", zIndex: "-1", opacity: "0" });
  document.body.append(video);
  setInterval(() => {
    pen.fillRect(0, 0, 2, 2);
    if (video.paused) video.play().catch(() => {});
  }, 1000);
}

/** It can be called at every drawing. A page has no `wakeLock` at a plain HTTP address on the local network. */
export function stayAwake() {
  if (begun) return;
  begun = true;
  if (navigator.wakeLock) holdLock();
  else playVideo();
}
