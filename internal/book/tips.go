package book

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

// mostTips is the number of tips that open a section, if the page has room.
const mostTips = 4

// Tip is a way to make progress in a puzzle: its name, and a sentence on how.
type Tip struct {
	Name, Advice string
}

// TipsFor solves the cards' puzzles, and picks a few tips for each type from the
// techniques that they need.
func TipsFor(ctx context.Context, cards []draw.Card) (map[puzzle.Type][]Tip, error) {
	needs := map[puzzle.Type]map[string]int{}
	for _, card := range cards {
		// A puzzle that cannot be measured only suggests no tips.
		_, workload, _ := types.Measure(ctx, card.Puzzle, card.Solution)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if needs[card.Puzzle.Type] == nil {
			needs[card.Puzzle.Type] = map[string]int{}
		}
		for _, name := range workload.Techniques {
			needs[card.Puzzle.Type][name]++
		}
	}
	tips := map[puzzle.Type][]Tip{}
	for t, counts := range needs {
		for _, technique := range mostNeeded(explain.Tips(t, slices.Collect(maps.Keys(counts))), counts) {
			tips[t] = append(tips[t], Tip{capitalised(technique.Name), technique.Tip})
		}
	}
	return tips, nil
}

// mostNeeded takes from each tier in turn the technique that most puzzles need,
// so that the hard puzzles get help too. It keeps the techniques in order.
func mostNeeded(techniques []logic.Named, counts map[string]int) []logic.Named {
	ranked := slices.SortedStableFunc(slices.Values(techniques), func(a, b logic.Named) int {
		return cmp.Compare(counts[b.Name], counts[a.Name])
	})
	turn, taken := map[string]int{}, map[puzzle.Difficulty]int{}
	for _, technique := range ranked {
		turn[technique.Name] = taken[technique.Tier]
		taken[technique.Tier]++
	}
	slices.SortStableFunc(ranked, func(a, b logic.Named) int { return cmp.Compare(turn[a.Name], turn[b.Name]) })
	chosen := ranked[:min(len(ranked), mostTips)]
	return slices.DeleteFunc(techniques, func(n logic.Named) bool { return !slices.Contains(chosen, n) })
}
