package starbattle

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Star Battle.
var Type = construct.Type{
	Name: puzzle.StarBattle, NewModel: newModel, NewBuilder: newBuilder,
	EasyPercent: 25, ExpertSteps: 2, Refuse: refuse,
}

const (
	leastSide, mostSide = 5, 14
	// Two lines hold a star for every two cells of their length, so each star of a line takes sidePerStar cells.
	sidePerStar = 4
	// Short chains all but always finish a smaller board, or one with a single star.
	leastExpertSide = 9
)

const (
	// Each cell of a room beyond roomyPercent of the average size is a flaw.
	roomyPercent = 175
	// A room within one line has thinFlaws.
	thinFlaws = 3
)

func refuse(spec construct.Spec) error {
	switch {
	case spec.Width != spec.Height || spec.Width < leastSide || spec.Width > mostSide:
		return fmt.Errorf("its boards are square, with a side from %d to %d", leastSide, mostSide)
	case spec.Stars < 1:
		return errors.New("it needs at least 1 star")
	case spec.Stars > spec.Width/sidePerStar:
		return fmt.Errorf("%d stars need a side of at least %d, or some would touch", spec.Stars, spec.Stars*sidePerStar)
	case spec.Difficulty == puzzle.Expert && (spec.Stars == 1 || spec.Width < leastExpertSide):
		return fmt.Errorf("expert puzzles need at least 2 stars and a side of at least %d", leastExpertSide)
	}
	return nil
}

func newBuilder(d *construct.Draft) func() bool {
	planter := &construct.Planter{Draft: d, Choose: func(logic.Cell) int { return star }}
	plant := func(r *construct.Rooms) bool {
		addRows(r)
		r.DrawRooms(r.Of)
		return planter.Plant()
	}
	rooms := construct.NewRooms(d, construct.RoomRules{Plant: plant, Fits: fits, Flaws: flaws})
	return func() bool {
		// Left to chance, half of the puzzles that may be medium come out easy.
		d.Difficulty = d.Ceiling
		return rooms.Lay() && rooms.Settle() && rooms.Steer()
	}
}

// addRows makes each row a room, which any solution fits.
func addRows(r *construct.Rooms) {
	cells := make([]logic.Cell, r.Width)
	for row := range r.Height {
		for col := range cells {
			cells[col] = r.Grid.CellAt(row, col)
		}
		r.Add(cells...)
	}
}

func fits(r *construct.Rooms, room int) bool { return r.Sum(room) == r.Puzzle.Stars }

// flaws keeps rooms from being large, or within one line, which gives their stars away.
func flaws(r *construct.Rooms, room int) int {
	cells := r.Cells[room]
	flaws, at := max(len(cells)-r.Width*roomyPercent/100, 0), r.Grid.At[cells[0]]
	inOtherRow := func(cell logic.Cell) bool { return r.Grid.At[cell].Row != at.Row }
	inOtherColumn := func(cell logic.Cell) bool { return r.Grid.At[cell].Col != at.Col }
	if !slices.ContainsFunc(cells, inOtherRow) || !slices.ContainsFunc(cells, inOtherColumn) {
		flaws += thinFlaws
	}
	return flaws
}
