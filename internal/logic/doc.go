// Package logic is the one engine that solves, grades and explains every type.
//
// All that is known about a puzzle is a [Board]: variables, each with the set
// of values that it may still take. The first variables are the cells, as a
// person fills them in. A type's [Model] may add more, which stay in the
// solver's head, and supplies its [Technique]s. The engine adds assumptions.
//
// A technique looks at one subject, such as a cell or a clue, and rules values
// out. Three demands on it buy everything else:
//
//   - It is pure. What it concludes depends only on the puzzle and on the
//     domains, which stand still while it runs. So the engine can find the facts
//     that a deduction rests on by running it again on fewer of them.
//   - It is monotone: knowing more never loses a conclusion. So whether a tier
//     finishes a puzzle, and where it stalls, do not depend on the order of work.
//   - It is sound on any board that still admits the solution, however little
//     the other techniques have done to it.
//
// The solve path is defined by the position alone: apply the first technique in
// the model's list that concludes anything, to all subjects at once if it is
// easy and to the first if not; failing that, make the assumption with the
// shortest chain. Agendas only spare the looks that would find nothing, so they
// can be tuned, and sentences reworded, without moving a puzzle or a score.
package logic
