package construct

import (
	"fmt"

	"github.com/gridproof/gridproof/puzzle"
)

// Least holds the smallest board and the lowest cap on regions that each grade
// takes. The entry for grade 0 holds for every grade.
type Least map[puzzle.Difficulty]struct{ Area, Cap int }

// Refuse serves as [Type.Refuse].
func (l Least) Refuse(spec Spec) error {
	for _, grade := range [...]puzzle.Difficulty{spec.Difficulty, 0} {
		least, puzzles := l[grade], fmt.Sprintf("%v puzzles", grade)
		if grade == 0 {
			puzzles = "its puzzles"
		}
		if spec.Area() < least.Area {
			return fmt.Errorf("%s need a board of at least %d cells", puzzles, least.Area)
		}
		if spec.MaxRegion > 0 && spec.MaxRegion < least.Cap {
			return fmt.Errorf("%s need a region limit of at least %d cells", puzzles, least.Cap)
		}
	}
	return nil
}
