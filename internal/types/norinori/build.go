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
	Refuse: construct.Least{puzzle.Expert: {Area: 25}}.Refuse,
}

// roomy is the most cells of a room before each is a flaw. Published rooms are seldom larger.
const roomy = 11

func newBuilder(d *construct.Draft) func() bool {
	planter := construct.NewRoomPlanter(newModel, perRoom, roomy)
	rooms := construct.NewRooms(d, construct.RoomRules{
		Plant: planter.Plant,
		Fits:  func(r *construct.Rooms, room int) bool { return r.Sum(room) == perRoom },
		Flaws: func(r *construct.Rooms, room int) int { return max(len(r.Cells[room])-roomy, 0) },
	})
	return func() bool { return rooms.Plant() && rooms.Steer() }
}
