// The box under a board, and the outlines that go with what it says.

import { renderHighlights } from "./render.js";
import { reveal } from "./view.js";

export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

export const paragraph = (className, textContent) => element("p", { className, textContent });

export function actionButton(action, textContent, value = "") {
  const button = element("button", { type: "button", textContent, value });
  button.dataset.action = action;
  return button;
}

/** Replaces the message. Without a title there is none. */
export function say(game, { tone = "", title, body = [], highlights = {} }) {
  const message = game.part(".message");
  message.dataset.tone = tone;
  message.replaceChildren(...(title ? [paragraph("title", title), ...body] : []));
  message.scrollTop = 0;
  renderHighlights(game, highlights);
}

/** Says something that the solver asked for, and scrolls it and its outlines into view. */
export function answerWith(game, message) {
  say(game, message);
  game.part(".message").scrollIntoView({ block: "nearest" });
  reveal(game.card, [...game.card.querySelectorAll(".highlights :is(.found, .wrong)")]);
}
