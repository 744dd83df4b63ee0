"use strict";

// Data is parsed when a card is first used, so that a long page opens quickly.
const states = new WeakMap();

function stateOf(card) {
  if (!states.has(card)) {
    const data = JSON.parse(card.querySelector("script").textContent);
    states.set(card, { ...data, given: 0, tinted: new Set() });
  }
  return states.get(card);
}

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
function tint(card, hint) {
  const { tinted } = stateOf(card), layer = card.querySelector(".tints");
  hint.cells.forEach((decided, i) => {
    const region = hint.regions?.[i];
    const fill = `hsl(${205 + 137.5 * (region?.number ?? 0)} 70% 87%)`;
    for (const cell of [decided, ...(region?.clue ?? [])]) {
      if (!tinted.has(cell)) addSquare(card, layer, cell, 0, { fill });
      tinted.add(cell);
    }
  });
}

// point outlines the cells that a hint decides, and the others that it names.
function point(card, hint) {
  const layer = card.querySelector(".pointers");
  const named = new Set(hint.cells);
  for (const [, row, col] of hint.why.matchAll(/\br(\d+)c(\d+)\b/g)) {
    named.add((row - 1) * card.dataset.cols + (col - 1));
  }
  layer.replaceChildren();
  for (const cell of named) {
    addSquare(card, layer, cell, 4, { class: hint.cells.includes(cell) ? "decided" : "named" });
  }
}

function explain(card, hint) {
  const { given, hints } = stateOf(card);
  const paragraph = (className, textContent) => Object.assign(document.createElement("p"), { className, textContent });
  card.querySelector(".hint").replaceChildren(
    paragraph("step", `Hint ${given} of ${hints.length}: ${hint.technique}`),
    ...(hint.premises ?? []).map((premise) => paragraph("premise", premise)),
    paragraph("why", hint.why),
  );
}

function showAnswer(card, shown) {
  card.classList.toggle("solved", shown);
  card.querySelector("[data-action=answer]").textContent = shown ? "Hide the answer" : "Show the answer";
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
  hint(card, button) {
    const state = stateOf(card), hint = state.hints[state.given++];
    showAnswer(card, false);
    card.classList.add("hinted");
    card.querySelector(".deduced").insertAdjacentHTML("beforeend", hint.shapes ?? "");
    tint(card, hint);
    point(card, hint);
    explain(card, hint);
    button.disabled = state.given === state.hints.length;
  },

  answer(card) {
    showAnswer(card, !card.classList.contains("solved"));
  },

  async copy(card, button) {
    button.textContent = (await copyText(stateOf(card).seed)) ? "Copied" : "Could not copy";
    setTimeout(() => (button.textContent = "Copy seed"), 2000);
  },
};

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-action]");
  if (button) actions[button.dataset.action](button.closest("article"), button);
});
