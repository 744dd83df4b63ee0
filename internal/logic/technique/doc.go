// Package technique holds the reasoning that several types share.
//
// A rule has a type, whose methods return its techniques:
//
//   - [Shading]: cells with two values, and 2×2 blocks. [Trial] tries a pattern on it.
//   - [Connection]: the cells of one value are connected.
//   - [Diagonals]: shaded cells share no side, and leave the rest connected.
//   - [Counts]: so many of each set are chosen.
//   - [Distinct]: no digit repeats in a row, column or box.
//   - [SightLines]: a clue counts the cells that it sees.
//   - [Loop]: one loop through the centres of cells.
//   - [Owners]: every cell belongs to one clue. In [Rectangles] each clue's cells make a rectangle.
package technique
