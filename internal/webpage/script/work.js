// A solver's marks, and the moves that made them.
//
// A mark is a number, or a list of pencilled numbers. A move is a list of
// [place, mark], with null for a mark that is rubbed out. The marks are always
// what the moves give, so only the moves need to be saved.

/** This stands for a place in a move, whose "mark" is the number of steps that hints have covered. */
export const HINTED = "hinted";

export const isPencilled = (mark) => Array.isArray(mark);

export class Work {
  marks = new Map();
  /** The notes of this many steps of the solve path are shown. */
  hinted = 0;
  #moves;
  /** The number of moves that stand. The rest were undone. */
  #made;
  /** The move in progress. */
  #draft = [];

  constructor({ moves, made } = { moves: [], made: 0 }) {
    this.#moves = moves;
    this.#made = made;
    this.#replay();
  }

  toJSON() {
    return { moves: this.#moves, made: this.#made };
  }

  get canUndo() {
    return this.#made > 0;
  }

  get canRedo() {
    return this.#made < this.#moves.length;
  }

  /** Adds to the move in progress, and reports whether that changed anything. */
  write(place, mark) {
    const before = place === HINTED ? this.hinted : this.marks.get(place) ?? null;
    if (JSON.stringify(before) === JSON.stringify(mark)) return false;
    this.#draft.push([place, mark]);
    this.#apply(place, mark);
    return true;
  }

  /** Ends the move in progress, and reports whether there was one. */
  commit() {
    if (this.#draft.length === 0) return false;
    this.#moves.splice(this.#made, Infinity, this.#draft);
    this.#made++;
    this.#draft = [];
    return true;
  }

  /** Drops the move in progress. */
  cancel() {
    this.#replay();
  }

  undo() {
    if (this.canUndo) this.#made--;
    this.#replay();
  }

  redo() {
    if (this.canRedo) this.#made++;
    this.#replay();
  }

  #replay() {
    this.#draft = [];
    this.marks.clear();
    this.hinted = 0;
    for (const move of this.#moves.slice(0, this.#made)) {
      for (const [place, mark] of move) this.#apply(place, mark);
    }
  }

  #apply(place, mark) {
    if (place === HINTED) this.hinted = mark;
    else if (mark === null) this.marks.delete(place);
    else this.marks.set(place, mark);
  }
}
