"use strict";

// Hints are parsed when a card is first used, so that a long page opens quickly.
const states = new WeakMap();

function stateOf(card) {
  if (!states.has(card)) states.set(card, { hints: JSON.parse(card.querySelector("script").textContent), given: 0 });
  return states.get(card);
}

const buttonOf = (card, action) => card.querySelector(`[data-action=${action}]`);

function addSquare(card, layer, cell, inset, attributes) {
  const cols = Number(card.dataset.cols), side = Number(card.dataset.cell);
  const square = document.createElementNS(layer.namespaceURI, "rect");
  const box = {
    x: (cell % cols) * side + inset,
    y: Math.floor(cell / cols) * side + inset,
    width: side - 2 * inset,
    height: side - 2 * inset,
  };
  for (const [name, value] of Object.entries({ ...box, ...attributes })) square.setAttribute(name, value);
  layer.append(square);
}

// A decided cell is tinted. Hues a golden angle apart tell regions from each other.
function tint(card, hints) {
  const layer = card.querySelector(".tints"), hues = new Map();
  for (const hint of hints) {
    hint.cells.forEach((decided, i) => {
      const region = hint.regions?.[i];
      for (const cell of [decided, ...(region?.clue ?? [])]) hues.set(cell, 205 + 137.5 * (region?.number ?? 0));
    });
  }
  for (const [cell, hue] of hues) addSquare(card, layer, cell, 0, { fill: `hsl(${hue} 70% 87%)` });
}

// point outlines the cells that a hint decides, and those that its reason rests on.
function point(card, hint) {
  const layer = card.querySelector(".pointers");
  for (const cell of hint.cells) addSquare(card, layer, cell, 4, { class: "decided" });
  for (const cell of hint.because ?? []) addSquare(card, layer, cell, 4, { class: "because" });
}

function explain(card, hint) {
  const { given, hints } = stateOf(card);
  const paragraph = (className, textContent) => Object.assign(document.createElement("p"), { className, textContent });
  const key = document.querySelector("#key").content.cloneNode(true);
  const box = card.querySelector(".hint");
  key.querySelector("span").textContent = box.dataset.tints;
  box.append(
    paragraph("step", `Hint ${given} of ${hints.length}: ${hint.technique}`),
    ...(hint.premises ?? []).map((premise) => paragraph("premise", premise)),
    paragraph("why", hint.why),
    key,
  );
}

// showHints draws a card afresh, as it stands after its first few hints.
function showHints(card, count) {
  const state = stateOf(card), hints = state.hints.slice(0, count);
  state.given = count;
  showAnswer(card, false);
  card.classList.toggle("hinted", count > 0);
  for (const layer of card.querySelectorAll(".tints, .pointers, .hint")) layer.replaceChildren();
  card.querySelector(".deduced").innerHTML = hints.map((hint) => hint.shapes ?? "").join("");
  tint(card, hints);
  if (count > 0) {
    point(card, hints.at(-1));
    explain(card, hints.at(-1));
  }
  buttonOf(card, "hint").disabled = count === state.hints.length;
  buttonOf(card, "back").disabled = buttonOf(card, "clear").disabled = count === 0;
}

function showAnswer(card, shown) {
  card.classList.toggle("solved", shown);
  buttonOf(card, "answer").textContent = shown ? "Hide the answer" : "Show the answer";
}

// A page served over plain HTTP has no navigator.clipboard, hence the old way too.
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const supply = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied;
  }
}

const actions = {
  hint: (card) => showHints(card, stateOf(card).given + 1),
  back: (card) => showHints(card, stateOf(card).given - 1),
  clear: (card) => showHints(card, 0),
  answer: (card) => showAnswer(card, !card.classList.contains("solved")),

  async copy(card, button) {
    button.textContent = (await copyText(card.querySelector(".play").href)) ? "Copied" : "Could not copy";
    setTimeout(() => (button.textContent = "Copy link"), 2000);
  },
};

// The contents are known only once every puzzle is written, so they come last in the file.
document.addEventListener("DOMContentLoaded", () => document.querySelector("main").before(document.querySelector("nav")));

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-action]");
  if (button) actions[button.dataset.action](button.closest("article"), button);
});
