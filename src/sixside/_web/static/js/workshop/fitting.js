// Which of a part's fields are shown before they are filled in, and which are offered at all, where it stands.
const IN_A_FIGHT = ["target", "enemy_damage", "enemy_effect", "break_plan", "reinforcements", "win"];
const AFTER_A_ROLL = ["success", "failure", "critical", "mishap", "ideas"];
const NOT_IN_AN_ENDING = ["trap", "fight", "puzzle", "shop", "choices"];
const WHILE_ALWAYS = ["helps", "advantage", "bonus", "glow"];
const OUTCOMES = ["Outcome", "Choice", "Parley"];

/** Offered as buttons of their own. */
export const QUICK = { Scene: ["picture", "fight", "puzzle", "trap"], Choice: ["roll", "when", "text"], Outcome: ["gold", "gain", "damage", "set"], Power: ["damage", "heal", "effect", "helps"], Enemy: ["plans", "powers"], PackClass: ["spells"] };

const inTrap = (path) => path[0] === "scenes" && path[2] === "trap";
const isRolled = (part, value) => part === "Parley" || "roll" in value || "cast" in value;

function outcomeFits(part, key, value, { path, doc }) {
  const fighting = path[2] === "fight" && ["choices", "parley", "rounds"].includes(path[3]);
  if (IN_A_FIGHT.includes(key)) return fighting || path[0] !== "scenes";
  if (key === "experience") return doc.values.advance === "experience";
  if (key === "milestone" && doc.values.advance === "experience") return false;
  if (["rest", "milestone"].includes(key)) return !fighting && !inTrap(path);
  if (["go", "fight"].includes(key)) return !inTrap(path);
  if (AFTER_A_ROLL.includes(key)) return isRolled(part, value);
  return !(["roll", "cast"].includes(key) && ("roll" in value || "cast" in value)) && !(key === "do" && "say" in value);
}

function powerFits(key, value) {
  if (key === "dodge" || key === "guard") return value.when === (key === "dodge" ? "being hit" : "ally hit");
  if (["roll", "outside", "light"].includes(key)) return (value.when ?? "action") === "action";
  if (key === "count") return "effect" in value;
  return ["when", "name", "about", "icon"].includes(key) || (key !== "boon" && WHILE_ALWAYS.includes(key) === (value.when === "always"));
}

export function fits(part, key, value, at) {
  if (OUTCOMES.includes(part)) return outcomeFits(part, key, value, at);
  if (part === "Scene") return !(value.ending && NOT_IN_AN_ENDING.includes(key));
  if (part === "Roll") return !["against", "rival"].includes(key) || at.path.at(-3) === "choices";
  return part !== "Power" || powerFits(key, value);
}

export function isAlways(part, { key, always }, value, at) {
  if (!fits(part, key, value, at)) return false;
  if (part === "Scene" && (key === "choices" || key === "ending")) return true;
  if (OUTCOMES.includes(part) && key === "go") return part === "Outcome" || !isRolled(part, value);
  return part === "Choice" && key !== "do" ? key === "success" || key === "failure" : always;
}

const ON_HEROES = ["poisoned", "paralysed", "shielded", "blessed", "inspired", "rattled"];
const ON_ENEMIES = ["distracted", "frozen", "paralysed", "poisoned", "shielded"];

export function wordFits(word, { key, path }) {
  const isPlan = ["plans", "does"].includes(path.at(-3)) || path.at(-2) === "trick";
  if (key === "when" && isPlan) return ["action", "attack"].includes(word);
  if (key === "enemy_effect") return ON_ENEMIES.includes(word);
  // An outcome has a list of effects, and a power just one.
  return key !== "effect" || path.at(-1) === key || ON_HEROES.includes(word);
}
