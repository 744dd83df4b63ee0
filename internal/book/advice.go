package book

import (
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

const adviceName = "How to solve"

// topic is advice that holds for every type, and so is given once.
type topic struct {
	heading, text string
	// from is the easiest grade that needs it.
	from puzzle.Difficulty
}

var topics = []topic{
	{"The tips", "Each section opens with its rules, an example and tips on the first things to look for. " +
		"The picture beside a tip shows a small puzzle part of the way through. What the tip has just found there is " +
		"boxed or lies on grey, and the cells that it rests on have their corners marked.", 0},
	{"Mark what you know", "Work in pencil, and write down only what must be so. Mark what is ruled out as well: " +
		"a dot in a cell that stays empty, or a cross where no line can go, often gives the next step.", 0},
	{"Assumptions", "A hard puzzle may reach a point where nothing is certain. Find a place with just two possibilities, " +
		"suppose one of them, and follow it for a few steps. If it breaks a rule, the other is right.", puzzle.Hard},
	{"Chains", "In an expert puzzle a supposition may run a long way before it breaks a rule. Follow it lightly, with every " +
		"technique that you know, so that you can rub it out. If it leads nowhere by itself, try short assumptions within it.", puzzle.Expert},
}

// advice gives the topics that the book's puzzles need.
func (v *volume) advice() []block {
	p, hardest := v.press, slices.MaxFunc(slices.Concat(v.sections...), byDifficulty).Grade.Difficulty
	blocks := []block{p.titleBlock(adviceName)}
	for _, t := range topics {
		if t.from <= hardest {
			blocks = append(blocks, p.textBlock(t.text, 0, 0.5*p.em).under(p.headingBlock(t.heading, (*press).column)))
		}
	}
	return blocks
}
