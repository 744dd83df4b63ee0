package technique

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Widths returns the widths that a clue allows a rectangle of some height.
type Widths func(clue puzzle.Clue, height int) (least, most int)

// AnyCorner is the domain of a cell that is barred from no [Corner]. Its fifth
// value stands for being none.
const AnyCorner logic.Values = 1<<5 - 1

// Rectangles is the base of a model in which each clue has a rectangle to itself.
//
// A rectangle fits a clue if it covers all the clue's cells and nobody else's.
// That is worked out from the cells at each look, and kept in no variable, so
// hints need no premises about it.
type Rectangles struct {
	Owners
	// Corners, unless it is 0, is the first of a layer of variables, which hold
	// the corners of its rectangle that each cell may be.
	Corners logic.Var

	widths     Widths
	placements []placements // for each clue
	lister     lister
}

// NewRectangles takes what the type calls a clue, and the widths that its clues allow.
func NewRectangles(s *logic.Solver, noun string, widths Widths) *Rectangles {
	r := &Rectangles{widths: widths}
	r.Owners = Owners{Solver: s, Noun: noun, Name: r.name}
	return r
}

func (r *Rectangles) name(clue int) string {
	home := r.Clues[clue].Home
	return fmt.Sprintf("the %s in %v", r.Puzzle.Type.ClueKind().Text(r.Puzzle.Clues[home]), r.At[home])
}

// Load is part of [logic.Model].
func (r *Rectangles) Load() error {
	r.Begin()
	r.lister.reset()
	r.placements = r.placements[:0]
	for home, clue := range r.Puzzle.Clues {
		if clue == puzzle.Blank {
			continue
		}
		p, err := r.lister.list(&r.Puzzle, r.At[home], r.widths)
		if err != nil {
			return err
		}
		r.placements = append(r.placements, p)
		if err := r.AddClue(logic.Cell(home), r.lister.cells); err != nil {
			return err
		}
	}
	for cell, clues := range r.reachedBy {
		// A cell that one clue reaches stays open for now, so that it can be
		// filled in with the rest of its rectangle, and not in a step of its own.
		if clues.Count() == 1 && r.Puzzle.Clues[cell] == puzzle.Blank {
			clues |= logic.Only(nobody)
		}
		r.Declare(logic.Cell(cell), clues)
	}
	return nil
}

// Reveal is part of [logic.Model].
func (r *Rectangles) Reveal(position int) { r.GiveCell(logic.Cell(position)) }

// Wake wakes the clues whose fits a change may have thinned.
func (r *Rectangles) Wake(v logic.Var, due *logic.Subjects) {
	if v < r.Cells {
		r.WakeLosers(v, due)
		r.WakeOwner(v, due)
	} else {
		r.wake(v-r.Corners, r.Domain(v-r.Corners), due)
	}
}

// fitting brings a clue's live placements up to date. It fails, and returns nil, if there are none.
func (r *Rectangles) fitting(clue int) *placements {
	p := &r.placements[clue]
	if p.epoch != r.Epoch() {
		p.epoch, p.fits = r.Epoch(), 0
		for i := range p.batches {
			b := &p.batches[i]
			b.live, p.contested = r.live(b, p.reach, logic.Only(r.Clues[clue].Value))
			if r.Corners != 0 {
				b.live &^= r.badlyCornered(b, p.reach)
			}
			p.fits += b.live.Count()
		}
	}
	if p.fits == 0 {
		r.Fail(func() string { return r.whyNoFit(clue) })
		return nil
	}
	return p
}

// unfinished is fitting, but also returns nil if the clue has its rectangle and is ruled out everywhere else.
func (r *Rectangles) unfinished(clue int) *placements {
	if p := r.fitting(clue); p != nil && p.contested {
		return p
	}
	return nil
}

// live returns the placements that agree with the cells, and whether any open cell may be the clue's own.
func (r *Rectangles) live(b *batch, reach []spot, own logic.Values) (live logic.Values, contested bool) {
	var rivals logic.Values
	board := &r.Board
	live = logic.Below(len(b.boxes))
	for _, s := range reach {
		domain, over := board.Domain(logic.Cell(s.cell)), b.over(s)
		// Written as choices between values, so that the compiler needs no branch.
		var lost logic.Values
		if domain == own {
			lost = ^over
		}
		if domain&own == 0 {
			lost, domain = over, 0
		}
		live, rivals = live&^lost, rivals|domain
	}
	return live, rivals&^own != 0
}

// badlyCornered returns the placements that have a corner in a cell that is barred from being it.
func (r *Rectangles) badlyCornered(b *batch, reach []spot) (bad logic.Values) {
	for _, s := range reach {
		if b.live&b.over(s) == 0 {
			continue
		}
		for barred := AnyCorner &^ r.Domain(r.Corners+logic.Var(s.cell)); barred != 0; barred &= barred - 1 {
			bad |= b.cornered(s, Corner(barred.First()))
		}
	}
	return bad
}

// KnownCorners calls a function for each cell of a clue that is a corner of all its fits.
func (r *Rectangles) KnownCorners(clue int, found func(logic.Cell, Corner)) {
	p := r.fitting(clue)
	if p == nil {
		return
	}
	box := p.first()
	for c := range Corner(4) {
		cell := r.Index(box.Corner(c))
		if s := p.spotAt(box.Corner(c)); r.Is(logic.Cell(cell), r.Clues[clue].Value) &&
			(p.fits == 1 || p.all(func(b *batch) logic.Values { return b.cornered(s, c) })) {
			found(logic.Cell(cell), c)
		}
	}
}

// OnlyFit draws the rectangle of a clue that has one fit left.
func (r *Rectangles) OnlyFit() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "only fit", Tier: puzzle.Easy,
			Tip: fmt.Sprintf("Look for a %s that is so hemmed in that just one rectangle fits it.", r.Noun)},
		Subjects: r.CountClues, Wake: r.Wake,
		Apply: r.drawOnlyFit,
	}
}

func (r *Rectangles) drawOnlyFit(clue int) {
	if p := r.unfinished(clue); p != nil && p.fits == 1 {
		box := p.first()
		r.fill(clue, box)
		r.Conclude(func() string { return fmt.Sprintf("The only rectangle that fits %s runs %v.", r.Name(clue), box) })
	}
}

func (r *Rectangles) fill(clue int, b Box) {
	value := r.Clues[clue].Value
	for cell := range b.Cells(r.Width) {
		r.Set(cell, value)
	}
}

// LoneReach gives a clue the cells that no other reaches even on the empty board.
// It comes before [Rectangles.Reach].
func (r *Rectangles) LoneReach() logic.Technique {
	return logic.Technique{
		Named: r.OnlyInReach(), Subjects: r.CountClues, Wake: func(logic.Var, *logic.Subjects) {},
		Apply: r.takeLoneCells,
	}
}

func (r *Rectangles) takeLoneCells(clue int) {
	value := r.Clues[clue].Value
	for _, s := range r.placements[clue].reach {
		if r.reachedBy[s.cell] == logic.Only(value) {
			r.Set(logic.Cell(s.cell), value)
		}
	}
	r.Conclude(func() string { return r.onlyReaches(clue, r.Concluded(logic.Only(value))...) })
}

// Reach rules a clue out of the cells that none of its fits covers.
func (r *Rectangles) Reach() logic.Technique {
	return r.Owners.Reach(r.Wake, r.narrowReach)
}

func (r *Rectangles) narrowReach(clue int) {
	p, value := r.unfinished(clue), r.Clues[clue].Value
	if p == nil {
		return
	}
	for _, s := range p.reach {
		if r.May(logic.Cell(s.cell), value) && !p.covers(s) {
			r.OutOfReach(clue, logic.Cell(s.cell), func() string { return "every rectangle that covers it " + r.faults(clue, &s) })
		}
	}
}

// SquaringOff gives a clue the cells that lie between its own.
func (r *Rectangles) SquaringOff() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "squaring off", Tier: puzzle.Easy,
			Tip: "A rectangle has no dents: once it holds two cells, it holds the whole box between them."},
		Subjects: r.CountClues, Wake: r.WakeOwner,
		Apply: r.squareOff,
	}
}

func (r *Rectangles) squareOff(clue int) {
	p, owner := r.unfinished(clue), r.Clues[clue]
	if p == nil {
		return
	}
	known := BoxAt(r.At[owner.Home])
	for _, s := range p.reach {
		if r.Is(logic.Cell(s.cell), owner.Value) {
			known = known.Hull(BoxAt(r.At[s.cell]))
		}
	}
	r.fill(clue, known)
	r.Conclude(func() string {
		return fmt.Sprintf("To join up its cells, the rectangle of %s must also cover %s.", r.Name(clue), r.Gained(clue))
	})
}

// CommonCells gives a clue the cells that all its fits cover.
func (r *Rectangles) CommonCells() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "common cells", Tier: puzzle.Medium,
			Tip: fmt.Sprintf("Picture every rectangle that fits a %s: the cells that they all cover are settled.", r.Noun)},
		Subjects: r.CountClues, Wake: r.Wake,
		Apply: r.takeCommonCells,
	}
}

func (r *Rectangles) takeCommonCells(clue int) {
	p := r.unfinished(clue)
	if p == nil {
		return
	}
	for _, s := range p.reach {
		if p.all(func(b *batch) logic.Values { return b.over(s) }) {
			r.Set(logic.Cell(s.cell), r.Clues[clue].Value)
		}
	}
	r.Conclude(func() string {
		return fmt.Sprintf("Every rectangle that fits %s covers %s.", r.Name(clue), r.Gained(clue))
	})
}
