package book

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

func TestTipsCoverEveryTierBeforeRepeatingOne(t *testing.T) {
	var techniques []logic.Named
	for i, tier := range []puzzle.Difficulty{puzzle.Easy, puzzle.Easy, puzzle.Easy, puzzle.Medium, puzzle.Medium, puzzle.Hard} {
		techniques = append(techniques, logic.Named{Name: string(rune('a' + i)), Tier: tier})
	}
	got := ""
	for _, technique := range mostNeeded(techniques, map[string]int{"a": 7, "b": 9, "c": 8, "d": 2, "e": 3, "f": 1}) {
		got += technique.Name
	}
	if got != "bcef" {
		t.Errorf("chose %s", got)
	}
}

func TestTipsAreOnTechniquesThatThePuzzlesNeed(t *testing.T) {
	for _, kind := range puzzle.Types() {
		p, answer := kind.Example()
		_, workload, _ := types.Measure(t.Context(), p, answer)
		tips, err := TipsFor(t.Context(), []draw.Card{{Puzzle: p, Solution: answer}})
		if err != nil || len(tips[kind]) == 0 {
			t.Errorf("%s: got %v, %v", kind, tips, err)
		}
		for _, tip := range tips[kind] {
			if !slices.ContainsFunc(workload.Techniques, func(name string) bool { return strings.EqualFold(name, tip.Name) }) {
				t.Errorf("%s: the example needs %q, not %q", kind, workload.Techniques, tip.Name)
			}
		}
	}
}

func TestTheFontsHoldEveryRuleAndTip(t *testing.T) {
	for _, kind := range puzzle.Types() {
		texts := append(kind.Rules(), kind.Title(), kind.Aim())
		for _, technique := range types.Techniques(kind) {
			texts = append(texts, technique.Name, technique.Tip)
		}
		for _, text := range texts {
			if err := checkPrintable(text); err != nil || text == "" {
				t.Errorf("%s: %q %v", kind, text, err)
			}
		}
	}
}
