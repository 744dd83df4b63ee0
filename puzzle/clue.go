package puzzle

import "slices"

// Clue is what is printed at one position. Its type's [ClueKind] says which
// values it may take. A number from 1 to [MaxNumber] stands for itself.
type Clue int16

const (
	// Blank is a position without a clue.
	Blank Clue = 0
	// Wild is the "?" clue, whose number or shape is not given. In Akari it is
	// a black cell without a number.
	Wild Clue = -1
	// Zero is the number 0.
	Zero Clue = -2
	// MaxNumber is the largest numeric clue, the most that a URL can spell.
	MaxNumber Clue = 8191
)

// The clues of Sashigane, besides numbers, which are circled, and [Wild].
// Nurimisaki has the circle too.
const (
	Circle     Clue = -3
	ArrowUp    Clue = -4
	ArrowDown  Clue = -5
	ArrowLeft  Clue = -6
	ArrowRight Clue = -7
)

// EmptyBlock is a Yajilin clue cell with nothing written in it.
const EmptyBlock Clue = -9

// noClue is what the constructors give for values that they cannot hold.
// [Puzzle.Validate] refuses it in every type.
const noClue Clue = -8

// NumberClue returns the clue for a number from 0 to [MaxNumber]. Any other
// number gives a clue that [Puzzle.Validate] refuses.
func NumberClue(number int) Clue {
	switch {
	case number == 0:
		return Zero
	case number < 0 || number > int(MaxNumber):
		return noClue
	default:
		return Clue(number)
	}
}

// Number returns the number that a clue shows, if it is one. It means nothing
// for [ShapeClues], [DotClues] and [PearlClues].
func (c Clue) Number() (number int, ok bool) { return max(int(c), 0), c > 0 || c == Zero }

// Arrow returns the step in rows and columns to which a clue points, if it is an arrow.
func (c Clue) Arrow() (step Cell, ok bool) {
	switch c {
	case ArrowUp:
		return Cell{-1, 0}, true
	case ArrowDown:
		return Cell{1, 0}, true
	case ArrowLeft:
		return Cell{0, -1}, true
	case ArrowRight:
		return Cell{0, 1}, true
	default:
		return Cell{}, false
	}
}

// Several runs are packed as the decimal digits of a negative number: -219 is "2 1 ?".
const (
	maxRuns      = 4
	maxRunLength = 8
	wildRunDigit = 9
	severalRuns  = -11 // and below
)

// RunsClue returns the Tapa clue with one to four runs, in the order printed.
// Each is a length from 1 to 8 or [Wild]; a single run, which may also be
// [Zero], is its own clue. Anything else gives a clue that [Puzzle.Validate] refuses.
func RunsClue(runs ...Clue) Clue {
	if len(runs) == 1 && (runs[0] == Zero || isRun(runs[0])) {
		return runs[0]
	}
	if len(runs) < 2 || len(runs) > maxRuns {
		return noClue
	}
	var packed Clue
	for _, run := range runs {
		if !isRun(run) {
			return noClue
		}
		if run == Wild {
			run = wildRunDigit
		}
		packed = 10*packed - run
	}
	return packed
}

func isRun(c Clue) bool { return c == Wild || c >= 1 && c <= maxRunLength }

// Runs returns the runs of a Tapa clue, as [RunsClue] took them: so the clue 0
// has the single run [Zero]. A blank has none.
func (c Clue) Runs() []Clue {
	if c == Blank {
		return nil
	}
	if c > severalRuns {
		return []Clue{c}
	}
	runs := make([]Clue, 0, maxRuns)
	for ; c != 0; c /= 10 {
		run := -(c % 10)
		if run == wildRunDigit {
			run = Wild
		}
		runs = append(runs, run)
	}
	slices.Reverse(runs)
	return runs
}
