package draw

import "github.com/gridproof/gridproof/puzzle"

// Guide introduces a type to someone who is about to solve it.
type Guide struct {
	// Name is the type's name as a heading.
	Name string
	// Aim says in a sentence what to do, and Rules what must then hold.
	Aim   string
	Rules []string
	// Example is a small puzzle whose only solution is Answer.
	Example puzzle.Puzzle
	Answer  puzzle.Solution
}

// GuideTo returns the guide to a known type.
func GuideTo(t puzzle.Type) Guide {
	example, answer := t.Example()
	return Guide{t.Title(), t.Aim(), t.Rules(), example, answer}
}
