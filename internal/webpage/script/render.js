// Draws a game on the layers of its card's picture.

import { box, CELL, HALF, looks } from "./looks.js";
import { drawNotes } from "./notes.js";
import { isPencilled } from "./work.js";

function middleOf(board, place) {
  const { x, y } = board.pointOf(place);
  return { x: x * HALF, y: y * HALF };
}

/** A kind has a look for each value of a cell or an edge, or one look for them all. */
export function lookOf({ board, kind, marks }, place) {
  const mark = marks.get(place);
  if (isPencilled(mark)) return looks.pencilled;
  const choice = board.isCell(place) ? kind.cells : kind.edges;
  return Array.isArray(choice) ? choice[mark] : choice;
}

export function renderMarks(game) {
  const written = [...game.marks.keys()].sort((a, b) => a - b).map((place) => [place, lookOf(game, place)]);
  const all = [...(game.kind.unwritten?.(game) ?? []), ...written];
  const shapes = (isUnder) => all
    .filter(([, look]) => Boolean(look.under) === isUnder)
    .map(([place, look]) => look.draw(middleOf(game.board, place), place, game))
    .join("");
  const notes = [...game.notes].map(([cell, own]) => drawNotes(middleOf(game.board, cell), cell, game, own));
  game.part(".under").innerHTML = shapes(true);
  game.part(".over").innerHTML = shapes(false) + notes.join("");
}

function outline(board, place, style) {
  const [long, short] = [CELL - 8, 18];
  const at = middleOf(board, place);
  if (board.isCell(place)) return box(at, long, long, `class="${style}"`);
  const [width, height] = board.isLevel(place) ? [long - 8, short] : [short, long - 8];
  return box(at, width, height, `class="${style}" rx="${short / 2}"`);
}

/** Outlines places, which are listed under the names of their styles. */
export function renderHighlights(game, highlights) {
  const outlines = Object.entries(highlights).flatMap(([style, places]) => places.map((place) => outline(game.board, place, style)));
  game.part(".highlights").innerHTML = outlines.join("");
}

export function renderCursor(game) {
  const { board, cursor, selection } = game;
  const place = board.placeAt(cursor);
  const side = board.isCell(place) ? CELL - 4 : 20;
  const selected = [...selection].map((cell) => box(middleOf(board, cell), CELL, CELL, 'class="selected"'));
  const style = game.isPenDown ? "cursor down" : "cursor";
  game.part(".cursors").innerHTML = selected.join("") + box(middleOf(board, place), side, side, `class="${style}" rx="4"`);
  game.part(".cursors").classList.toggle("pencilling", game.isPencilling);
}
