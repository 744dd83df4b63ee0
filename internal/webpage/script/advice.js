// What Check and Next hint say.

import { writeNextStep } from "./hints.js";
import { isSolved, mistakesOf } from "./judge.js";
import { actionButton, answerWith, element, paragraph } from "./messages.js";
import { keyToNotes } from "./notes.js";
import { lookOf } from "./render.js";

/** Past this many, mistakes are outlined but not named. */
const MOST_MISTAKES_NAMED = 5;

const mistakeInWords = (game, place) => paragraph("why", `The ${lookOf(game, place).noun} at ${game.board.describe(place)} is wrong.`);

export function check(game) {
  if (isSolved(game)) answerWith(game, { tone: "good", title: "Solved!" });
  else if (mistakesOf(game).length === 0) answerWith(game, { tone: "good", title: "Nothing is wrong so far." });
  else answerWith(game, { tone: "bad", title: "Something is wrong.", body: [actionButton("where", "Show where")] });
}

export function showMistakes(game) {
  const wrong = mistakesOf(game);
  answerWith(game, {
    tone: "bad",
    title: wrong.length === 1 ? "One mark is wrong." : `${wrong.length} marks are wrong.`,
    body: wrong.length > MOST_MISTAKES_NAMED ? [] : wrong.map((place) => mistakeInWords(game, place)),
    highlights: { wrong },
  });
}

export function eraseFirstMistake(game) {
  game.write(mistakesOf(game)[0], null);
  game.commit();
}

export function giveHint(game) {
  const [mistake] = mistakesOf(game);
  if (isSolved(game)) {
    check(game);
  } else if (mistake !== undefined) {
    const body = [mistakeInWords(game, mistake), actionButton("erase", "Rub it out")];
    answerWith(game, { tone: "bad", title: "First, a mistake.", body, highlights: { wrong: [mistake] } });
  } else {
    const index = writeNextStep(game);
    game.commit();
    answerWith(game, index < 0 ? { tone: "good", title: "Solved! Only the last lines were left to draw." } : hintMessage(game, index));
  }
}

/** The key is open for the first hint, and then folded to leave room for the board. */
function keyFor(game) {
  const key = document.querySelector("#key").content.firstElementChild.cloneNode(true);
  key.querySelector(".marks").textContent = [game.kind.key, ...keyToNotes(game)].join(" ").trim();
  key.querySelector(".terms").textContent = game.card.dataset.hints;
  key.open = !game.hasSeenKey;
  game.hasSeenKey = true;
  return key;
}

/** The sentences of the parts of a step that came before, folded away. */
function recap(parts) {
  if (parts.length === 0) return [];
  const details = element("details", { className: "earlier" });
  const lines = parts.flatMap((part) => [...part.premises, ...part.why]);
  details.append(element("summary", { textContent: "Earlier in this hint" }), ...lines.map((line) => paragraph("premise", line)));
  return [details];
}

function hintMessage(game, index) {
  const step = game.steps[index];
  const parts = game.steps.filter((other) => other.number === step.number);
  const position = parts.indexOf(step);
  const part = parts.length > 1 ? `, part ${position + 1} of ${parts.length}` : "";
  const found = step.found.length > 0 ? step.found.map(([place]) => place) : (step.notes ?? []).map((note) => note.cell);
  return {
    tone: "hint",
    title: `${isSolved(game) ? "Solved! " : ""}Hint ${step.number} of ${game.steps.at(-1).number}${part}: ${step.technique}`,
    body: [
      ...recap(parts.slice(0, position)),
      ...step.premises.map((line) => paragraph("premise", line)),
      ...step.why.map((line) => paragraph("why", line)),
      keyFor(game),
    ],
    highlights: { because: step.because, found: [...new Set(found)] },
  };
}
