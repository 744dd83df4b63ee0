// Finds the first step of the solve path that a solver has not made, and makes it for them.

import { neededMarks } from "./judge.js";
import { HINTED } from "./work.js";

/** A pencil mark does not settle its cell. */
const isMarked = (game, place) => Number.isInteger(game.marks.get(place));

/** The index of the first step that is still to be made, or -1. It takes the marks to be right. */
function firstUnmade(game) {
  const evident = new Set(game.kind.evident?.(game));
  return game.steps.findIndex((step) => step.found.some(([place]) => !isMarked(game, place) && !evident.has(place)));
}

/** The index of the next hint, or -1. The parts of a step that draw only notes come once each, before a part that rests on them. */
function nextHint(game) {
  const unmade = firstUnmade(game);
  if (unmade < 0) return unmade;
  const isUnseenPart = (step, index) => step.number === game.steps[unmade].number && step.found.length === 0 && index >= game.work.hinted;
  return game.steps.findIndex((step, index) => index === unmade || isUnseenPart(step, index));
}

function writeAll(game, marks) {
  for (const [place, mark] of marks) game.write(place, mark);
}

/**
 * Writes the next step on a board without mistakes, and gives its index, or -1 if
 * only the last lines were left to draw. What the solver had no need to write of
 * earlier steps is written too, since the sentences may rest on it.
 */
export function writeNextStep(game) {
  const index = nextHint(game);
  for (const step of game.steps.slice(0, index + 1)) writeAll(game, [...step.found, ...step.implied]);
  game.work.write(HINTED, Math.max(game.work.hinted, index + 1));
  if (firstUnmade(game) < 0) writeAll(game, neededMarks(game));
  return index;
}
