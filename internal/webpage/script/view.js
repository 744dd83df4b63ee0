// The full-window view of one puzzle, and the zoom and scrolling of its board.

import { clamp } from "./board.js";
import { CELL } from "./looks.js";

/** Sides of a cell in pixels: the least that a finger can hit, the most that a board opens at, and the most of all. */
const FINGER_CELL = 30;
const ROOMY_CELL = 64;
const LARGEST_CELL = 96;

const frameOf = (card) => card.querySelector(".frame");
const pictureOf = (card) => card.querySelector(".frame > svg");

export const isOpen = (card) => card.classList.contains("open");

const cellSide = (card) => CELL * pictureOf(card).getBoundingClientRect().width / pictureOf(card).viewBox.baseVal.width;

/** The side of a cell at which the whole board fits its frame. */
function fittingCellSide(card) {
  const { width, height } = pictureOf(card).viewBox.baseVal;
  const frame = frameOf(card).getBoundingClientRect();
  return CELL * Math.min(Math.floor(frame.width) / width, Math.floor(frame.height) / height);
}

function setCellSide(card, side) {
  card.style.setProperty("--zoomed", `${side * pictureOf(card).viewBox.baseVal.width / CELL}px`);
}

function centreOf(shape) {
  const { left, top, width, height } = shape.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Keeps the numbers of the rows and columns at the edges of a frame that has scrolled. */
export function pinAxes(card) {
  const units = CELL / cellSide(card);
  const { scrollLeft, scrollTop } = frameOf(card);
  card.querySelector(".columns").setAttribute("transform", `translate(0 ${scrollTop * units})`);
  card.querySelector(".rows").setAttribute("transform", `translate(${scrollLeft * units} 0)`);
}

/** Scales an open board, and scrolls so that what was at one point of the window is at another. */
export function zoom(card, factor, from = centreOf(frameOf(card)), to = from) {
  const before = pictureOf(card).getBoundingClientRect();
  setCellSide(card, clamp(factor * cellSide(card), Math.min(fittingCellSide(card), FINGER_CELL), LARGEST_CELL));
  const after = pictureOf(card).getBoundingClientRect();
  const scale = after.width / before.width;
  frameOf(card).scrollBy(after.left + scale * (from.x - before.left) - to.x, after.top + scale * (from.y - before.top) - to.y);
  pinAxes(card);
}

/** Sizes an open board to its frame, unless its cells would then be too small for a finger. */
export function fit(card) {
  const least = matchMedia("(any-pointer: coarse)").matches ? FINGER_CELL : FINGER_CELL / 2;
  setCellSide(card, clamp(fittingCellSide(card), least, ROOMY_CELL));
}

/** Scrolls the frame, and then the page, to show some shapes: all if they fit, and else the first. */
export function reveal(card, shapes) {
  if (shapes.length === 0) return;
  const frame = frameOf(card);
  const margin = 1.5 * cellSide(card);
  for (const shape of [...shapes].reverse()) {
    const [inner, outer] = [shape.getBoundingClientRect(), frame.getBoundingClientRect()];
    frame.scrollBy(
      clamp(0, inner.right + margin - outer.left - frame.clientWidth, inner.left - margin - outer.left),
      clamp(0, inner.bottom + margin - outer.top - frame.clientHeight, inner.top - margin - outer.top),
    );
  }
  const { top, bottom } = shapes[0].getBoundingClientRect();
  if (!isOpen(card)) scrollBy(0, clamp(0, bottom + margin - innerHeight, top - margin));
}

/** Without this, Chromium takes a quick stroke for a fling, and drops the tap that follows it. */
const keepFromBrowser = (event) => event.preventDefault();

function setOpen(card, open) {
  card.classList.toggle("open", open);
  document.body.classList.toggle("covered", open);
  // What lies behind the view must not take the focus.
  for (let inner = card; inner !== document.body; inner = inner.parentElement) {
    for (const sibling of inner.parentElement.children) sibling.inert = open && sibling !== inner;
  }
  card.querySelector("[data-action=view]").textContent = open ? "Close" : "Enlarge";
  if (open) {
    pictureOf(card).addEventListener("touchstart", keepFromBrowser, { passive: false });
    fit(card);
  } else {
    pictureOf(card).removeEventListener("touchstart", keepFromBrowser);
    card.scrollIntoView({ block: "nearest" });
  }
}

/** The open puzzle is kept in the browser's history, so that Back closes it and a reload keeps it. */
export function showViewOfHistory() {
  const [current, wanted] = [document.querySelector("article.open"), document.getElementById(history.state?.open)];
  if (current && current !== wanted) setOpen(current, false);
  if (wanted && current !== wanted) setOpen(wanted, true);
}

/** Opens a puzzle with the given point of the window, if any, in the middle of the frame. */
export function openView(card, point) {
  const before = pictureOf(card).getBoundingClientRect();
  history.pushState({ open: card.id }, "");
  showViewOfHistory();
  if (!point) return;
  const after = pictureOf(card).getBoundingClientRect();
  const scale = after.width / before.width;
  zoom(card, 1, { x: after.left + scale * (point.x - before.left), y: after.top + scale * (point.y - before.top) }, centreOf(frameOf(card)));
}

export function closeView(card) {
  setOpen(card, false);
  history.back();
}
