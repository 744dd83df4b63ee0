// Starts the page.

import { listenToButtons } from "./actions.js";
import { addControls } from "./controls.js";
import { gameOf } from "./game.js";
import { listenToKeys } from "./keyboard.js";
import { listenToPointers } from "./pointer.js";
import { hasSavedWork, storageKeyOf } from "./storage.js";
import { fit, pinAxes, showViewOfHistory } from "./view.js";

const cards = [...document.querySelectorAll("article")];

document.body.classList.add("scripted");
// The contents are known only once every puzzle is written, so they come last in the file.
document.querySelector("main").before(document.querySelector("nav"));
for (const card of cards) {
  addControls(card);
  if (hasSavedWork(card)) gameOf(card);
}
showViewOfHistory();

listenToButtons();
listenToKeys();
listenToPointers();
addEventListener("scroll", (event) => {
  if (event.target.matches?.(".frame")) pinAxes(event.target.closest("article"));
}, { capture: true });
addEventListener("popstate", showViewOfHistory);
matchMedia("(orientation: portrait)").addEventListener("change", () => document.querySelectorAll("article.open").forEach(fit));
// Work done in another tab is shown here too, or the next move here would overwrite it.
addEventListener("storage", (event) => {
  for (const card of cards) {
    if (storageKeyOf(card) === event.key) gameOf(card).load();
  }
});
