// The places of a board, and the right mark for each.
//
// A point is {x, y} in half cells from the top left corner, so that corners are
// even/even, cell centres odd/odd, and the middles of edges one of each. A place
// is the index of a whole point in reading order.

/** The values of a mark on an edge. */
export const GAP = 0;
export const LINE = 1;

/** The value of a cell that is shaded, or has a bulb or a star, or is off a path. */
export const FILLED = 1;

/** Stands for any place past the rim. */
export const BEYOND = -1;

/** The two sets of points that a cursor or a drag moves on, by their first coordinate. */
export const CORNERS = 0;
export const CENTRES = 1;

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export const midway = (from, to) => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });

export class Board {
  /** Takes a puzzle as play.go describes it. */
  constructor(data) {
    this.cols = data.cols;
    this.rows = data.rows;
    this.right = data.right;
    this.given = new Map(data.given);
    this.clued = new Set(data.clued);
    this.dark = new Set(data.dark);
    this.span = 2 * data.cols + 1;
    this.places = [...data.right.keys()].filter((place) => this.isWritable(place));
    this.cells = this.places.filter((place) => this.isCell(place));
    this.edges = this.places.filter((place) => !this.isCell(place));
  }

  placeAt({ x, y }) {
    const within = x >= 0 && x <= 2 * this.cols && y >= 0 && y <= 2 * this.rows;
    return within ? y * this.span + x : BEYOND;
  }

  pointOf(place) {
    return { x: place % this.span, y: Math.floor(place / this.span) };
  }

  isWritable(place) {
    return this.right[place] >= 0;
  }

  isCell(place) {
    const { x, y } = this.pointOf(place);
    return x % 2 === 1 && y % 2 === 1;
  }

  /** Reports whether an edge runs from left to right. */
  isLevel(edge) {
    return this.pointOf(edge).y % 2 === 0;
  }

  step(place, right, down) {
    const { x, y } = this.pointOf(place);
    return this.placeAt({ x: x + right, y: y + down });
  }

  /** The edges that meet at a corner or surround a cell, where a solver can write. */
  edgesAt(place) {
    const edges = [this.step(place, 0, -1), this.step(place, -1, 0), this.step(place, 1, 0), this.step(place, 0, 1)];
    return edges.filter((edge) => this.isWritable(edge));
  }

  /** The two cells that an edge parts, of which one may be BEYOND. */
  cellsBeside(edge) {
    return this.isLevel(edge) ? [this.step(edge, 0, -1), this.step(edge, 0, 1)] : [this.step(edge, -1, 0), this.step(edge, 1, 0)];
  }

  cornersOf(edge) {
    return this.isLevel(edge) ? [this.step(edge, -1, 0), this.step(edge, 1, 0)] : [this.step(edge, 0, -1), this.step(edge, 0, 1)];
  }

  /** Moves a point into the rectangle of the corners or of the centres. */
  confine({ x, y }, nodes) {
    return { x: clamp(x, nodes, 2 * this.cols - nodes), y: clamp(y, nodes, 2 * this.rows - nodes) };
  }

  /** The corner or centre nearest to a point. */
  nearest({ x, y }, nodes) {
    const round = (value) => 2 * Math.round((value - nodes) / 2) + nodes;
    return this.confine({ x: round(x), y: round(y) }, nodes);
  }

  /** Says where a place is, in the words of the hints. */
  describe(place) {
    const { x, y } = this.pointOf(place);
    const row = Math.min(Math.floor(y / 2) + 1, this.rows);
    const col = Math.min(Math.floor(x / 2) + 1, this.cols);
    const vertical = y % 2 === 1 ? "" : y === 2 * this.rows ? "bottom" : "top";
    const horizontal = x % 2 === 1 ? "" : x === 2 * this.cols ? "right" : "left";
    const cell = `r${row}c${col}`;
    if (vertical && horizontal) return `the ${vertical} ${horizontal} corner of ${cell}`;
    return vertical || horizontal ? `the ${vertical}${horizontal} side of ${cell}` : cell;
  }
}
