// What can be typed where the cursor stands: the keys that fit there, or the words and names that a key takes.
import { slug } from "./values.js";

const KEY_LINE = /^( *(?:- +)*)([^\s#'"{[][^:#]*):(?= |$)(.*)/;
const VERBS = { flag: "", item: "has ", scene: "visited ", deed: "did " };

/** The keys that lead to a line, by its indent. It gives none inside long text. */
function keysAbove(text, line, column) {
  const keys = [];
  let indent = column;
  for (let number = line - 1; number > 0 && indent > 0; number--) {
    const found = KEY_LINE.exec(text.line(number).text);
    if (!found || found[1].length >= indent) continue;
    if (/^ *[>|]/.test(found[3])) return null;
    keys.unshift(found[2]);
    indent = found[1].length;
  }
  return keys;
}

/** The keys of the brackets that are open, and the key whose value is being typed, if one is. */
function keysBefore(typed) {
  const open = [null];
  for (const [token, key] of typed.replace(/'[^']*'|"[^"]*"/g, "").matchAll(/([^\s{}[\],:][^{}[\],:]*): |[{},]/g)) {
    if (key && open.at(-1) === null) open[open.length - 1] = key;
    else if (token === "{") open.push(null);
    else if (token === "}" && open.length > 1) open.pop();
    else if (token === "," && open.length > 1) open[open.length - 1] = null;
  }
  return { keys: open.filter(Boolean), inValue: open.at(-1) !== null };
}

const unlisted = (shape) => (shape?.kind === "list" ? shape.of : shape);

function shapeAt(parts, root, keys) {
  let shape = { kind: "part", part: root };
  for (const typed of keys) {
    const field = parts[shape?.part]?.find(({ key }) => slug(key) === slug(typed));
    const isRow = shape?.part === "Table" && !field;
    shape = unlisted(isRow ? { kind: "part", part: "Outcome" } : shape?.kind === "map" ? shape.of : field?.shape);
  }
  return shape;
}

function optionsFor(shape, inValue, { parts, doc }) {
  const named = (kind, before = "") => (doc.names[kind] ?? []).map(({ id, title }) => ({ label: before + id, detail: slug(title) === slug(id) ? "" : title }));
  const words = (list) => list.map((label) => ({ label }));
  if (shape.kind === "part" && !inValue) return parts[shape.part].map(({ key, label, hint }) => ({ label: key, apply: `${key}: `, detail: label, info: hint || undefined }));
  if (shape.kind === "condition") return Object.entries(VERBS).flatMap(([kind, verb]) => named(kind, verb));
  if (shape.kind === "switch") return words(["yes", "no"]);
  if (shape.part === "Roll") return [...named("skill"), ...named("attribute"), ...words(["easy", "hard", "very hard", "alone"])];
  return shape.part === "Group" ? named("enemy") : [...words(shape.words ?? []), ...named(shape.names)];
}

export const completions = (at) => (context) => {
  const line = context.state.doc.lineAt(context.pos);
  const [, lead, typed] = /^( *(?:- +)*)(.*)/.exec(line.text.slice(0, context.pos - line.from));
  const above = keysAbove(context.state.doc, line.number, lead.length);
  const { keys, inValue } = keysBefore(typed);
  const shape = above && !typed.includes("#") && shapeAt(at.parts, at.root, [...above, ...keys]);
  const word = shape && context.matchBefore(shape.kind === "condition" ? /(?:(?:has|visited|did) )?[\p{L}\p{N}_-]*/u : /[\p{L}\p{N}_-]*/u);
  // A dash may begin a line of story as well as a key.
  if (!word || (!context.explicit && (word.text === "" ? !inValue : !inValue && /\S /.test(typed.split(/[{,] */).at(-1))))) return null;
  return { from: word.from, options: optionsFor(shape, inValue, at) };
};
