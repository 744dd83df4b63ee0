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

func TestEveryTypeHasTipsForABeginnerEachWithItsOwnPicture(t *testing.T) {
	var cards []draw.Card
	for _, kind := range puzzle.Types() {
		p, answer := kind.Example()
		cards = append(cards, draw.Card{Puzzle: p, Solution: answer, Grade: puzzle.Grade{Difficulty: puzzle.Expert}})
	}
	tips, err := TipsFor(t.Context(), cards)
	if err != nil {
		t.Fatal(err)
	}
	mentions := map[puzzle.Type]string{puzzle.Slitherlink: " 0 ", puzzle.LITS: "an L, an I, a T or an S", puzzle.Sudoku: "Hidden single"}
	for _, kind := range puzzle.Types() {
		pictures, words := map[string]bool{}, ""
		for _, tip := range tips[kind] {
			pictures[tip.Picture.SVGElements()] = true
			words += tip.Name + " " + tip.Advice
			isHard := func(n logic.Named) bool { return n.Tier > puzzle.Medium && strings.EqualFold(n.Name, tip.Name) }
			if side := tip.Picture.Size().Width; side < 4 || side > 6 || slices.ContainsFunc(types.Techniques(kind), isHard) {
				t.Errorf("%s: %q is not for a beginner, or has a picture of %v", kind, tip.Name, tip.Picture.Size())
			}
		}
		if len(tips[kind]) < 2 || len(pictures) != len(tips[kind]) || !strings.Contains(words, mentions[kind]) {
			t.Errorf("%s has %d pictures for the tips %q", kind, len(pictures), words)
		}
	}
	for _, paper := range []Paper{A4, A5, SixByNine, "4x6"} {
		pages := publish(t, cards, Options{Paper: paper, Tips: tips})
		checkMargins(t, pages, paper.sheet())
		if text := wholeText(pages); strings.Count(text, "suppose one of") != 1 || strings.Count(text, "Chains") != 1 {
			t.Errorf("%s: assumptions and chains are not explained just once", paper)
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
