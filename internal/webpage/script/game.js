// One puzzle in play: its board, the solver's work, and the state of their tool and cursor.

import { Board } from "./board.js";
import { isFull, isSolved } from "./judge.js";
import { kinds } from "./kinds.js";
import { say } from "./messages.js";
import { notesByCell } from "./notes.js";
import { renderCursor, renderMarks } from "./render.js";
import { loadWork, saveWork } from "./storage.js";
import { typing } from "./typing.js";
import { HINTED, isPencilled } from "./work.js";

const games = new WeakMap();

/** A card's data is read when it is first used, so that a long page opens quickly. */
export function gameOf(card) {
  if (!games.has(card)) games.set(card, new Game(card));
  return games.get(card);
}

class Game {
  /** The cells that a typed number goes into. */
  selection = new Set();
  isPencilling = false;
  /** While the pen is down, the arrow keys draw. */
  isPenDown = false;
  /** The number that another digit may continue, if nothing has happened since. */
  lastTyped = null;
  /** What hints have noted in each cell. */
  notes = new Map();
  hasSeenKey = false;
  #toolIndex = 0;
  #hasUnshownMarks = false;

  constructor(card) {
    const data = JSON.parse(card.querySelector("script").textContent);
    this.card = card;
    this.board = new Board(data);
    this.steps = data.steps;
    this.kind = kinds[card.dataset.kind];
    this.cursor = this.board.nearest({ x: 0, y: 0 }, this.tool.nodes);
    this.load();
  }

  part(selector) {
    return this.card.querySelector(selector);
  }

  button(action) {
    return this.part(`[data-action=${action}]`);
  }

  get marks() {
    return this.work.marks;
  }

  get tool() {
    return this.kind.tools[this.#toolIndex];
  }

  get oppositeTool() {
    return this.kind.tools[this.#toolIndex ^ 1];
  }

  /** Only the first tool of a pair cycles when tapped. Someone who picks the second wants just that. */
  get tapCycles() {
    return this.#toolIndex % 2 === 0;
  }

  get cursorPlace() {
    return this.board.placeAt(this.cursor);
  }

  get showsAnswer() {
    return this.card.classList.contains("revealed");
  }

  set showsAnswer(shown) {
    this.card.classList.toggle("revealed", shown);
    this.button("answer").textContent = shown ? "Hide the answer" : "Show the answer";
  }

  chooseTool(index) {
    this.#toolIndex = index;
    this.isPencilling = Boolean(this.tool.pencils);
    this.isPenDown = false;
    this.lastTyped = null;
    this.cursor = this.board.nearest(this.cursor, this.tool.nodes);
    if (this.tool.input !== typing) this.selection.clear();
    for (const button of this.card.querySelectorAll("[data-action=tool]")) {
      button.setAttribute("aria-pressed", Number(button.value) === index);
    }
    this.refresh();
  }

  selectCursor() {
    this.selection = new Set([this.cursorPlace]);
    this.lastTyped = null;
  }

  /** Adds a mark, or null to rub one out, to the move in progress. A place that takes none is left alone. */
  write(place, mark) {
    if (this.board.isWritable(place) && this.work.write(place, mark)) this.#hasUnshownMarks = true;
  }

  /** Ends the move in progress, and reports whether there was one. */
  commit() {
    const moved = this.work.commit();
    if (moved) this.showChange();
    return moved;
  }

  cancel() {
    this.work.cancel();
    renderMarks(this);
  }

  /** Draws the move in progress and the cursor. */
  refresh() {
    if (this.#hasUnshownMarks) renderMarks(this);
    this.#hasUnshownMarks = false;
    renderCursor(this);
  }

  /** Saves and shows the work after a move was made or taken back. */
  showChange() {
    this.part(".unsaved").hidden = saveWork(this.card, this.work);
    this.#show();
  }

  load() {
    this.work = loadWork(this.card, (place, mark) => this.#allows(place, mark));
    this.#show();
  }

  #allows(place, mark) {
    if (place === HINTED) return Number.isInteger(mark) && mark >= 0;
    if (!Number.isInteger(place) || !this.board.isWritable(place)) return false;
    const isCell = this.board.isCell(place);
    if (isPencilled(mark)) return isCell && "highest" in this.kind && mark.every(Number.isInteger);
    const hasTwoValues = Array.isArray(isCell ? this.kind.cells : this.kind.edges);
    return mark === null || (hasTwoValues ? mark === 0 || mark === 1 : Number.isInteger(mark));
  }

  #show() {
    const solved = this.work.canUndo && isSolved(this);
    this.lastTyped = null;
    this.notes = notesByCell(solved ? [] : this.steps.slice(0, this.work.hinted));
    this.#hasUnshownMarks = true;
    this.refresh();
    this.card.classList.toggle("solved", solved);
    document.getElementById("contents").querySelector(`[href="#${this.card.id}"]`).classList.toggle("solved", solved);
    // A button that is really disabled drops the focus, and Firefox keeps its state over a reload.
    this.button("undo").setAttribute("aria-disabled", !this.work.canUndo);
    this.button("redo").setAttribute("aria-disabled", !this.work.canRedo);
    this.button("restart").setAttribute("aria-disabled", this.marks.size === 0 && this.work.hinted === 0);
    if (solved) say(this, { tone: "good", title: "Solved!" });
    else if (this.work.canUndo && isFull(this)) say(this, { tone: "bad", title: "The board is full, but something is wrong." });
    else say(this, {});
  }
}
