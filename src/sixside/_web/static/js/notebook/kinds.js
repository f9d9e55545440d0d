// The kinds of page. `play` is what putting one into play is called, where that is more than showing it.
export const KINDS = {
  note: { name: "Note", icon: "#sticky-note", text: "What players see, if you show it" },
  character: { name: "Character", icon: "#venetian-mask", text: "What players know of them" },
  place: { name: "Place", icon: "#map-pin", text: "Read aloud on arriving", play: "Go there" },
  quest: { name: "Quest", icon: "#flag", text: "What the party is asked to do" },
  scene: { name: "Scene", icon: "#clapperboard", text: "Read aloud", play: "Go there" },
  encounter: { name: "Encounter", icon: "#swords", text: "Read aloud as they appear", play: "Bring them in" },
  enemy: { name: "Enemy", icon: "#skull", text: "Read aloud as it appears", play: "Bring it in" },
  item: { name: "Item", icon: "#gem", text: "What its owner knows of it" },
  table: { name: "Table", icon: "#dices", text: "The rows, as a book prints them", play: "Roll" },
  recap: { name: "Recap", icon: "#history", text: "What players are told of last time" },
};
