// How each kind of answer is entered and shown. Nothing in the script goes by the type of puzzle.
//
//   tools         come in pairs. The right button, and a second tap, use the other of the pair
//   answer        is the places that must be right for the puzzle to be solved
//   cells, edges  are the looks of the marks
//   evident       lists the places that need no hint, though they have no mark
//   unwritten     lists [place, look] for what is drawn without a mark
//   key           says what the marks mean

import { CENTRES, CORNERS, FILLED, GAP, LINE } from "./board.js";
import { edgesBetweenNumbers, evidentInLoop, evidentInPath, evidentInRegions, litCells, numberAt } from "./evident.js";
import { isSolved } from "./judge.js";
import { looks } from "./looks.js";
import { painting } from "./painting.js";
import { tracing } from "./tracing.js";
import { typing } from "./typing.js";

/** A drag does not repeat the first mark of a pair that isSingle. */
function paintTools(filled, empty, { isSingle = false } = {}) {
  return [
    { label: filled, input: painting, nodes: CENTRES, value: FILLED, isSingle },
    { label: empty, input: painting, nodes: CENTRES, value: 1 - FILLED },
  ];
}

/** A click in the middle of a cell gives that cell the centreValue. */
function pathTools(centreValue) {
  return [
    { label: "Line", input: tracing, nodes: CENTRES, value: LINE, centreValue },
    { label: "Cross", input: tracing, nodes: CENTRES, value: GAP, centreValue: 1 - centreValue },
  ];
}

const loopTools = [
  { label: "Line", input: tracing, nodes: CORNERS, value: LINE },
  { label: "Cross", input: tracing, nodes: CORNERS, value: GAP },
];

const borderTools = [
  { label: "Border", input: tracing, nodes: CORNERS, value: LINE },
  { label: "Tie", input: tracing, nodes: CENTRES, value: GAP },
];

const numberTools = [
  { label: "Number", input: typing, nodes: CENTRES, pencils: false },
  { label: "Pencil", input: typing, nodes: CENTRES, pencils: true },
];

const withLook = (places, look) => places.map((place) => [place, look]);

function bordersBetweenNumbers(game) {
  const differ = ([one, other]) => numberAt(game, one) !== numberAt(game, other);
  return withLook(edgesBetweenNumbers(game).filter((edge) => differ(game.board.cellsBeside(edge))), looks.border);
}

function coloursOnceSolved(game) {
  return isSolved(game) ? withLook(game.board.cells.filter((cell) => !game.marks.has(cell)), looks.region) : [];
}

export const kinds = {
  shading: {
    tools: paintTools("Shade", "Dot"),
    answer: ["cells"],
    cells: [looks.dot, looks.shading],
    key: "A dot is a cell that stays unshaded.",
  },
  bulbs: {
    tools: paintTools("Bulb", "Dot", { isSingle: true }),
    answer: ["cells"],
    cells: [looks.dot, looks.bulb],
    evident: litCells,
    unwritten: (game) => withLook(litCells(game), looks.light),
    key: "A dot is a cell without a bulb, and yellow cells are lit.",
  },
  stars: {
    tools: paintTools("Star", "Dot", { isSingle: true }),
    answer: ["cells"],
    cells: [looks.dot, looks.star],
    key: "A dot is a cell without a star.",
  },
  regions: {
    tools: borderTools,
    answer: ["edges"],
    cells: looks.region,
    edges: [looks.tie, looks.border],
    evident: evidentInRegions,
    unwritten: coloursOnceSolved,
    key: "Cells of one colour, or with a short tie between them, are in one region.",
  },
  numbers: {
    tools: [...numberTools, ...borderTools],
    answer: ["cells"],
    cells: looks.number,
    edges: [looks.tie, looks.border],
    evident: edgesBetweenNumbers,
    unwritten: bordersBetweenNumbers,
    highest: ({ cols, rows }) => cols * rows,
    copiesNumbers: true,
  },
  digits: {
    tools: numberTools,
    answer: ["cells"],
    cells: looks.number,
    highest: ({ cols }) => cols,
    hasKeyForEachNumber: true,
  },
  loop: {
    tools: [...loopTools, ...paintTools("Inside", "Outside")],
    answer: ["edges"],
    cells: [looks.outside, looks.inside],
    edges: [looks.cross, looks.line],
    evident: evidentInLoop,
    key: "A cross marks a gap. Yellow cells are inside the loop, and blue ones outside.",
  },
  path: {
    tools: pathTools(1 - FILLED),
    answer: ["edges"],
    cells: [looks.dot, looks.cellCross],
    edges: [looks.cross, looks.path],
    evident: evidentInPath,
    key: "The loop passes through each dot, and through no cross.",
  },
  shadedPath: {
    tools: [...pathTools(FILLED), ...paintTools("Shade", "Dot", { isSingle: true })],
    answer: ["cells", "edges"],
    cells: [looks.dot, looks.shading],
    edges: [looks.cross, looks.path],
    evident: evidentInPath,
    key: "The loop passes through each dot, and through no cross.",
  },
};
