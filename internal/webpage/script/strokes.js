// What painting, tracing and typing share.
//
// Each of the three is a way of input with these parts:
//   press(game, tool, point, cycles)  starts a stroke, and gives its moveTo(point) and end()
//   drag(game, tool, from, to)        is a step of the cursor with Ctrl or Shift held
//   enter(game), space(game), erase(game)  are those keys at the cursor
//   help                              tells a solver all that

/**
 * The mark that a click leaves. A click toggles. A tap has no second button, so it
 * cycles through the tool's value, the opposite value and nothing.
 */
export function markAfterClick(before, value, cycles) {
  if (!cycles) return before === value ? null : value;
  if (before === undefined) return value;
  return before === value ? 1 - value : null;
}

/**
 * Gives a function that follows a pointer over the corners or the centres. It calls
 * visit(from, to) for each step, even if the pointer jumps. A step is taken once the
 * pointer is further than `reach` half cells along it.
 */
export function follower(game, nodes, reach, visit) {
  return (pointer) => {
    const target = game.board.confine(pointer, nodes);
    for (;;) {
      const from = game.cursor;
      const [right, down] = [target.x - from.x, target.y - from.y];
      if (Math.max(Math.abs(right), Math.abs(down)) <= reach) return;
      game.cursor = Math.abs(right) >= Math.abs(down)
        ? { x: from.x + 2 * Math.sign(right), y: from.y }
        : { x: from.x, y: from.y + 2 * Math.sign(down) };
      visit(from, game.cursor);
    }
  };
}
