// What each button does.

import { check, eraseFirstMistake, giveHint, showMistakes } from "./advice.js";
import { copyText } from "./clipboard.js";
import { gameOf } from "./game.js";
import { enterNumber, typeDigit } from "./typing.js";
import { closeView, isOpen, openView, zoom } from "./view.js";
import { HINTED } from "./work.js";

const ZOOM_STEP = 1.35;

function setMoving(game, moving) {
  game.card.classList.toggle("moving", moving);
  game.button("move").setAttribute("aria-pressed", moving);
}

/** Actions on the solver's work. They put the answer away if it is showing. */
const workActions = {
  check,
  hint(game) {
    if (game.steps.length > 0) giveHint(game);
  },
  undo(game) {
    game.work.undo();
    game.showChange();
  },
  redo(game) {
    game.work.redo();
    game.showChange();
  },
  restart(game) {
    for (const place of [...game.marks.keys()]) game.write(place, null);
    game.work.write(HINTED, 0);
    game.commit();
  },
  // These two buttons go with their message, so each first hands the focus to the button that brought it.
  where(game) {
    game.button("check").focus({ preventScroll: true });
    showMistakes(game);
  },
  erase(game) {
    game.button("hint").focus({ preventScroll: true });
    eraseFirstMistake(game);
  },
  tool(game, index) {
    setMoving(game, false);
    game.chooseTool(Number(index));
  },
  number: (game, number) => enterNumber(game, Number(number), game.isPencilling),
  digit: (game, digit) => typeDigit(game, Number(digit), game.isPencilling),
};

const viewActions = {
  answer(game) {
    game.showsAnswer = !game.showsAnswer;
  },
  view(game) {
    setMoving(game, false);
    if (isOpen(game.card)) closeView(game.card);
    else openView(game.card);
  },
  move: (game) => setMoving(game, !game.card.classList.contains("moving")),
  larger: (game) => zoom(game.card, ZOOM_STEP),
  smaller: (game) => zoom(game.card, 1 / ZOOM_STEP),
  async copy(game) {
    const button = game.button("copy");
    button.textContent = (await copyText(game.part(".link").href)) ? "Copied" : "Could not copy";
    setTimeout(() => (button.textContent = "Copy link"), 2000);
  },
};

export function perform(game, action, value) {
  if (action in workActions) game.showsAnswer = false;
  (workActions[action] ?? viewActions[action])(game, value);
}

export function listenToButtons() {
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button[data-action]");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    const game = gameOf(button.closest("article"));
    // After a click on a tool or a number, the keys still go to the board.
    if (event.detail > 0 && button.closest(".tools, .keypad")) game.part(".frame").focus({ preventScroll: true });
    perform(game, button.dataset.action, button.value);
  });
}
