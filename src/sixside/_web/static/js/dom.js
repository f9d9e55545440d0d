// Pages are functions of state. Drawing changes only what differs, so typing, focus and scrolling survive it.
// Strings only ever become text nodes or attribute values: nothing here parses HTML.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);

/** `h("p.note", {id: "x"}, ...children)`. A child may be a node, text, a list of them, or nothing. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const first = rest[0];
  const props = first?.constructor === Object && !first.tag ? { ...rest.shift() } : {};
  props.class = [...classes, ...[props.class].flat()].filter(Boolean).join(" ") || null;
  return { tag: tag || "div", props, children: flatten(rest, "", new Map()) };
}

// A child is known by its key, or else by its place as written, so one that comes and goes displaces no other.
function flatten(children, path, found) {
  children.forEach((child, at) => {
    if (Array.isArray(child)) flatten(child, `${path}${at}.`, found);
    else if (child || child === 0) {
      const node = child.tag ? child : { text: String(child) };
      found.set(`${path}${node.props?.key ?? at}:${node.tag}`, node);
    }
  });
  return found;
}

function setProps(element, old, now) {
  for (const name of Object.keys({ ...old, ...now })) {
    const value = now[name];
    // A handler that happened to return false would cancel its event.
    if (name.startsWith("on")) element[name] = value ? (event) => void value(event) : null;
    else if (PROPERTIES.has(name)) {
      if (value !== undefined && element[name] !== value) element[name] = value;
    } else if (name === "key" || value === old[name]) continue;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}

function create(node, inSvg) {
  if (!node.tag) return document.createTextNode("");
  return inSvg || node.tag === "svg" ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag);
}

function patch(element, node) {
  const old = element.drawn;
  element.drawn = node;
  if (old === node) return;
  if (!node.tag) {
    if (element.data !== node.text) element.data = node.text;
    return;
  }
  const before = element.parts ?? new Map();
  element.parts = new Map();
  for (const [key, child] of before) if (!node.children.has(key)) child.remove();
  let next = element.firstChild;
  for (const [key, childNode] of node.children) {
    const child = before.get(key) ?? create(childNode, element.namespaceURI === SVG);
    element.parts.set(key, child);
    patch(child, childNode);
    if (child === next) next = next.nextSibling;
    else element.insertBefore(child, next);
  }
  setProps(element, old?.props ?? {}, node.props);
}

let page = () => null;
const afterDraw = [];

export function show(render) {
  page = render;
  redraw();
}

/** Runs after every drawing, for what a tree cannot say: focus, scrolling and opening dialogs. */
export function onDrawn(callback) {
  afterDraw.push(callback);
}

export function redraw() {
  const focused = document.activeElement;
  patch(document.getElementById("app"), h("div", page()));
  // Moving an element among its siblings drops its focus.
  if (focused?.isConnected && document.activeElement !== focused) focused.focus({ preventScroll: true });
  for (const callback of afterDraw) callback(focused);
}
