// Runs before anything else on a published site.
// In a frame, a browser may refuse a page its storage. The pages then have one that lasts as long as they do.
for (const name of ["localStorage", "sessionStorage"]) {
  try {
    window[name].getItem("theme");
  } catch {
    const held = new Map();
    const value = { getItem: (key) => held.get(key) ?? null, setItem: (key, text) => held.set(key, String(text)), removeItem: (key) => held.delete(key) };
    Object.defineProperty(window, name, { value });
  }
}

// A browser runs no module from a file, so nothing else would say this.
if (location.protocol === "file:") {
  addEventListener("DOMContentLoaded", () => {
    document.getElementById("waiting").textContent = "This is a web site, and works only from a web host. To try it here, run “python3 -m http.server” in its folder.";
  });
}
