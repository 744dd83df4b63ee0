// What hints know of a cell short of its value: values that are ruled out, arms and bends.
// A solver does not write notes. They come and go with the hints that gave them.

import { hueOf, spotsFor, textAt } from "./looks.js";

const isRuledOut = (note) => note.kind === "not";

export function notesByCell(steps) {
  const notes = new Map();
  for (const note of steps.flatMap((step) => step.notes ?? [])) notes.set(note.cell, [...(notes.get(note.cell) ?? []), note]);
  return notes;
}

function drawStruckNumbers(at, cell, game, numbers) {
  return spotsFor(game, cell, at, numbers).map(({ middle, size }, i) => {
    const reach = 0.4 * size;
    const strike = `<path class="strike" d="M${middle.x - reach} ${middle.y + reach}l${2 * reach} ${-2 * reach}"/>`;
    return textAt(middle, size, numbers[i], "struck") + strike;
  });
}

/** The crosses go round the cell, each on the side nearest to its region's clue if that spot is free. */
function drawBarredRegions(at, cell, { board }, regions) {
  const from = board.pointOf(cell);
  const taken = new Set();
  return regions.map((region) => {
    const to = board.pointOf([...board.clued].find((other) => board.right[other] === region) ?? cell);
    let eighth = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4)) + 8;
    while (taken.has(eighth % 8) && taken.size < 8) eighth++;
    taken.add(eighth % 8);
    const [x, y] = [Math.cos, Math.sin].map((part) => 14 * Math.round(part(eighth * Math.PI / 4)));
    return `<path class="note" style="stroke: hsl(${hueOf(region)} 75% 42%)" d="M${at.x + x - 4} ${at.y + y - 4}l8 8m0-8l-8 8"/>`;
  });
}

function drawArmOrBend({ x, y }, note) {
  if (note.kind === "bend") return `<circle class="note" cx="${x}" cy="${y}" r="9"/>`;
  const degrees = Math.atan2(note.way[1], note.way[0]) * 180 / Math.PI;
  return `<path class="note" d="M-9 0h18m-6-6l6 6-6 6" transform="translate(${x} ${y}) rotate(${degrees})"/>`;
}

export function drawNotes(at, cell, game, notes) {
  const ruledOut = Number.isInteger(game.marks.get(cell)) ? [] : notes.filter(isRuledOut).map((note) => note.value);
  const drawRuledOut = game.kind.highest ? drawStruckNumbers : drawBarredRegions;
  const others = notes.filter((note) => !isRuledOut(note)).map((note) => drawArmOrBend(at, note));
  return [...drawRuledOut(at, cell, game, ruledOut), ...others].join("");
}

/** Explains the kinds of note that hints have given so far. */
export function keyToNotes(game) {
  const meanings = {
    not: game.kind.highest
      ? "A number that is struck out cannot go in its cell."
      : "A small cross keeps the region of its colour out of a cell.",
    arm: "A green arrow points along an arm, towards its bend.",
    bend: "A green ring is a bend.",
  };
  return [...new Set([...game.notes.values()].flat().map((note) => meanings[note.kind]))];
}
