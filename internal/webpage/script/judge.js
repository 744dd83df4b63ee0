// Compares a solver's marks with the solution. The script knows no rule of any type.

import { FILLED } from "./board.js";
import { isPencilled } from "./work.js";

/** The wrong marks, in reading order. Pencilled numbers are only thoughts, and never wrong. */
export function mistakesOf({ board, marks }) {
  return board.places.filter((place) => marks.has(place) && !isPencilled(marks.get(place)) && marks.get(place) !== board.right[place]);
}

/** The places that make up the answer, as against a solver's aids. */
function answerPlaces({ board, kind }) {
  return kind.answer.flatMap((part) => board[part]);
}

/** The marks without which the answer is not whole. Dots and crosses are not among them. */
export function neededMarks(game) {
  const needed = answerPlaces(game).map((place) => [place, game.board.right[place]]);
  return needed.filter(([, mark]) => mark > 0);
}

export function isSolved(game) {
  const { board, marks } = game;
  return answerPlaces(game).every((place) => board.right[place] > 0 ? marks.get(place) === board.right[place] : marks.get(place) !== FILLED);
}

/** Reports whether every place of the answer has a mark, right or wrong. */
export function isFull(game) {
  return answerPlaces(game).every((place) => Number.isInteger(game.marks.get(place)));
}
