package construct

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// ErrUnlikely is in a refusal that rests on sampled seeds. Nobody should start on
// such a spec, but a rare key may have given a puzzle in a release, and still must.
var ErrUnlikely = errors.New("hardly any seed gives a puzzle")

// Refusals serves as [Type.Refuse] for a type that has several. It gives the first that applies,
// so those with [ErrUnlikely] come last.
func Refusals(all ...func(Spec) error) func(Spec) error {
	return func(spec Spec) error {
		for _, refuse := range all {
			if err := refuse(spec); err != nil {
				return err
			}
		}
		return nil
	}
}

// TooSymmetric is small boards that have no puzzle of a grade with some
// symmetries, as was found by grading every symmetric puzzle on them.
type TooSymmetric struct {
	Grade      puzzle.Difficulty
	Symmetries []Symmetry
	Sizes      []puzzle.Size
}

// Refuse serves as [Type.Refuse].
func (t TooSymmetric) Refuse(spec Spec) error {
	if spec.Difficulty == t.Grade && slices.Contains(t.Symmetries, spec.Symmetry) && slices.Contains(t.Sizes, spec.Size) {
		return fmt.Errorf("there is no %v puzzle with %s symmetry on a board of %v", t.Grade, spec.Symmetry, spec.Size)
	}
	return nil
}

// TooCapped is large boards with a low region limit. An attempt must succeed in
// every part of the board, so its chance falls steeply with the area. These are the
// sizes at which seeds were not seen to give a puzzle; somewhat smaller ones seldom do.
type TooCapped struct {
	// Grades holds 0 for the puzzles that aim at none.
	Grades     []puzzle.Difficulty
	Symmetries []Symmetry
	// ClueEveryRegion is set if it holds only with [Spec.ClueEveryRegion].
	ClueEveryRegion bool
	// It holds if both sides have at least Side cells, and the limit is at most Cap.
	Side, Cap int
}

// Refuse serves as [Type.Refuse].
func (t TooCapped) Refuse(spec Spec) error {
	asked := slices.Contains(t.Grades, spec.Difficulty) && slices.Contains(t.Symmetries, spec.Symmetry) && (spec.ClueEveryRegion || !t.ClueEveryRegion)
	if asked && min(spec.Width, spec.Height) >= t.Side && spec.MaxRegion > 0 && spec.MaxRegion <= t.Cap {
		return fmt.Errorf("%w: with these settings, a board whose sides are %d cells or more needs a region limit above %d cells", ErrUnlikely, t.Side, t.Cap)
	}
	return nil
}
