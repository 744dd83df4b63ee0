// Package tapa reasons about Tapa puzzles and builds them.
//
// A clue allows some of the 256 shadings of its ring. Its techniques strike out
// those that do not fit, and settle the cells on which the rest agree.
package tapa

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

type model struct {
	technique.Shading
	clues    logic.Clues
	wall     technique.Connection
	allowed  [][]shading // by the clue in each cell
	fits     []fit
	own      []shading    // scratch
	partners []logic.Cell // the clues that have struck out some of own
}

func newModel(s *logic.Solver) logic.Model {
	m := &model{Shading: technique.NewShading(s)}
	m.wall = technique.Connection{Shading: m.Shading, Value: technique.Shaded, Noun: "wall"}
	return m
}

func (m *model) Load() error {
	m.DeclareCells()
	m.wall.Load()
	m.clues, m.allowed = m.DeclareClues(), m.allowed[:0]
	m.fits = slices.Grow(m.fits[:0], int(m.Cells))[:m.Cells]
	_, allowed := tables()
	for _, clue := range m.Puzzle.Clues {
		m.allowed = append(m.allowed, allowed[clue])
	}
	return nil
}

func (m *model) Reveal(position int) {
	m.clues.Reveal(logic.Cell(position))
	m.Give(logic.Cell(position), technique.Unshaded)
}

func (m *model) Method() logic.Method {
	return logic.Method{Rounds: 5, MixedRounds: 5, Spent: m.spent, Techniques: []logic.Technique{{
		Named: logic.Named{Name: "fitting runs", Tier: puzzle.Easy,
			Tip: "Slide a clue's runs round it: a cell that is the same however they lie is settled."},
		Wake: m.wakeWithin(1), Apply: m.fitRuns,
	}, m.NoPool(), m.wall.WayOut(), {
		Named: logic.Named{Name: "runs and wall", Tier: puzzle.Medium,
			Tip: "Runs cannot lie where they would make a 2×2 block, or be shut off from the rest of the wall."},
		Wake: m.wakeWithin(windowRadius), Apply: m.fitRunsToWall,
	}, {
		Named: logic.Named{Name: "neighbouring clues", Tier: puzzle.Medium,
			Tip: "Where the cells round two clues overlap, try only the runs that suit both."},
		Wake: m.wakeWithin(windowRadius + 2), Apply: m.fitRunsToNeighbours,
	}, m.wall.Bottleneck()}}
}

// spent reports whether a cell and its ring are decided.
func (m *model) spent(position int) bool {
	_, open := m.ring(logic.Cell(position))
	return open == 0 && !m.Open(logic.Cell(position))
}

// wakeWithin wakes the clues within a distance of a change.
func (m *model) wakeWithin(distance int) func(logic.Var, *logic.Subjects) {
	return func(v logic.Var, due *logic.Subjects) { due.AddSquare(m.Grid, m.Place(v), distance) }
}

// ring returns the cells of a ring that are known to be shaded, and those that are open.
func (m *model) ring(centre logic.Cell) (shaded, open shading) {
	var mayBeShaded, mayBeUnshaded shading
	for i, cell := range &m.Ring[centre] {
		if cell != logic.Outside {
			domain := shading(m.Domain(cell))
			mayBeShaded |= domain >> technique.Shaded & 1 << i
			mayBeUnshaded |= domain >> technique.Unshaded & 1 << i
		}
	}
	return mayBeShaded &^ mayBeUnshaded, mayBeShaded & mayBeUnshaded
}

// fitting lists the shadings of a clue's ring that agree with the board. It
// reports false if there is no clue, or nothing for it to decide or refute.
func (m *model) fitting(list []shading, centre logic.Cell) ([]shading, bool) {
	list = list[:0]
	if m.clues.At(centre) == puzzle.Blank {
		return list, false
	}
	shaded, open := m.ring(centre)
	if open == 0 {
		return list, !slices.Contains(m.allowed[centre], shaded)
	}
	for _, s := range m.allowed[centre] {
		if s&^open == shaded {
			list = append(list, s)
		}
	}
	return list, true
}

// agree settles the cells on which the shadings agree. The proviso says which were left out.
func (m *model) agree(centre logic.Cell, shadings []shading, proviso func() string) {
	if len(shadings) == 0 {
		m.Fail(func() string { return fmt.Sprintf("There is no way to fit %s%s.", m.name(centre), proviso()) })
		return
	}
	always, ever := ^shading(0), shading(0)
	for _, s := range shadings {
		always, ever = always&s, ever|s
	}
	for i, cell := range m.Ring[centre] {
		if cell != logic.Outside && (always^ever)>>i&1 == 0 {
			m.Set(cell, int(always>>i&1))
		}
	}
	m.Conclude(func() string {
		ways := "Every way"
		if len(shadings) == 1 {
			ways = "The only way"
		}
		return fmt.Sprintf("%s to fit %s%s %s.", ways, m.name(centre), proviso(), m.Outcome())
	})
}

func (m *model) name(centre logic.Cell) string {
	var runs []string
	for _, run := range m.Puzzle.Clues[centre].Runs() {
		runs = append(runs, puzzle.RunClues.Text(run))
	}
	return fmt.Sprintf("the %s in %v", strings.Join(runs, "-"), m.At[centre])
}

func (m *model) fitRuns(subject int) {
	var useful bool
	m.own, useful = m.fitting(m.own, logic.Cell(subject))
	if useful {
		m.agree(logic.Cell(subject), m.own, func() string { return "" })
	}
}

// fit is what [model.fittingWall] found for a clue in one position.
type fit struct {
	epoch    logic.Epoch
	shadings []shading
	useful   bool
}

// fittingWall is fitting, without the shadings that make a 2x2 block or cut the wall.
func (m *model) fittingWall(centre logic.Cell) ([]shading, bool) {
	if m.clues.At(centre) == puzzle.Blank {
		return nil, false
	}
	f := &m.fits[centre]
	if f.epoch != m.Epoch() {
		f.epoch = m.Epoch()
		f.shadings, f.useful = m.fitting(f.shadings, centre)
		if f.useful {
			f.shadings = slices.DeleteFunc(f.shadings, m.windowOn(centre).forbids)
		}
	}
	return f.shadings, f.useful
}

const wallProviso = " without a 2×2 block or a cut in the wall"

func (m *model) fitRunsToWall(subject int) {
	if shadings, useful := m.fittingWall(logic.Cell(subject)); useful {
		m.agree(logic.Cell(subject), shadings, func() string { return wallProviso })
	}
}

func (m *model) fitRunsToNeighbours(subject int) {
	centre := logic.Cell(subject)
	own, useful := m.fittingWall(centre)
	if !useful {
		return
	}
	m.own, m.partners = append(m.own[:0], own...), m.partners[:0]
	for other := range m.Square(centre, 2) {
		if other == centre || m.clues.At(other) == puzzle.Blank {
			continue
		}
		theirs, useful := m.fittingWall(other)
		if !useful {
			continue
		}
		// allowed holds what the other clue can make of the cells that the rings share.
		var allowed [256]bool
		shared, before := m.translate(^shading(0), other, centre), len(m.own)
		for _, s := range theirs {
			allowed[m.translate(s, other, centre)] = true
		}
		m.own = slices.DeleteFunc(m.own, func(s shading) bool { return !allowed[s&shared] })
		if len(m.own) < before {
			m.partners = append(m.partners, other)
		}
	}
	m.agree(centre, m.own, func() string {
		var names []string
		for _, other := range m.partners {
			names = append(names, m.name(other))
		}
		if len(names) == 0 {
			return wallProviso
		}
		return wallProviso + ", and with a way left for " + logic.Join(names, "and") + ","
	})
}

// translate returns the part of one ring's shading that lies in another ring.
func (m *model) translate(s shading, from, to logic.Cell) shading {
	rows, cols := m.At[from].Row-m.At[to].Row, m.At[from].Col-m.At[to].Col
	return ringOf(squares(bits.RotateLeft64(uint64(spread[s]), 8*rows+cols)))
}
