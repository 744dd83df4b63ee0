package norinori

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Norinori.
var Type = construct.Type{
	Name: puzzle.Norinori, NewBuilder: newBuilder,
	NewModel:    func(s *logic.Solver) logic.Model { return newModel(s) },
	EasyPercent: 15, ExpertSteps: 2,
}

const (
	// Each cell of a room beyond roomy is a flaw.
	roomy              = 11
	w2, w3, w4, w6, w8 = 10, 10, 10, 10, 8
)

func newBuilder(d *construct.Draft) func() bool {
	paver := construct.NewPaver(newModel, perRoom, []int{0, 0, w2, w3, w4, w4, w6, w6, w8, w8, w8, w8 / 2, w8 / 2})
	rooms := construct.NewRooms(d, construct.RoomRules{
		Plant: paver.Plant,
		Fits:  func(r *construct.Rooms, room int) bool { return r.Sum(room) == perRoom },
		Flaws: func(r *construct.Rooms, room int) int { return max(len(r.Cells[room])-roomy, 0) },
	})
	return func() bool {
		if !rooms.Plant() {
			return false
		}
		d.SteerByParts(rooms.Rework)
		return d.Repair(rooms.Rework)
	}
}
