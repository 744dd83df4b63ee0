package book

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

func wholeText(pages []printedPage) string {
	var all []string
	for _, page := range pages {
		all = append(all, page.words())
	}
	return strings.Join(all, " ")
}

// island is a Nurikabe whose one clue has as many digits as its area.
func island(width, height int) draw.Card {
	card := oneIsland(width, height)
	card.Puzzle.Clues[0] = puzzle.Clue(width * height)
	return card
}

func someTips() map[puzzle.Type][]Tip {
	tips := map[puzzle.Type][]Tip{}
	for _, kind := range puzzle.Types() {
		_, picture := exampleOf(kind)
		for i := range mostTips {
			tips[kind] = append(tips[kind], Tip{fmt.Sprintf("Tip %d of %s", i, kind), strings.Repeat("Look at the corners first. ", 5), picture})
		}
	}
	return tips
}

func TestLinesAndTypeAreHeavyEnoughToPrint(t *testing.T) {
	cards := slices.Concat(mixedCards(), slices.Repeat([]draw.Card{island(12, 12), island(9, 9), oneIsland(26, 26), oneIsland(40, 6)}, 7))
	cards[0].Seed = strings.Repeat("long ", 40)
	for paper, perPages := range map[Paper][]int{A4: {0}, Letter: {maxPerPage}, SixByNine: {0, maxPerPage}, A5: {0}} {
		for _, perPage := range perPages {
			pages, report := publishWithReport(t, cards, Options{Paper: paper, PerPage: perPage, Copyright: "©", Introduction: "Hello.", Tips: someTips()})
			if len(report.Warnings) > 0 {
				t.Errorf("%s: %q", paper, report.Warnings)
			}
			checkMargins(t, pages, paper.sheet())
			strokes := 0
			for _, page := range pages {
				strokes += len(page.strokes)
				if len(page.strokes) > 0 && slices.Min(page.strokes) < 0.75 {
					t.Errorf("%s: page %d has a line of %.2f pt", paper, page.number, slices.Min(page.strokes))
				}
				for _, text := range page.texts {
					if text.size < 7 {
						t.Fatalf("%s: page %d has %q in %.2f pt", paper, page.number, text.text, text.size)
					}
				}
			}
			if strokes < 4*len(cards) {
				t.Errorf("%s: only %d lines were measured", paper, strokes)
			}
		}
	}
}

func TestShortfallsAreReported(t *testing.T) {
	cards := []draw.Card{oneIsland(5, 5), oneIsland(40, 40), oneIsland(41, 41), oneIsland(42, 42), oneIsland(6, 6), island(20, 20)}
	pages, report := publishWithReport(t, cards, Options{Paper: SixByNine, KeepOrder: true})
	least := leastType
	for _, page := range pages {
		for _, text := range page.texts {
			least = min(least, text.size)
		}
	}
	want := []string{fmt.Sprintf("6x9 paper: puzzles 2–4. The numbers there are as small as %.1f pt", least-0.05), fmt.Sprintf("has %d pages", len(pages))}
	if !slices.EqualFunc(report.Warnings, want, strings.Contains) {
		t.Errorf("got %q, want %q", report.Warnings, want)
	}
	if got := listNumbers([]int{9, 3, 7, 8, 3, 11}); got != "puzzles 3, 7–9, 11" {
		t.Error(got)
	}
}

func TestTheSameCardsGiveTheSameBytes(t *testing.T) {
	var first, second bytes.Buffer
	for _, file := range []*bytes.Buffer{&first, &second} {
		if _, err := Write(file, mixedCards(), Options{Author: "A. N. Other", Tips: someTips()}); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(first.Bytes(), second.Bytes()) || bytes.Count(first.Bytes(), []byte("Date (D:19700101000000)")) != 2 {
		t.Error("the file depends on more than the cards")
	}
}

func TestTheUsersWordsArePrintedWhole(t *testing.T) {
	var introduction []string
	for i := range 60 {
		introduction = append(introduction, fmt.Sprintf("Paragraph %d) Tj ET \\ {nb} <b>is\r\nwrapped by hand, and goes on for rather more than a line, ещё немного.", i))
	}
	pages := publish(t, []draw.Card{oneIsland(4, 4)}, Options{
		Subtitle: "Volume (2)", Author: "Zoë O’Neil", Paper: SixByNine,
		Copyright: "© 2026 Zoë\r\nISBN 978-0-00-000000-2\n", Introduction: strings.Join(introduction, "\r\n \r\n"),
	})
	if !strings.HasPrefix(pages[0].String(), DefaultTitle+"\nVolume (2)\nZoë O’Neil\n") || !strings.HasPrefix(pages[1].String(), "© 2026 Zoë\nISBN 978-0-00-000000-2\n") {
		t.Errorf("the book starts %q, %q", pages[0], pages[1])
	}
	if !strings.HasPrefix(pages[2].words(), "Contents Introduction 5 ") {
		t.Errorf("the contents are %q", pages[2].words())
	}
	var set []string
	for _, page := range pages[4:] {
		for _, line := range page.texts {
			if strings.HasPrefix(page.String(), "Introduction") && line.size > 11 && line.size < 12 && line.y >= sheets[SixByNine].foot {
				set = append(set, line.text)
			}
		}
	}
	if got, want := strings.Fields(strings.Join(set, " ")), strings.Fields(strings.Join(introduction, " ")); !slices.Equal(got, want) {
		t.Errorf("the introduction has %d words of %d, or they differ", len(got), len(want))
	}
	if blank := len(set) - len(slices.DeleteFunc(set, func(line string) bool { return line == "" })); blank != len(introduction)-1 {
		t.Errorf("%d gaps part %d paragraphs", blank, len(introduction))
	}
}

func TestSeedsAndTheirNotesAppearOnlyWhenWanted(t *testing.T) {
	for _, c := range []struct {
		seed, recipe          string
		noSeeds, seeds, notes bool
	}{
		{"17", "v2", false, true, false},
		{"two words", "v2", false, true, false},
		{"café", "v2", false, true, true},
		{strings.Repeat("far too long ", 9), "v2", false, true, true},
		{strings.Repeat("café ", 30), "v2", true, false, false},
		{"", "", false, false, false},
		{"17", "v1,difficulty=hard", false, false, false},
		{"17", "mine", false, false, false},
	} {
		card := oneIsland(8, 8)
		card.Seed, card.Recipe = c.seed, c.recipe
		text := wholeText(publish(t, []draw.Card{card}, Options{NoSeeds: c.noSeeds}))
		mentioned := strings.Contains(text, "seed") || strings.Contains(text, "recipe") || strings.Contains(text, "v2")
		if mentioned != c.seeds || strings.Contains(text, "backslash") != c.notes {
			t.Errorf("%+v: the book reads %q", c, text)
		}
	}
}

func TestEverySectionOpensWithItsTips(t *testing.T) {
	for _, paper := range []Paper{A4, "4x4"} {
		text := wholeText(publish(t, mixedCards(), Options{Paper: paper, Tips: someTips()}))
		for kind, tips := range someTips() {
			for i, tip := range tips {
				if got := strings.Count(text, tip.Name+" "+strings.TrimSpace(tip.Advice)); got != 1 {
					t.Errorf("%s: tip %d of %s is printed %d times", paper, i, kind, got)
				}
			}
		}
	}
}

func TestAListKeepsItsOrderWithinEachSection(t *testing.T) {
	cards := mixedCards()
	seeds := map[puzzle.Type][]string{}
	for _, card := range cards {
		seeds[card.Puzzle.Type] = append(seeds[card.Puzzle.Type], card.Seed)
	}
	var got, want []string
	for _, kind := range puzzle.Types() {
		want = append(want, seeds[kind]...)
	}
	pages := publish(t, cards, Options{KeepOrder: true})
	for _, page := range pages {
		for _, line := range page.texts {
			if seed, found := strings.CutPrefix(line.text, "seed "); found && line.size == smallPrintSize {
				got = append(got, seed)
			}
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if strings.Contains(pages[1].words(), "easy to hard") || !strings.Contains(publish(t, cards, Options{})[1].words(), "easy to hard") {
		t.Error("the note to the reader is wrong about the order")
	}
}
