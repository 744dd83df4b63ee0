// Input for numbers and pencil marks, in the cells that are selected.

import { CENTRES } from "./board.js";
import { numberAt } from "./evident.js";
import { follower } from "./strokes.js";
import { isPencilled } from "./work.js";

/** A digit typed within this many milliseconds of the last makes one number with it. */
const DIGIT_PAUSE = 1000;

function eraseSelection(game) {
  for (const cell of game.selection) game.write(cell, null);
}

/** Pencils a number in the selected cells or, if they all have it, rubs it out. Cells with a number keep it. */
function togglePencilled(game, number) {
  const cells = [...game.selection].filter((cell) => numberAt(game, cell) === undefined);
  const pencilledIn = (cell) => isPencilled(game.marks.get(cell)) ? game.marks.get(cell) : [];
  const rubsOut = cells.every((cell) => pencilledIn(cell).includes(number));
  for (const cell of cells) {
    const others = pencilledIn(cell).filter((other) => other !== number);
    const numbers = rubsOut ? others : [...others, number].sort((a, b) => a - b);
    game.write(cell, numbers.length > 0 ? numbers : null);
  }
}

/** Enters a number as one move, and reports whether that changed anything. The number 0 rubs out. */
export function enterNumber(game, number, pencils) {
  if (number > game.kind.highest(game.board)) return false;
  if (number === 0) eraseSelection(game);
  else if (pencils) togglePencilled(game, number);
  else for (const cell of game.selection) game.write(cell, number);
  return game.commit();
}

/**
 * Enters a digit, or the longer number that it makes with what was just typed, in place of that.
 * Pencilled digits come quickly one after another, and stay apart.
 */
export function typeDigit(game, digit, pencils) {
  const last = game.lastTyped;
  const longer = last && performance.now() - last.time < DIGIT_PAUSE ? 10 * last.number + digit : 0;
  const continues = !pencils && longer >= 10 && longer <= game.kind.highest(game.board);
  if (continues && last.wasMove) game.work.undo();
  const number = continues ? longer : digit;
  const wasMove = enterNumber(game, number, pencils);
  if (continues && !wasMove) game.showChange();
  game.lastTyped = pencils ? null : { number, wasMove, time: performance.now() };
}

function togglePencil(game) {
  game.chooseTool(game.isPencilling ? 0 : 1);
}

export const typing = {
  press(game, tool) {
    const copied = game.kind.copiesNumbers && !tool.pencils ? numberAt(game, game.cursorPlace) : undefined;
    game.isPencilling = tool.pencils;
    game.selectCursor();
    const extend = () => {
      if (copied === undefined) {
        game.selection.add(game.cursorPlace);
      } else {
        game.write(game.cursorPlace, copied);
        game.selectCursor();
      }
    };
    return { moveTo: follower(game, CENTRES, 1, extend), end() {} };
  },

  drag(game, tool, from, to) {
    for (const point of [from, to]) game.selection.add(game.board.placeAt(point));
  },

  enter: togglePencil,
  space: eraseSelection,
  erase: eraseSelection,

  help: (first, second, tool, kind) => [
    "Mouse or touch: choose a cell, or drag over several, and then a number. The right button chooses a cell for pencil marks.",
    ...(kind.copiesNumbers ? ["Drag from a number to copy it. Borders appear between different numbers."] : []),
    "Keys: the arrows move, digits write, and Delete rubs out. Type two digits quickly for a number above 9. " +
      "For pencil marks, hold Shift or switch with Enter.",
    ...(kind.hasKeyForEachNumber ? ["On a board with more than 9 rows, A to G are 10 to 16."] : []),
  ],
};
