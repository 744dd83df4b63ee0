package score

import (
	"maps"
	"math"
	"slices"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/puzzle"
)

// mostPartialReward is what an answer that is not correct earns at best.
const mostPartialReward = 0.5

// partialReward raises an attempt's skill to a power. A blind answer has little on average,
// but some by luck, and the power keeps that from paying.
func (a attempt) partialReward(p puzzle.Puzzle, solution []int) float64 {
	decisions := a.cellDecisions
	if p.Type.Labelled() {
		decisions = a.borderDecisions
	}
	skill := max(decisions(p, solution).skill(), 0)
	return mostPartialReward * math.Pow(skill, skillPower(p.Size))
}

// skillPower is 2 from 10x10 up. It grows on smaller boards, where luck and the rim count for more, to 5 at 4x4.
func skillPower(size puzzle.Size) float64 { return max(2, 20/math.Sqrt(float64(size.Area()))) }

// decisions counts what an attempt had to decide, by the right value.
type decisions map[int]*outcomes

type outcomes struct{ all, right, wrong int }

func (d decisions) add(want int, made, isRight bool) {
	if d[want] == nil {
		d[want] = &outcomes{}
	}
	d[want].all++
	if made && isRight {
		d[want].right++
	} else if made {
		d[want].wrong++
	}
}

// skill is 1 if every decision is right, and 0 on average for an answer that
// ignores the puzzle. Each value counts alike, however rare it is, and a wrong
// decision costs what guessing would gain.
func (d decisions) skill() float64 {
	penalty := 1 / float64(max(len(d)-1, 1))
	sum := 0.0
	for _, value := range slices.Sorted(maps.Keys(d)) { // in order, so that the rounding is always the same
		o := d[value]
		sum += (float64(o.right) - penalty*float64(o.wrong)) / float64(o.all)
	}
	return sum / float64(max(len(d), 1))
}

func (a attempt) cellDecisions(p puzzle.Puzzle, solution []int) decisions {
	d := decisions{}
	for cell, want := range solution {
		if !descriptor.GivesValue(p, cell) {
			d.add(want, a.filled[cell], a.values[cell] == want)
		}
	}
	return d
}

// borderDecisions goes by whether neighbours share a region, since labels mean nothing.
func (a attempt) borderDecisions(p puzzle.Puzzle, regions []int) decisions {
	const apart, together = 0, 1
	d := decisions{}
	for cell := range regions {
		for next := range p.Neighbours(cell) {
			if next < cell {
				continue
			}
			want := apart
			if regions[cell] == regions[next] {
				want = together
			}
			d.add(want, a.filled[cell] && a.filled[next], (a.values[cell] == a.values[next]) == (want == together))
		}
	}
	return d
}
