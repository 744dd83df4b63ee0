// Finds the first step of the solve path that a solver has not made, and makes it for them.

import { neededMarks } from "./judge.js";
import { isPencilled } from "./work.js";

/** Reports whether a solver's mark says at least as much as a hint's. It takes their marks to be right. */
function covers({ board, marks }, [place, mark]) {
  const own = marks.get(place);
  if (!isPencilled(own)) return own !== undefined;
  return isPencilled(mark) && own.includes(board.right[place]) && own.every((number) => mark.includes(number));
}

/** The index of the first step that is still to be made, or -1. */
function firstUnmade(game) {
  const evident = new Set(game.kind.evident?.(game));
  return game.steps.findIndex((step) => {
    // A step that fills a cell is made by filling it, with pencil marks or without.
    const firm = step.found.filter(([, mark]) => !isPencilled(mark));
    return (firm.length > 0 ? firm : step.found).some((found) => !evident.has(found[0]) && !covers(game, found));
  });
}

function writeMissing(game, wanted) {
  for (const [place, mark] of wanted) {
    if (!covers(game, [place, mark])) game.write(place, mark);
  }
}

/**
 * Writes the next step on a board without mistakes, and gives its index, or -1 if
 * only the last lines were left to draw. What the solver had no need to write of
 * earlier steps is written too, since the sentences may rest on it.
 */
export function writeNextStep(game) {
  const index = firstUnmade(game);
  for (const step of game.steps.slice(0, index + 1)) writeMissing(game, [...step.found, ...step.implied]);
  if (firstUnmade(game) < 0) writeMissing(game, neededMarks(game));
  return index;
}
