package galaxies

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	medium, hard = []puzzle.Difficulty{puzzle.Medium}, []puzzle.Difficulty{puzzle.Hard}
	asymmetric   = []construct.Symmetry{construct.None}
	fourByFour   = puzzle.Size{Width: 4, Height: 4}
	fiveByFive   = puzzle.Size{Width: 5, Height: 5}
)

var refuse = construct.Refusals(
	construct.Least{
		0: {Cap: 3},
		// A cut cell lies between a dot and a cell two steps away, and both have mirror images.
		puzzle.Medium: {Area: 20, Cap: 5},
		puzzle.Hard:   {Cap: 4},
		puzzle.Expert: {Area: 25, Cap: 5},
	}.Refuse,
	construct.TooSymmetric{Grade: puzzle.Medium, Symmetries: []construct.Symmetry{construct.Diagonal}, Sizes: []puzzle.Size{fiveByFive}}.Refuse,
	construct.TooSymmetric{Grade: puzzle.Hard, Symmetries: []construct.Symmetry{construct.Mirror, construct.Diagonal},
		Sizes: []puzzle.Size{fourByFour, {Width: 4, Height: 5}, {Width: 5, Height: 4}}}.Refuse,
	construct.TooSymmetric{Grade: puzzle.Expert, Symmetries: []construct.Symmetry{construct.Rotational, construct.Diagonal},
		Sizes: []puzzle.Size{fiveByFive}}.Refuse,
	construct.TooCapped{Grades: medium, Symmetries: asymmetric, Side: 40, Cap: 6}.Refuse,
	construct.TooCapped{Grades: medium, Symmetries: asymmetric, Side: 20, Cap: 5}.Refuse,
	construct.TooCapped{Grades: medium, Symmetries: []construct.Symmetry{construct.Rotational, construct.Mirror, construct.Diagonal}, Side: 40, Cap: 5}.Refuse,
	construct.TooCapped{Grades: hard, Symmetries: asymmetric, Side: 30, Cap: 4}.Refuse,
)
