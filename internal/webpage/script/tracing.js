// Input for marks on edges: borders, loops, paths, and the crosses and ties that rule them out.

import { CENTRES, CORNERS, midway } from "./board.js";
import { follower, markAfterClick } from "./strokes.js";

/** A drag must go this many half cells towards the next point. Above 1, a shaky hand draws no spurs. */
const TRACE_REACH = 1.3;

/** A click this many half cells from a cell's centre, or nearer, means the cell and not an edge. */
const CENTRE_REACH = 0.55;

function nearestEdge(board, point) {
  const [corner, centre] = [board.nearest(point, CORNERS), board.nearest(point, CENTRES)];
  const isUpright = Math.abs(point.x - corner.x) < Math.abs(point.y - corner.y);
  return board.placeAt(isUpright ? { x: corner.x, y: centre.y } : { x: centre.x, y: corner.y });
}

function click(game, tool, point, cycles) {
  const centre = game.board.nearest(point, CENTRES);
  const isCentral = Math.max(Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)) <= CENTRE_REACH;
  const [place, value] = isCentral && "centreValue" in tool
    ? [game.board.placeAt(centre), tool.centreValue]
    : [nearestEdge(game.board, point), tool.value];
  game.write(place, markAfterClick(game.marks.get(place), value, cycles));
}

function togglePen(game) {
  game.isPenDown = !game.isPenDown;
}

export const tracing = {
  press(game, tool, point, cycles) {
    let hasMoved = false;
    let rubsOut;
    const trace = (from, to) => {
      const edge = game.board.placeAt(midway(from, to));
      hasMoved = true;
      if (!game.board.isWritable(edge)) return;
      const isMarked = game.marks.get(edge) === tool.value;
      rubsOut ??= isMarked;
      if (rubsOut === isMarked) game.write(edge, rubsOut ? null : tool.value);
    };
    return {
      moveTo: follower(game, tool.nodes, TRACE_REACH, trace),
      end() {
        if (!hasMoved) click(game, tool, point, cycles);
      },
    };
  },

  drag(game, tool, from, to) {
    const edge = game.board.placeAt(midway(from, to));
    game.write(edge, markAfterClick(game.marks.get(edge), tool.value, false));
  },

  enter: togglePen,

  space(game) {
    if ("centreValue" in game.tool) click(game, game.tool, game.cursor, true);
    else togglePen(game);
  },

  erase(game) {
    for (const place of [game.cursorPlace, ...game.board.edgesAt(game.cursorPlace)]) game.write(place, null);
  },

  help: (first, second, tool) => [
    `Mouse: drag ${tool.nodes === CORNERS ? "along the grid" : "from cell to cell"} or click an edge for “${first}”, ` +
      `and use the right button for “${second}”. Do it again to rub out.`,
    `Touch: drag for “${first}”. Tap an edge for “${first}”, again for “${second}”, and again to rub out.`,
    `Keys: the arrows move. Hold Ctrl for “${first}” or Shift for “${second}”. Enter puts the pen down and lifts it, and Delete rubs out.`,
    ...("centreValue" in tool ? ["To mark a cell itself, click or tap its middle, or press Space."] : []),
  ],
};
