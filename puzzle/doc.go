// Package puzzle defines the pencil puzzles that gridproof knows: their clues,
// their solutions and their rules.
//
// A [Puzzle] is only what is printed on the page. A [Solution] gives every cell
// a value, and [Puzzle.Check] says whether it obeys the rules, naming the rule
// and the cells if it does not. The checker is plain on purpose: the generator
// and the verifier share nothing else, so it has to be easy to believe.
//
// Each [Type] declares a [ClueKind] and an [AnswerKind], so that a program can
// write, draw or score any of them without knowing it by name.
//
// Cells are indexed in reading order, row*Width + column, counting from 0.
package puzzle
