package book

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/draw/hints"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// mostTips is the number of tips that open a section.
	mostTips = 4
	// So many small puzzles are solved to find a type's tips. More would give plainer
	// pictures of the rarer techniques, and take longer.
	easySamples, mediumSamples = 24, 6
)

// sampleSides are tried in turn. A whole board of five cells a side is large enough
// for every first technique, and small enough to print beside a tip.
var sampleSides = []int{5, 6}

// Tip is a way to make progress in a puzzle: its name, a sentence on how, and a board that shows it.
type Tip struct {
	Name, Advice string
	Picture      draw.Drawing
}

// TipsFor gives, for each type among the cards, the techniques that a beginner
// needs first. It finds them by solving small puzzles of its own, so no picture
// gives away a step of a puzzle in the book.
func TipsFor(ctx context.Context, cards []draw.Card) (map[puzzle.Type][]Tip, error) {
	tips := map[puzzle.Type][]Tip{}
	for _, card := range cards {
		t := card.Puzzle.Type
		if _, done := tips[t]; done {
			continue
		}
		var err error
		tips[t], err = firstTips(ctx, t)
		if err != nil {
			return nil, fmt.Errorf("cannot make the tips for %s: %w", t, err)
		}
	}
	return tips, nil
}

// sample is a small puzzle with its solve path.
type sample struct {
	gen.Result
	steps []explain.Step
	// stages has what each step draws.
	stages []draw.Stage
}

// use is a step of a sample.
type use struct {
	*sample
	step int
}

// clutter is least for a step that needs no other reasoning, on a board with few marks.
func (u use) clutter() int {
	const premiseCost, earlierStepCost = 100, 3
	step := u.steps[u.step]
	return premiseCost*len(step.Premises) + earlierStepCost*u.step + len(step.Because)
}

// candidate is a technique that the samples use.
type candidate struct {
	logic.Named
	plainest use
	// lateness adds up the steps that come before its first use in each sample, or all of them.
	lateness int
}

// suitsABeginner leaves out a medium technique that no small picture explains, and
// the solver's own way of keeping track of a loop, which people draw as lines.
func (c candidate) suitsABeginner() bool {
	const mostCauses = 6
	step := c.plainest.steps[c.plainest.step]
	isPlain := len(step.Premises) == 0 && len(step.Because) <= mostCauses
	return (c.Tier == puzzle.Easy || isPlain) && c.Name != "inside and outside"
}

// firstTips takes the easy techniques that come earliest, and medium ones if those are too few.
func firstTips(ctx context.Context, t puzzle.Type) ([]Tip, error) {
	tips := shapeTips(t)
	for _, tier := range []struct {
		grade   puzzle.Difficulty
		samples int
	}{{puzzle.Easy, easySamples}, {puzzle.Medium, mediumSamples}} {
		if len(tips) == mostTips {
			break
		}
		samples, err := samplesOf(ctx, t, tier.grade, tier.samples)
		if err != nil {
			return nil, err
		}
		candidates := slices.DeleteFunc(earliestUsed(t, tier.grade, samples), func(c candidate) bool {
			return !c.suitsABeginner() || slices.ContainsFunc(tips, func(tip Tip) bool { return tip.Name == capitalised(c.Name) })
		})
		candidates = candidates[:min(len(candidates), mostTips-len(tips))]
		// A tip that works on an empty board comes before one that needs others first.
		slices.SortStableFunc(candidates, func(a, b candidate) int { return a.plainest.step - b.plainest.step })
		for _, c := range candidates {
			picture, err := hints.Picture(c.plainest.Puzzle, c.plainest.Solution, c.plainest.steps[:c.plainest.step+1])
			if err != nil {
				return nil, err
			}
			tips = append(tips, Tip{capitalised(c.Name), c.Tip, picture})
		}
	}
	return tips, nil
}

// earliestUsed ranks the techniques up to a tier that the samples use, the easier ones first.
func earliestUsed(t puzzle.Type, tier puzzle.Difficulty, samples []*sample) (candidates []candidate) {
	for _, technique := range types.Techniques(t) {
		if c := candidateOf(technique, samples); technique.Tier <= tier && c.plainest.sample != nil {
			candidates = append(candidates, c)
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.Tier, b.Tier), a.lateness-b.lateness) })
	return candidates
}

func candidateOf(technique logic.Named, samples []*sample) candidate {
	c := candidate{Named: technique}
	for _, s := range samples {
		first := len(s.steps)
		for i, step := range s.steps {
			if step.Technique != technique.Name || len(s.stages[i].Found) == 0 {
				continue
			}
			first = min(first, i)
			if here := (use{s, i}); c.plainest.sample == nil || here.clutter() < c.plainest.clutter() {
				c.plainest = here
			}
		}
		c.lateness += first
	}
	return c
}

// samplesOf makes and solves puzzles of a grade, at the first side that can have it.
func samplesOf(ctx context.Context, t puzzle.Type, grade puzzle.Difficulty, count int) (samples []*sample, err error) {
	requestAt := func(side int) gen.Request {
		return gen.Request{Type: t, Size: puzzle.Size{Width: side, Height: side}, Recipe: gen.Recipe{Difficulty: grade}}
	}
	first := slices.IndexFunc(sampleSides, func(side int) bool { return requestAt(side).Validate() == nil })
	if first < 0 {
		return nil, nil
	}
	request := requestAt(sampleSides[first])
	for i := range count {
		request.Seed = "tip " + strconv.Itoa(i)
		made, err := gen.GenerateContext(ctx, request)
		if errors.Is(err, gen.ErrExhausted) {
			continue
		}
		if err != nil {
			return nil, err
		}
		steps, _, err := explain.Steps(ctx, made.Puzzle, made.Solution)
		if err != nil {
			return nil, err
		}
		stages, err := hints.Stages(made.Puzzle, made.Solution, steps)
		if err != nil {
			return nil, err
		}
		samples = append(samples, &sample{made, steps, stages})
	}
	return samples, nil
}

// shapeTips shows the pieces of LITS, which no one step does. Other types have none.
func shapeTips(t puzzle.Type) []Tip {
	if t != puzzle.LITS {
		return nil
	}
	shapes := puzzle.Solution{
		1, 0, 0, 1, 1, 1,
		1, 0, 0, 0, 1, 0,
		1, 1, 0, 0, 0, 1,
		0, 0, 1, 1, 0, 1,
		0, 1, 1, 0, 0, 1,
		0, 0, 0, 0, 0, 1,
	}
	board, _ := puzzle.New(t, puzzle.Size{Width: 6, Height: 6})
	picture, _ := draw.Of(board, shapes)
	return []Tip{{"The four shapes", "Every piece is an L, an I, a T or an S, which may be turned or mirrored. A square is none of them.", picture}}
}
