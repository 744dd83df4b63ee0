// What right marks make plain without a mark of its own. A solver who has drawn a
// region's border needs no hint about its cells, and these functions list such places.

import { BEYOND, FILLED, GAP, LINE } from "./board.js";

/** The cells that can be reached from some, over the edges that pass a test. */
function reachable(board, from, canCross) {
  const reached = new Set(from);
  for (const cell of reached) {
    for (const edge of board.edgesAt(cell).filter(canCross)) {
      for (const next of board.cellsBeside(edge)) {
        if (next !== BEYOND) reached.add(next);
      }
    }
  }
  return reached;
}

const hasTwoLines = ({ board, marks }, node) => board.edgesAt(node).filter((edge) => marks.get(edge) === LINE).length === 2;

/** The number in a cell, given or written. */
export function numberAt({ board, marks }, cell) {
  const number = board.given.get(cell) ?? marks.get(cell);
  return Number.isInteger(number) ? number : undefined;
}

export function litCells({ board, marks }) {
  const lit = new Set();
  for (const bulb of board.cells.filter((cell) => marks.get(cell) === FILLED)) {
    for (const [right, down] of [[0, -2], [-2, 0], [2, 0], [0, 2]]) {
      for (let cell = bulb; board.isWritable(cell); cell = board.step(cell, right, down)) lit.add(cell);
    }
  }
  return [...lit];
}

export function edgesBetweenNumbers(game) {
  return game.board.edges.filter((edge) => game.board.cellsBeside(edge).every((cell) => numberAt(game, cell) !== undefined));
}

/** The cells of finished regions and those tied to a clue, and the gaps among them. */
export function evidentInRegions({ board, marks }) {
  const anchors = board.cells.filter((cell) => board.clued.has(cell) || marks.has(cell));
  const tied = reachable(board, anchors, (edge) => marks.get(edge) === GAP);
  const isTied = (cell) => board.edgesAt(cell).some((edge) => marks.get(edge) === GAP);
  const cells = new Set([...tied].filter((cell) => marks.has(cell) || isTied(cell)));
  const seen = new Set();
  for (const first of board.cells) {
    if (seen.has(first)) continue;
    const enclosed = [...reachable(board, [first], (edge) => marks.get(edge) !== LINE)];
    const finished = enclosed.every((cell) => board.right[cell] === board.right[first]);
    for (const cell of enclosed) {
      seen.add(cell);
      if (finished) cells.add(cell);
    }
  }
  const gaps = board.edges.filter((edge) => board.right[edge] === GAP && board.cellsBeside(edge).every((cell) => cells.has(cell)));
  return [...cells, ...gaps];
}

/** The gaps where two lines meet, and the cells whose side of the loop can be read off from the rim. */
export function evidentInLoop(game) {
  const { board, marks } = game;
  const edges = new Set(board.edges.filter((edge) => marks.has(edge) || board.cornersOf(edge).some((corner) => hasTwoLines(game, corner))));
  const isOnKnownRim = (cell) => board.edgesAt(cell).some((edge) => edges.has(edge) && board.cellsBeside(edge).includes(BEYOND));
  const anchors = board.cells.filter((cell) => marks.has(cell) || isOnKnownRim(cell));
  return [...edges, ...reachable(board, anchors, (edge) => edges.has(edge))];
}

/** The cells that the path enters, and the gaps round those that it has passed through or avoids. */
export function evidentInPath(game) {
  const { board, marks } = game;
  const entered = board.cells.filter((cell) => board.edgesAt(cell).some((edge) => marks.get(edge) === LINE));
  const settled = board.cells.filter((cell) => marks.get(cell) === FILLED || hasTwoLines(game, cell));
  return [...entered, ...settled.flatMap((cell) => board.edgesAt(cell))];
}
