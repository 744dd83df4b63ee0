// Turns a mouse, a pen and fingers into strokes, and two fingers into zooming and scrolling.
//
// On the page itself a finger must be free to scroll, so there a tap only opens the puzzle.

import { midway } from "./board.js";
import { gameOf } from "./game.js";
import { HALF } from "./looks.js";
import { isOpen, openView, zoom } from "./view.js";

const RIGHT_BUTTON = 2;

/** Where in the window each pointer on a board is. */
const pointers = new Map();
/** The game that they are on, and the stroke in progress unless there are two. */
let held = null;
let wasMouse = true;

const windowPointOf = (event) => ({ x: event.clientX, y: event.clientY });

function boardPointOf(game, event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(game.part(".frame > svg").getScreenCTM().inverse());
  return { x: x / HALF, y: y / HALF };
}

function startStroke(game, event) {
  // Ctrl with a click is the right button of a Mac.
  const tool = event.button === RIGHT_BUTTON || event.ctrlKey ? game.oppositeTool : game.tool;
  const point = boardPointOf(game, event);
  game.cursor = game.board.nearest(point, tool.nodes);
  game.isPenDown = false;
  return tool.input.press(game, tool, point, !wasMouse && game.tapCycles);
}

function onPointerDown(event) {
  const card = event.target.closest(".frame > svg")?.closest("article");
  wasMouse = event.pointerType === "mouse";
  if (!card || event.button === 1 || !(wasMouse || isOpen(card))) return;
  const game = gameOf(card);
  if (event.isPrimary) dropPointers();
  pointers.set(event.pointerId, windowPointOf(event));
  game.part(".frame > svg").setPointerCapture(event.pointerId);
  game.part(".frame").focus({ preventScroll: true });
  card.classList.remove("keyed");
  if (pointers.size > 1) game.cancel();
  const scrolls = card.classList.contains("moving") || event.target.closest(".axes");
  const draws = pointers.size === 1 && !game.showsAnswer && !scrolls;
  held = { game, stroke: draws ? startStroke(game, event) : null };
  game.refresh();
}

function onPointerMove(event) {
  if (!pointers.has(event.pointerId)) return;
  const [from, to] = [pointers.get(event.pointerId), windowPointOf(event)];
  const [, other] = [...pointers].find(([id]) => id !== event.pointerId) ?? [];
  const distance = (point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
  pointers.set(event.pointerId, to);
  if (held.stroke) {
    held.stroke.moveTo(boardPointOf(held.game, event));
    held.game.refresh();
  } else if (other) {
    zoom(held.game.card, distance(to) / distance(from), midway(from, other), midway(to, other));
  } else {
    held.game.part(".frame").scrollBy(from.x - to.x, from.y - to.y);
  }
}

function onPointerUp(event) {
  if (!pointers.delete(event.pointerId) || !held.stroke) return;
  const { game, stroke } = held;
  held.stroke = null;
  stroke.end();
  game.cursor = game.board.nearest(game.cursor, game.tool.nodes);
  game.commit();
  game.refresh();
}

function dropPointers() {
  if (held?.stroke) held.game.cancel();
  pointers.clear();
  held = null;
}

function onTap(event) {
  const card = event.target.closest(".frame > svg")?.closest("article");
  if (card && !wasMouse && !isOpen(card)) openView(card, windowPointOf(event));
}

export function listenToPointers() {
  document.addEventListener("pointerdown", onPointerDown);
  document.addEventListener("pointermove", onPointerMove);
  document.addEventListener("pointerup", onPointerUp);
  document.addEventListener("pointercancel", dropPointers);
  // Safari sends a tap only to an element that listens for it, or to one within.
  document.querySelector("main").addEventListener("click", onTap);
  document.addEventListener("contextmenu", (event) => {
    if (event.target.closest(".frame")) event.preventDefault();
  });
}
