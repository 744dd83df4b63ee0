// Package logic is the one engine that solves, grades and explains every type.
//
// All that is known about a puzzle is a [Board]: variables, each with the set
// of values that it may still take. The first variables are the cells, as a
// person fills them in. A type's [Model] may add more, such as the lines of a
// loop, and supplies its [Technique]s. The engine adds assumptions.
//
// A technique looks at one subject, such as a cell or a clue, and rules values
// out. It must meet three demands:
//
//   - It is pure. What it concludes depends only on the puzzle and on the
//     domains, which stand still while it runs. So the engine can find the facts
//     that a deduction rests on by running it again on fewer of them.
//   - It is sound on any board that still admits the solution, however little
//     the other techniques have done to it.
//   - With the other techniques of its tier it is monotone: knowing more never
//     loses a conclusion. So whether a tier finishes a puzzle, and where it
//     stalls, do not depend on the order of work.
//
// Monotony has four exceptions:
//
//   - Fillomino's reasoning about pockets can, rarely, lose a conclusion when a
//     clue is added. So a shortcut that relies on monotony moves its puzzles.
//   - A technique with a bounded search gives up when the bound is reached, and
//     knowing more can move it to either side of that. These are Fillomino's
//     "leave room" and "only fit", Nurikabe's "island shapes" and "shapes and
//     wall", and Heyawake's "tight room" and "trying the room".
//   - A slow technique may be left out of thinning or of chains.
//   - Assumptions are bounded. Only variables with few values are supposed value
//     by value, after a stall only the cells near it are tried again, and a walk
//     has a budget of chains.
//
// None of them can make a wrong deduction. They can only make thinning think a
// puzzle easier or harder than it is, so every builder ends with a walk, which
// alone accepts and grades a puzzle.
//
// The solve path is defined by the position alone: apply the first technique in
// the model's list that concludes anything, to all subjects at once if it is
// easy and to the first if not; failing that, make the assumption with the
// shortest chain. Agendas only spare the looks that would find nothing, so they
// can be tuned, and sentences reworded, without moving a puzzle or a score.
//
// A hint tells one [Step] of the path. Whatever the step rests on is a clue, or
// was drawn by an earlier step as a cell or a [PencilMark], or is deduced in the
// step itself. [Solver.Replay] holds every type to that.
package logic
