// A page's Markdown, which the server has made into a tree.
import { h } from "../dom.js";
import { attempt } from "../ui.js";

// A page's own title is the heading above these.
const HEADINGS = { h1: "h4", h2: "h4", h3: "h4", h4: "h5", h6: "h5" };

/** `open` is given the id of a page whose link is followed. */
export function prose(parts, open) {
  function node({ tag, text, parts: inner, page, address }) {
    if (!tag) return text;
    if (page) return h("button.page-link", { type: "button", onclick: () => attempt(() => open(page)) }, text);
    if (address) return h("a", { href: address, target: "_blank", rel: "noopener noreferrer" }, inner.map(node));
    return h(HEADINGS[tag] ?? tag, text, inner.map(node));
  }
  return parts.length > 0 && h("div.markdown", parts.map(node));
}
