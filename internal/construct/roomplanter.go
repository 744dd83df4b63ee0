package construct

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// shapeTries is how many shapes are tried at a cell before the rooms round it are removed.
	shapeTries = 80
	// A room's gain is the number of cells that it decides, and half of its own. The first
	// shape must gain wantedGain, and after each triesPerGain one less will do.
	// A higher gain gives fewer rooms, and takes longer.
	wantedGain, triesPerGain = 13, 6
	// One room for every cellsPerStart cells is laid first, anywhere, so that a solver has several ways in.
	cellsPerStart = 50
	// A shape has freeFlaws before any count against it.
	freeFlaws = 2
	// A shape has up to spareCells more cells that may be shaded than it needs.
	// More makes for harder steps, and fewer shapes that serve.
	spareCells = 3
	// A room may wait for later ones with up to mostWaiting open cells.
	mostWaiting = 3
	// Rooms are removed within a distance that grows by one with each
	// setbacksPerStep at one place, up to widestRemoval.
	setbacksPerStep, widestRemoval = 3, 3
)

// RoomByRoomModel is the model of a shading that can be given its rooms one at a
// time, after it has loaded a puzzle whose borders are nil.
type RoomByRoomModel interface {
	logic.Model
	// SetRoom gives a room its cells, or nil to remove it. Rooms are numbered from 0.
	SetRoom(room int, cells []logic.Cell)
}

// RoomPlanter plants rooms and a shading together, for a type in which few shadings
// have any rooms that make them unique. It works across the board while a
// solver follows, and keeps a room only if the solver finishes all that it closes
// in. So what it plants is already a puzzle, which needs no assumption.
type RoomPlanter struct {
	*Rooms
	// perRoom cells are shaded in each room, which is grown to at most largest.
	perRoom, largest int

	// follower solves the rooms that have been planted so far.
	follower *logic.Solver
	model    RoomByRoomModel
	// before holds the follower's position before each room.
	before []logic.Checkpoint
	// waiting lists the rooms that have open cells.
	waiting []int

	// Scratch.
	order, shape []logic.Cell
}

// NewRoomPlanter returns a planter for rooms with so many shaded cells, and seldom more than largest in all.
func NewRoomPlanter(newModel func(*logic.Solver) RoomByRoomModel, perRoom, largest int) *RoomPlanter {
	p := &RoomPlanter{perRoom: perRoom, largest: largest}
	p.follower = logic.NewSolver(func(s *logic.Solver) logic.Model {
		p.model = newModel(s)
		return p.model
	})
	return p
}

// Plant serves as [RoomRules.Plant]. It calls [RoomRules.Flaws] before there is a solution.
func (p *RoomPlanter) Plant(r *Rooms) bool {
	p.Rooms, p.before, p.waiting = r, p.before[:0], p.waiting[:0]
	blank := r.Puzzle
	blank.Borders = nil
	if p.follower.Load(blank) != nil {
		return false
	}
	p.sortInwards(p.Grid.At[p.edgeCell()])
	for range p.Area() / cellsPerStart {
		if cell := p.Rand.Cell(p.Grid); p.Of[cell] == NoRoom {
			p.layRoom(cell)
		}
	}
	setbacks := make([]int, p.Area()) // by the cell at which each was met
	for next := 0; next < len(p.order); next++ {
		cell := p.order[next]
		if p.Of[cell] != NoRoom || p.layRoom(cell) {
			continue
		}
		if !p.Spend(1) {
			return false
		}
		p.removeNear(cell, 1+p.Rand.IntN(min(1+setbacks[cell]/setbacksPerStep, widestRemoval)))
		setbacks[cell]++
		next = -1
	}
	for cell := range p.Grid.Cells {
		p.Solution[cell] = p.model.Answer(cell)
	}
	return true
}

// edgeCell returns a cell at which to finish. Were it in the middle, every corner
// would be a start, and most starts are the same small room.
func (p *RoomPlanter) edgeCell() logic.Cell {
	cell, side := p.Rand.Cell(p.Grid), p.Rand.IntN(4)
	for p.Grid.Beside[cell][side] != logic.Outside {
		cell = p.Grid.Beside[cell][side]
	}
	return cell
}

// sortInwards puts the cells that are furthest from a centre first. So those that
// are left stay in one piece: two pieces might each need an odd number shaded.
func (p *RoomPlanter) sortInwards(centre puzzle.Cell) {
	distance := func(cell logic.Cell) int {
		rows, cols := p.Grid.At[cell].Row-centre.Row, p.Grid.At[cell].Col-centre.Col
		return rows*rows + cols*cols
	}
	p.order = p.order[:0]
	for cell := range p.Grid.Cells {
		p.order = append(p.order, cell)
	}
	slices.SortStableFunc(p.order, func(a, b logic.Cell) int { return distance(b) - distance(a) })
}

// layRoom tries to give a cell a room.
func (p *RoomPlanter) layRoom(cell logic.Cell) bool {
	room := len(p.Cells)
	for try := range shapeTries {
		promising := p.growShape(cell, p.perRoom+p.Rand.IntN(p.largest-p.perRoom+1))
		p.Add(p.shape...)
		tidy := promising && p.flawsOf(room) <= freeFlaws+p.slack()
		if tidy && p.keepIfUseful(room, wantedGain-try/triesPerGain) {
			p.waiting = slices.DeleteFunc(append(p.waiting, room), p.isFinished)
			return true
		}
		p.drop()
	}
	return false
}

// keepIfUseful shows the follower the latest room, and takes it back unless it has some gain and leaves a way on.
func (p *RoomPlanter) keepIfUseful(room, gain int) bool {
	before := p.follower.OpenCells()
	sound := p.showLatest()
	decided := before - p.follower.OpenCells()
	if sound && decided+len(p.shape)/2 >= gain && !p.isStuck(room) && !slices.ContainsFunc(p.waiting, p.isStuck) && !p.leavesPocket() {
		return true
	}
	p.hideLatest()
	return false
}

// growShape grows a shape from a cell, up to a size, over cells that have no room.
// It reports whether the solver has a chance to finish it.
func (p *RoomPlanter) growShape(start logic.Cell, size int) bool {
	p.seen.Reset(p.Grid.Cells)
	p.seen.Add(start)
	p.shape, p.queue = p.shape[:0], append(p.queue[:0], start)
	var shaded, open int
	take := func(cell logic.Cell) {
		p.shape, p.Of[cell] = append(p.shape, cell), len(p.Cells)
		if p.follower.Open(cell) {
			open++
		} else {
			shaded += p.follower.Value(cell)
		}
	}
	for most := p.perRoom + p.Rand.IntN(spareCells); len(p.queue) > 0 && len(p.shape) < size; {
		cell := Take(&p.Rand, &p.queue)
		// A room with all its shaded cells can take any others.
		full := shaded == p.perRoom
		if full && p.follower.Is(cell, technique.Shaded) || !full && p.follower.Open(cell) && shaded+open >= most {
			continue
		}
		take(cell)
		for _, next := range p.Grid.Adjacent[cell] {
			if p.Of[next] == NoRoom && !p.seen.Has(next) {
				p.seen.Add(next)
				p.queue = append(p.queue, next)
			}
		}
	}
	for _, cell := range p.shape {
		for _, next := range p.Grid.Adjacent[cell] {
			for _, enclosed := range p.pocketAt(next) {
				take(enclosed)
			}
		}
	}
	return shaded == p.perRoom || shaded < p.perRoom && shaded+open >= p.perRoom && shaded+open <= p.perRoom+spareCells
}

// pocketAt returns the cells without a room that one is connected to, if too few
// of them may be shaded to make a room. It is valid until the next call.
func (p *RoomPlanter) pocketAt(start logic.Cell) []logic.Cell {
	if p.Of[start] != NoRoom {
		return nil
	}
	p.queue = append(p.queue[:0], start)
	for head, possible := 0, 0; head < len(p.queue); head++ {
		cell := p.queue[head]
		if p.follower.May(cell, technique.Shaded) {
			possible++
		}
		if possible == p.perRoom {
			return nil
		}
		for _, next := range p.Grid.Adjacent[cell] {
			if p.Of[next] == NoRoom && !slices.Contains(p.queue, next) {
				p.queue = append(p.queue, next)
			}
		}
	}
	return p.queue
}

// leavesPocket reports whether there is a pocket beside the shape.
func (p *RoomPlanter) leavesPocket() bool {
	return slices.ContainsFunc(p.shape, func(cell logic.Cell) bool {
		return slices.ContainsFunc(p.Grid.Adjacent[cell], func(next logic.Cell) bool { return p.pocketAt(next) != nil })
	})
}

// showLatest shows the follower the latest room, and reports whether it finds no fault.
func (p *RoomPlanter) showLatest() bool {
	room := len(p.before)
	p.before = append(p.before, p.follower.Checkpoint())
	p.model.SetRoom(room, p.Cells[room])
	return p.follower.Exhaust(min(p.Ceiling, puzzle.Medium))
}

// hideLatest has the follower forget the latest room.
func (p *RoomPlanter) hideLatest() {
	room := len(p.before) - 1
	p.follower.Restore(p.before[room])
	p.model.SetRoom(room, nil)
	p.before = p.before[:room]
}

// drop removes the latest room.
func (p *RoomPlanter) drop() {
	room := len(p.Cells) - 1
	for _, cell := range p.Cells[room] {
		p.Of[cell] = NoRoom
	}
	p.Cells = p.Cells[:room]
}

func (p *RoomPlanter) isFinished(room int) bool {
	return !slices.ContainsFunc(p.Cells[room], p.follower.Open)
}

// isStuck reports whether a room has open cells that later rooms are unlikely to
// decide: too many, or none beside an open cell without a room.
func (p *RoomPlanter) isStuck(room int) bool {
	open, exposed := 0, false
	for _, cell := range p.Cells[room] {
		if !p.follower.Open(cell) {
			continue
		}
		open++
		for _, next := range p.Grid.Adjacent[cell] {
			exposed = exposed || p.Of[next] == NoRoom && p.follower.Open(next)
		}
	}
	return open > mostWaiting || open > 0 && !exposed
}

// removeNear removes the rooms within some distance of a cell, and any that are stuck without them.
func (p *RoomPlanter) removeNear(centre logic.Cell, distance int) {
	var rooms []int
	for cell := range p.Grid.Square(centre, distance) {
		if p.Of[cell] != NoRoom {
			rooms = append(rooms, p.Of[cell])
		}
	}
	for len(rooms) > 0 {
		p.remove(rooms)
		rooms, p.waiting = rooms[:0], p.waiting[:0]
		for room := range p.Cells {
			if p.isStuck(room) {
				rooms = append(rooms, room)
			} else if !p.isFinished(room) {
				p.waiting = append(p.waiting, room)
			}
		}
	}
}

// remove goes back to before the first of some rooms, and lays the others again.
func (p *RoomPlanter) remove(rooms []int) {
	var kept [][]logic.Cell
	for first := slices.Min(rooms); len(p.Cells) > first; {
		if room := len(p.Cells) - 1; !slices.Contains(rooms, room) {
			kept = append(kept, slices.Clone(p.Cells[room]))
		}
		p.hideLatest()
		p.drop()
	}
	for _, cells := range slices.Backward(kept) {
		p.Add(cells...)
		p.showLatest()
	}
}
