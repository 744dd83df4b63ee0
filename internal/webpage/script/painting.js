// Input for marks in cells: shading, dots, bulbs and stars.

import { CENTRES } from "./board.js";
import { follower, markAfterClick } from "./strokes.js";

function toggleAtCursor(game, tool) {
  game.write(game.cursorPlace, markAfterClick(game.marks.get(game.cursorPlace), tool.value, false));
}

export const painting = {
  press(game, tool, point, cycles) {
    let before, after;
    // A drag changes only the cells that are as the first one was, so it spares earlier work.
    const paint = () => {
      const cell = game.cursorPlace;
      if (!game.board.isWritable(cell)) return;
      if (after === undefined) {
        before = game.marks.get(cell);
        after = markAfterClick(before, tool.value, cycles);
        game.write(cell, after);
      } else if (game.marks.get(cell) === before && !(tool.isSingle && after === tool.value)) {
        game.write(cell, after);
      }
    };
    paint();
    return { moveTo: follower(game, CENTRES, 1, paint), end() {} };
  },

  drag(game, tool, from, to) {
    for (const point of tool.isSingle ? [to] : [from, to]) game.write(game.board.placeAt(point), tool.value);
  },

  enter: (game) => toggleAtCursor(game, game.tool),
  space: (game) => toggleAtCursor(game, game.oppositeTool),
  erase: (game) => game.write(game.cursorPlace, null),

  help: (first, second) => [
    `Mouse: click or drag for “${first}”, and use the right button for “${second}”. Do it again to rub out.`,
    `Touch: tap for “${first}”, again for “${second}”, and again to rub out. Drag to do the same to more cells.`,
    `Keys: the arrows move, Enter is “${first}”, Space is “${second}” and Delete rubs out. Hold Ctrl or Shift to mark as you move.`,
  ],
};
