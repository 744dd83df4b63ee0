package technique

import (
	"math/rand/v2"
	"testing"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// bareLoop is a loop with no techniques and no clues.
type bareLoop struct{ *Loop }

func (bareLoop) Method() logic.Method { return logic.Method{} }
func (bareLoop) Reveal(int)           {}
func (b bareLoop) Load() error {
	b.DeclareLoop()
	return nil
}

// tracedEnd follows the lines from a cell that has one.
func tracedEnd(l *Loop, start logic.Cell) logic.Cell {
	cell := start
	onwards, _ := l.Known(cell)
	if onwards.Count() != 1 {
		return logic.Outside
	}
	for onwards != 0 {
		cell = l.Beside[cell][onwards.First()]
		lines, _ := l.Known(cell)
		onwards = lines &^ Only(onwards.First().Opposite())
	}
	return cell
}

func TestPathEndsFollowDrawingAndUndoing(t *testing.T) {
	var l *Loop
	s := logic.NewSolver(func(s *logic.Solver) logic.Model {
		l = NewLoop(s)
		return bareLoop{l}
	})
	p, _ := puzzle.New(puzzle.Masyu, puzzle.Size{Width: 5, Height: 4})
	if err := s.Load(p); err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	var checkpoints []logic.Checkpoint
	for range 5000 {
		cell, side := logic.Cell(random.IntN(p.Area())), logic.Side(random.IntN(4))
		lines, open := l.Known(cell)
		if len(checkpoints) > 0 && random.IntN(20) == 0 {
			kept := random.IntN(len(checkpoints))
			s.Restore(checkpoints[kept])
			checkpoints = checkpoints[:kept]
		} else if open.Has(side) && lines.Count() < 2 {
			if beyond, _ := l.Known(l.Beside[cell][side]); beyond.Count() < 2 {
				checkpoints = append(checkpoints, s.Checkpoint())
				s.Set(l.SideVar(cell, side), Line)
				s.Propagate(puzzle.Easy)
			}
		}
		if random.IntN(3) > 0 {
			continue // so that the paths often have several changes to catch up with
		}
		for cell := range s.Cells {
			if got, want := l.paths.now().farEnd(cell), tracedEnd(l, cell); got != want {
				t.Fatalf("the path from %v ends in cell %d, want %d", s.At[cell], got, want)
			}
		}
	}
}
