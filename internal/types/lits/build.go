package lits

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is LITS.
var Type = construct.Type{
	Name: puzzle.LITS, NewModel: newModel, NewBuilder: newBuilder,
	Regions: true, EasyPercent: 25,
}

const (
	// loopPercent is the chance that a new tetromino may touch several others.
	loopPercent = 50
	// movePercent of the reworks move a tetromino, and the rest only redraw borders.
	movePercent = 40
	// settlingRounds is how often tetrominoes are moved to find every cell a room.
	settlingRounds = 4
	// shunPercent of the other cells of a room go with the one that is reworked.
	shunPercent = 50
)

type builder struct {
	*construct.Draft
	// owner holds each cell's room, or none, and pieces each room's tetromino.
	owner  []int
	pieces []piece
	links  links

	// Scratch.
	rooms   technique.Rooms
	queue   []logic.Cell
	reached logic.Marks
	shunned []int // a room that each cell joins only if it must
	through []placement
	sizes   []int
}

type piece struct {
	letter byte
	covers [4]logic.Cell
}

func newBuilder(d *construct.Draft) func() bool { return (&builder{Draft: d}).attempt }

func (b *builder) attempt() bool {
	b.owner, b.shunned = logic.Filled(b.owner, b.Grid.Cells, none), logic.Filled(b.shunned, b.Grid.Cells, none)
	b.plant()
	return len(b.pieces) > 1 && b.complete() && b.Repair(b.rework)
}

// plant adds tetrominoes beside the wall, in a random order, while any fit.
func (b *builder) plant() {
	b.pieces = b.pieces[:0]
	b.reached.Reset(b.Grid.Cells)
	b.queue = append(b.queue[:0], b.Rand.Cell(b.Grid))
	for len(b.queue) > 0 {
		cell := construct.Take(&b.Rand, &b.queue)
		if b.Solution[cell] == technique.Shaded || b.reached.Has(cell) || construct.MakesPool(b.ShadedRing(cell)) {
			continue
		}
		b.reached.Add(cell)
		loops := b.Rand.Percent(loopPercent)
		for b.listThrough(cell, b.isUnshaded); len(b.through) > 0; {
			p := construct.Take(&b.Rand, &b.through)
			if touched, ok := b.contacts(&p, none); ok && (loops || b.onePiece(&p, touched)) {
				b.pieces = append(b.pieces, piece{})
				b.put(len(b.pieces)-1, &p)
				for _, covered := range p.covers {
					b.queue = append(b.queue, b.Grid.Adjacent[covered]...)
				}
				break
			}
		}
	}
}

func (b *builder) isUnshaded(cell logic.Cell) bool { return b.Solution[cell] == technique.Unshaded }

func (b *builder) onePiece(p *placement, touched frame) bool {
	for rest := touched; rest != 0; rest &= rest - 1 {
		if b.owner[p.cellAt(b.Grid, rest)] != b.owner[p.cellAt(b.Grid, touched)] {
			return false
		}
	}
	return true
}

func (b *builder) put(room int, p *placement) {
	b.pieces[room] = piece{p.letter, p.covers}
	for _, cell := range p.covers {
		b.Solution[cell], b.owner[cell] = technique.Shaded, room
	}
}

// listThrough lists the placements that cover a cell, and otherwise only cells that pass a test.
func (b *builder) listThrough(cell logic.Cell, usable func(logic.Cell) bool) {
	at, free := b.Grid.At[cell], square(2, 2)
	for row := max(at.Row-3, 0); row <= min(at.Row+3, b.Height-1); row++ {
		reach := 3 - max(row-at.Row, at.Row-row)
		for col := max(at.Col-reach, 0); col <= min(at.Col+reach, b.Width-1); col++ {
			if usable(logic.Cell(row*b.Width + col)) {
				free |= square(row-at.Row+2, col-at.Col+2)
			}
		}
	}
	b.through = b.through[:0]
	for i := range centred {
		if c := &centred[i]; c.cells&^free == 0 {
			b.through = append(b.through, place(b.Grid, c.shape, at.Row-c.row, at.Col-c.col))
		}
	}
}

// centring is a shape with one of its cells in the middle of a frame.
type centring struct {
	cells    frame
	shape    *shape
	row, col int
}

var centred = func() (all []centring) {
	for i := range shapes {
		for _, at := range shapes[i].cells {
			all = append(all, centring{shapes[i].body.shifted(2-at.row, 2-at.col), &shapes[i], at.row, at.col})
		}
	}
	return all
}()

// contacts returns where a placement touches the tetrominoes of other rooms than
// one, and whether it makes no pool and has no twin.
func (b *builder) contacts(p *placement, room int) (touched frame, ok bool) {
	var shaded frame
	for i := range p.rim {
		at := &p.rim[i]
		if cell := b.Grid.CellAt(p.top+at.row, p.left+at.col); cell != logic.Outside && !b.isUnshaded(cell) && b.owner[cell] != room {
			if shaded |= at.square; at.square&p.beside != 0 && b.pieces[b.owner[cell]].letter == p.letter {
				return 0, false
			}
		}
	}
	return shaded & p.beside, !(p.body | shaded).hasPool()
}

// serves reports whether a room's tetromino could be moved to a placement without breaking a rule.
func (b *builder) serves(p *placement, room int) bool {
	touched, ok := b.contacts(p, room)
	left := b.links.visits[room].all
	for ; ok && touched != 0; touched &= touched - 1 {
		left &^= b.links.sideOf(room, b.owner[p.cellAt(b.Grid, touched)])
	}
	return ok && left == 0
}

func (b *builder) link() {
	b.links.reset(len(b.pieces))
	for room := range b.pieces {
		for _, cell := range &b.pieces[room].covers {
			for _, next := range b.Grid.Beside[cell][logic.Right : logic.Down+1] {
				if next != logic.Outside && !b.isUnshaded(next) && b.owner[next] != room {
					b.links.add(room, b.owner[next])
				}
			}
		}
	}
	b.links.search()
}

// move puts a room's tetromino somewhere else through a cell, if it can.
func (b *builder) move(room int, cell logic.Cell) bool {
	b.listThrough(cell, func(c logic.Cell) bool { return b.isUnshaded(c) || b.owner[c] == room })
	for old := b.pieces[room].covers; len(b.through) > 0; {
		if p := construct.Take(&b.Rand, &b.through); p.covers != old && b.serves(&p, room) {
			for _, c := range old {
				b.Solution[c] = technique.Unshaded
			}
			b.put(room, &p)
			b.link()
			b.release(room)
			return true
		}
	}
	return false
}

// release takes from a room all but its tetromino.
func (b *builder) release(room int) {
	for cell, owner := range b.owner {
		if owner == room && b.isUnshaded(logic.Cell(cell)) {
			b.owner[cell] = none
		}
	}
}

// complete gives every cell a room, and draws the borders.
func (b *builder) complete() bool {
	b.link()
	for range settlingRounds {
		if b.grow(true) {
			b.DrawRooms(b.owner)
			return true
		}
		for cell := range b.Grid.Cells {
			if b.owner[cell] == none && b.reached.Has(cell) {
				if room := b.owner[construct.Pick(&b.Rand, b.Grid.Adjacent[cell])]; room != none {
					_ = b.move(room, cell)
				}
			}
		}
	}
	if !b.grow(true) && !b.grow(false) {
		return false
	}
	b.DrawRooms(b.owner)
	return true
}

// grow gives the cells without a room to rooms beside them, in a random order,
// and reports whether all found one. If it is wary, no room takes a cell that
// would give its tetromino a second place.
func (b *builder) grow(wary bool) bool {
	b.trim()
	left := 0
	for cell := range b.Grid.Cells {
		if b.owner[cell] == none {
			b.queue, left = append(b.queue, cell), left+1
		}
	}
	for len(b.queue) > 0 {
		cell := construct.Take(&b.Rand, &b.queue)
		if b.owner[cell] != none {
			continue
		}
		b.reached.Add(cell)
		if room := b.roomFor(cell, wary); room != none {
			b.owner[cell], left = room, left-1
			b.sizes[room]++
			for _, next := range b.Grid.Adjacent[cell] {
				if b.owner[next] == none && b.reached.Has(next) {
					b.reached.Remove(next)
					b.queue = append(b.queue, next)
				}
			}
		}
	}
	return left == 0
}

// trim takes from the rooms the cells that are cut off from their tetrominoes, and counts the rest.
func (b *builder) trim() {
	b.reached.Reset(b.Grid.Cells)
	b.sizes = b.sizes[:0]
	for room, p := range b.pieces {
		b.queue = append(b.queue[:0], p.covers[0])
		b.reached.Add(p.covers[0])
		for head := 0; head < len(b.queue); head++ {
			for _, next := range b.Grid.Adjacent[b.queue[head]] {
				if b.owner[next] == room && !b.reached.Has(next) {
					b.reached.Add(next)
					b.queue = append(b.queue, next)
				}
			}
		}
		b.sizes = append(b.sizes, len(b.queue))
	}
	for cell := range b.Grid.Cells {
		if !b.reached.Has(cell) {
			b.owner[cell] = none
		}
	}
	b.queue = b.queue[:0]
}

func (b *builder) roomFor(cell logic.Cell, wary bool) int {
	adjacent, fallback := b.Grid.Adjacent[cell], none
	tried := [4]int{none, none, none, none}
	for i, first := 0, b.Rand.IntN(len(adjacent)); i < len(adjacent); i++ {
		room := b.owner[adjacent[(first+i)%len(adjacent)]]
		if room == tried[0] || room == tried[1] || room == tried[2] || room == none || b.sizes[room] == b.MaxRegion {
			continue
		}
		if tried[i] = room; wary && b.hasRival(room, cell) {
			continue
		}
		if room != b.shunned[cell] {
			return room
		}
		fallback = room
	}
	return fallback
}

// hasRival reports whether a room's tetromino could move to a cell, if the room had it.
func (b *builder) hasRival(room int, cell logic.Cell) bool {
	b.listThrough(cell, func(c logic.Cell) bool { return b.owner[c] == room })
	for i := range b.through {
		if b.serves(&b.through[i], room) {
			return true
		}
	}
	return false
}

// rework moves the tetromino of each cell's room, or offers the room's other cells to its neighbours.
func (b *builder) rework(cells []logic.Cell) bool {
	b.recall()
	b.link()
	for _, cell := range cells {
		room := b.rooms.Of[cell]
		own := b.rooms.Cells[room]
		if start := construct.Pick(&b.Rand, own); b.Rand.Percent(movePercent) && (b.owner[start] == room || b.isUnshaded(start)) && b.move(room, start) {
			continue
		}
		for _, c := range own {
			if b.owner[c] == room && b.isUnshaded(c) && (c == cell || b.Rand.Percent(shunPercent)) {
				b.owner[c], b.shunned[c] = none, room
			}
		}
	}
	return b.complete()
}

// recall reads the rooms and their tetrominoes off the draft.
func (b *builder) recall() {
	b.rooms.Find(b.Grid, b.Puzzle.Borders)
	copy(b.owner, b.rooms.Of)
	b.shunned, b.sizes = logic.Filled(b.shunned, b.Grid.Cells, none), logic.Filled(b.sizes, len(b.pieces), 0)
	for cell := range b.Grid.Cells {
		if room := b.owner[cell]; !b.isUnshaded(cell) {
			b.pieces[room].covers[b.sizes[room]] = cell
			b.sizes[room]++
		}
	}
	for i := range b.pieces {
		p := &b.pieces[i]
		for j := range shapes {
			s, at := &shapes[j], b.Grid.At[p.covers[0]]
			if left := at.Col - s.cells[0].col; left >= 0 && b.Grid.At[p.covers[3]].Col == left+s.cells[3].col && place(b.Grid, s, at.Row, left).covers == p.covers {
				p.letter = s.letter
			}
		}
	}
}
