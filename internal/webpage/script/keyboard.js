// Turns keys into moves of the cursor, marks and actions.

import { perform } from "./actions.js";
import { gameOf } from "./game.js";
import { numberAt } from "./evident.js";
import { lookOf, renderCursor } from "./render.js";
import { enterNumber, typeDigit, typing } from "./typing.js";
import { isOpen, reveal } from "./view.js";

const ARROWS = { ArrowUp: [0, -2], ArrowLeft: [-2, 0], ArrowRight: [2, 0], ArrowDown: [0, 2] };
const INPUT_KEYS = { "Enter": "enter", " ": "space", "Delete": "erase", "Backspace": "erase" };
const ACTION_KEYS = { u: "undo", r: "redo", h: "hint" };

/** The action of a key that works anywhere in a card. */
function actionOf(event, card) {
  const key = event.key.toLowerCase();
  if (key === "escape") return isOpen(card) ? "view" : undefined;
  if (!event.ctrlKey && !event.metaKey) return event.altKey ? undefined : ACTION_KEYS[key];
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

function moveCursor(game, event) {
  const [right, down] = ARROWS[event.key];
  const from = game.cursor;
  const to = game.board.confine({ x: from.x + right, y: from.y + down }, game.tool.nodes);
  // A Mac keeps Ctrl with an arrow for itself, so Alt and Command do as well.
  const draws = event.ctrlKey || event.altKey || event.metaKey || game.isPenDown;
  const tool = event.shiftKey ? game.oppositeTool : draws && game.tool;
  game.cursor = to;
  if (tool && (from.x !== to.x || from.y !== to.y)) tool.input.drag(game, tool, from, to);
  if (!tool && game.tool.input === typing) game.selectCursor();
}

/** Takes a digit, or a letter from A for the numbers from 10 of a large Sudoku. Reports whether the key was one. */
function typeKey(game, event) {
  const shifted = event.shiftKey ? /^Digit(\d)$/.exec(event.code)?.[1] : undefined;
  // Some keyboards need Shift for a plain digit.
  if (/^\d$/.test(event.key)) typeDigit(game, Number(event.key), game.isPencilling);
  else if (shifted) typeDigit(game, Number(shifted), true);
  else if (/^[a-g]$/i.test(event.key) && game.kind.hasKeyForEachNumber) enterNumber(game, parseInt(event.key, 36), game.isPencilling || event.shiftKey);
  else return false;
  return true;
}

/** Reports whether a key means anything on the board. */
function useOnBoard(game, event) {
  const types = game.tool.input === typing;
  if (types && game.selection.size === 0) game.selectCursor();
  if (event.key in ARROWS) moveCursor(game, event);
  else if (event.ctrlKey || event.altKey || event.metaKey) return false;
  else if (event.key in INPUT_KEYS) game.tool.input[INPUT_KEYS[event.key]](game);
  else return types && typeKey(game, event);
  game.commit();
  return true;
}

/** Tells a screen reader where the cursor is and what is marked there. */
function announceCursor(game) {
  const place = game.cursorPlace;
  const marked = [place, ...game.board.edgesAt(place)].filter((near) => game.marks.has(near));
  const marks = marked.map((near) => lookOf(game, near).noun + (near === place ? "" : ` at ${game.board.describe(near)}`));
  const number = game.tool.input === typing ? numberAt(game, place) ?? game.marks.get(place) : undefined;
  game.part(".spoken").textContent = [game.board.describe(place), ...marks, number ?? []].flat().join(", ");
}

function showCursor(game) {
  game.card.classList.add("keyed");
  renderCursor(game);
  announceCursor(game);
}

function onKeyDown(event) {
  const card = event.target.closest("article") ?? document.querySelector("article.open");
  if (!card) return;
  const game = gameOf(card);
  const action = actionOf(event, card);
  if (action) {
    event.preventDefault();
    perform(game, action);
  } else if (event.target.matches(".frame") && !game.showsAnswer && useOnBoard(game, event)) {
    event.preventDefault();
    showCursor(game);
    reveal(card, [game.part(".cursor")]);
  }
}

export function listenToKeys() {
  document.addEventListener("keydown", onKeyDown);
  document.addEventListener("keyup", (event) => {
    if (event.key === "Tab" && event.target.matches(".frame")) showCursor(gameOf(event.target.closest("article")));
  });
}
