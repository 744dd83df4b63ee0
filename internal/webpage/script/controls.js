// Gives a card its buttons. They are not in the file, so a page without the script has none that do nothing.

import { kinds } from "./kinds.js";
import { actionButton, paragraph } from "./messages.js";

function toolButtons(kind) {
  return kind.tools.map((tool, index) => {
    const button = actionButton("tool", tool.label, index);
    button.setAttribute("aria-pressed", index === 0);
    return button;
  });
}

function keypadButtons(kind, cols) {
  if (!kind.highest) return [];
  const keys = kind.hasKeyForEachNumber
    ? Array.from({ length: kind.highest({ cols }) }, (_, i) => actionButton("number", i + 1, i + 1))
    : [..."1234567890"].map((digit) => actionButton("digit", digit, digit));
  return [...keys, actionButton("number", "Erase", 0)];
}

/** The rules, for the view that covers them, and then the help for each pair of tools. */
function helpFor(card, kind) {
  const rules = card.closest("section").querySelector(".words").cloneNode(true);
  const lines = kind.tools.flatMap((tool, i) => {
    if (i % 2 === 1) return [];
    const help = tool.input.help(tool.label, kind.tools[i + 1].label, tool, kind);
    return i === 0 ? help : [`With “${tool.label}” chosen:`, ...help];
  });
  return [rules, ...[...lines, kind.key ?? ""].map((line) => paragraph("", line))];
}

export function addControls(card) {
  const kind = kinds[card.dataset.kind];
  const controls = document.querySelector("#controls").content.cloneNode(true);
  const help = controls.querySelector("details");
  controls.querySelector(".tools").prepend(...toolButtons(kind));
  controls.querySelector(".keypad").append(...keypadButtons(kind, Number(card.dataset.cols)));
  controls.querySelector("[data-action=hint]").hidden = !("hints" in card.dataset);
  help.addEventListener("toggle", () => help.querySelector("summary").after(...helpFor(card, kind)), { once: true });
  card.querySelector("header").append(actionButton("view", "Enlarge"));
  card.querySelector(".link").after(" ", actionButton("copy", "Copy link"));
  const frame = card.querySelector(".frame");
  frame.after(controls);
  frame.tabIndex = 0;
  frame.setAttribute("role", "application");
  frame.setAttribute("aria-label", `${frame.firstElementChild.getAttribute("aria-label")}. The arrow keys move the cursor.`);
}
