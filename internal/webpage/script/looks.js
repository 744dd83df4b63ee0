// How each mark looks, as SVG, and what it is called.
//
// A look's draw is given the place's middle in the picture's units, the place and
// the game. A look that is `under` lies beneath the grid and the clues.

import { LINE } from "./board.js";
import { numberAt } from "./evident.js";
import { isPencilled } from "./work.js";

/** The side of a cell in the picture's units, as in package draw. */
export const CELL = 48;
export const HALF = CELL / 2;

export const box = ({ x, y }, width, height, attributes) =>
  `<rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" ${attributes}/>`;

const stroke = ({ x, y }, level, reach, style) =>
  `<path class="${style}" d="${level ? `M${x - reach} ${y}h` : `M${x} ${y - reach}v`}${2 * reach}"/>`;

/** The halo keeps a cross visible on a border. */
function crossAt({ x, y }, reach) {
  const outline = `M${x - reach} ${y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`;
  return `<g class="aid"><path class="halo" d="${outline}"/><path class="cross" d="${outline}"/></g>`;
}

export const textAt = ({ x, y }, size, text, style) => `<text class="${style}" x="${x}" y="${y}" dy=".35em" font-size="${size}">${text}</text>`;

const filling = (noun, style) => ({ noun, under: true, draw: (at) => box(at, CELL, CELL, `class="${style}"`) });

/** A dot gives way to a line through its cell, and moves aside for a clue. */
function drawDot({ x, y }, place, { board, marks }) {
  if (board.edgesAt(place).some((edge) => marks.get(edge) === LINE)) return "";
  const aside = board.clued.has(place) ? 16 : 0;
  return `<circle class="dot aid" cx="${x + aside}" cy="${y + aside}" r="4.5"/>`;
}

function drawNumber(at, place, game) {
  const text = String(numberAt(game, place));
  return textAt(at, Math.min(32, Math.floor(62 / text.length)), text, "number");
}

const ruledOutAt = (game, cell) => (game.notes.get(cell) ?? []).map((note) => note.value);

function drawPencilled(at, place, game) {
  const numbers = game.marks.get(place);
  return spotsFor(game, place, at, numbers).map(({ middle, size }, i) => textAt(middle, size, numbers[i], "pencilled")).join("");
}

/**
 * Gives the middle and the font size for each of some small numbers in a cell. Up to
 * 16, each number has its own spot. Larger ones follow each other.
 */
export function spotsFor(game, cell, at, numbers) {
  const own = game.marks.get(cell);
  const all = [...new Set([...(isPencilled(own) ? own : []), ...ruledOutAt(game, cell)])].sort((a, b) => a - b);
  const highest = Math.max(game.kind.hasKeyForEachNumber ? game.kind.highest(game.board) : 0, ...all);
  const hasSpots = highest <= 16;
  const columns = Math.max(3, Math.ceil(Math.sqrt(hasSpots ? highest : all.length)));
  const pitch = (CELL - 6) / columns;
  const offset = (index) => (index - (columns - 1) / 2) * pitch;
  return numbers.map((number) => {
    const spot = hasSpots ? number - 1 : all.indexOf(number);
    const middle = { x: at.x + offset(spot % columns), y: at.y + offset(Math.floor(spot / columns)) };
    return { middle, size: number > 9 ? 0.85 * pitch : pitch };
  });
}

/** Hues a golden angle apart tell regions from each other. */
export const hueOf = (region) => 205 + 137.5 * region;

/** Regions 8 or 13 apart have hues that are close, so their tones differ. */
const PALE_TONES = ["70% 87%", "75% 78%", "35% 83%"];

/** The regions of a picture are dark. */
function drawRegion(at, place, { board }) {
  const region = board.right[place];
  const tone = board.dark.has(region) ? "25% 48%" : PALE_TONES[region % PALE_TONES.length];
  return box(at, CELL, CELL, `class="region" fill="hsl(${hueOf(region)} ${tone})"`);
}

const STAR_OUTLINE = "m0-17l4.5 12.6 13.3.4-10.6 8.1 3.8 12.8-11-7.5-11 7.5 3.8-12.8-10.6-8.1 13.3-.4z";

export const looks = {
  shading: filling("shading", "shading"),
  light: filling("light", "light"),
  inside: filling("colour for the inside", "inside aid"),
  outside: filling("colour for the outside", "outside aid"),
  region: { noun: "colour", under: true, draw: drawRegion },
  dot: { noun: "dot", draw: drawDot },
  bulb: { noun: "bulb", draw: ({ x, y }) => `<circle class="bulb" cx="${x}" cy="${y}" r="15"/>` },
  star: { noun: "star", draw: ({ x, y }) => `<path class="star" d="M${x} ${y}${STAR_OUTLINE}"/>` },
  number: { noun: "number", draw: drawNumber },
  pencilled: { noun: "pencil marks", draw: drawPencilled },
  cellCross: { noun: "cross", draw: (at) => crossAt(at, 7) },
  cross: { noun: "cross", draw: (at) => crossAt(at, 4.5) },
  line: { noun: "line", draw: (at, edge, { board }) => stroke(at, board.isLevel(edge), HALF, "line") },
  border: { noun: "border", draw: (at, edge, { board }) => stroke(at, board.isLevel(edge), HALF, "border") },
  path: { noun: "line", draw: (at, edge, { board }) => stroke(at, !board.isLevel(edge), HALF, "line") },
  tie: { noun: "tie", draw: (at, edge, { board }) => stroke(at, !board.isLevel(edge), 9, "tie aid") },
};
