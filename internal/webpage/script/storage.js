// Keeps work in the browser, under the puzzle's URL. A browser may refuse any use of its storage.

import { Work } from "./work.js";

export const storageKeyOf = (card) => `gridproof work ${card.querySelector(".link").getAttribute("href")}`;

export function hasSavedWork(card) {
  try {
    return localStorage.getItem(storageKeyOf(card)) !== null;
  } catch {
    return false;
  }
}

/** Gives fresh work in place of any that is missing or damaged. */
export function loadWork(card, isAllowed) {
  try {
    const { moves, made } = JSON.parse(localStorage.getItem(storageKeyOf(card)));
    const sound = Number.isInteger(made) && made >= 0 && made <= moves.length &&
      moves.every((move) => move.every(([place, mark]) => isAllowed(place, mark)));
    return sound ? new Work({ moves, made }) : new Work();
  } catch {
    return new Work();
  }
}

/** Reports whether the browser kept the work. */
export function saveWork(card, work) {
  try {
    localStorage.setItem(storageKeyOf(card), JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}
