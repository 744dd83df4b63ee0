package book

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

// checkMargins fails if a text starts, or a line lies, outside the body of an upright page.
func checkMargins(t *testing.T, pages []printedPage, s sheet) {
	t.Helper()
	const slack = 0.5
	for _, page := range pages {
		body := s.body(page.number)
		if strings.Contains(page.String(), "40×6") || strings.HasPrefix(page.String(), "Answers: Nurikabe") {
			continue // it may be turned
		}
		for _, text := range page.texts {
			isFoot := text.text == strconv.Itoa(page.number) || answerPointer.MatchString(text.text)
			if text.x < body.left-slack || text.x > body.right() || !isFoot && text.y < s.foot-slack {
				t.Errorf("%.0fx%.0f pt: %q is in the margin of page %d", s.width, s.height, text.text, page.number)
			}
		}
		for _, line := range page.lines {
			if min(line.left, line.right) < body.left-slack || max(line.left, line.right) > body.right()+slack {
				t.Fatalf("%.0fx%.0f pt: the line %v is in the margin of page %d, %.30q", s.width, s.height, line, page.number, page)
			}
		}
	}
}

func TestTheGutterGrowsWithTheBook(t *testing.T) {
	for _, c := range []struct {
		paper    Paper
		puzzles  int
		gutter   float64
		tooThick bool
	}{
		{"5x8", 250, 12.7, false}, {"5x8", 300, 15.9, false}, {A5, 480, 19.1, false}, {SixByNine, 680, 22.3, false},
		{SixByNine, 800, 22.3, true}, {Letter, 500, 19.1, false}, {Letter, 560, 19.1, true}, {A4, 700, 22.3, false}, {A4, 740, 22.3, true},
	} {
		e, _ := newEntry(oneIsland(4, 4))
		v := plan(slices.Repeat([]*entry{e}, c.puzzles), Options{Paper: c.paper, PerPage: 1}.tidied())
		report := v.report()
		right, left := v.body(1).left, v.width-v.body(2).right()
		if min(right, left) < (c.gutter+1)*mm || (len(report.Warnings) > 0) != c.tooThick {
			t.Errorf("%+v: %d pages have gutters of %.1f and %.1f mm, and the warnings %q", c, report.Pages, right/mm, left/mm, report.Warnings)
		}
	}
}

func TestACompactBookHasNoBlankPageAndItsAnswersRunOn(t *testing.T) {
	var cards []draw.Card
	for _, kind := range puzzle.Types() {
		p, answer := kind.Example()
		cards = append(cards, draw.Card{Puzzle: p, Solution: answer})
	}
	for _, cards := range [][]draw.Card{cards, cards[:1], cards[:2]} {
		pages, answerPages := publish(t, cards, Options{Compact: true, Introduction: "Hello."}), 0
		for _, page := range pages {
			if page.words() == "" {
				t.Errorf("page %d is blank", page.number)
			}
			if strings.HasPrefix(page.String(), answersName) {
				answerPages++
			}
		}
		if len(pages)%2 != 0 || answerPages != (len(cards)+answerSpacing.most-1)/answerSpacing.most {
			t.Errorf("%d puzzles take %d pages, with %d of answers", len(cards), len(pages), answerPages)
		}
	}
}

func TestAnyPaperHoldsEveryType(t *testing.T) {
	long := strings.Repeat("Long ", maxTitleLength/5)
	for _, paper := range []Paper{"4x4", "5x8", "8.25x6", "24x4", "12x18"} {
		pages := publish(t, mixedCards(), Options{Paper: paper, Title: long, Subtitle: long, Author: long, Introduction: "Hello.", Copyright: "©"})
		checkMargins(t, pages[:12], paper.sheet())
		contents := wholeText(pages[2:10])
		for _, kind := range puzzle.Types() {
			if !strings.Contains(pages[0].words(), kind.Title()) || !strings.Contains(contents, kind.Title()+" ") {
				t.Errorf("%s: the title page or the contents lack %s", paper, kind)
			}
		}
	}
}

func TestAPuzzleHasItsOwnTitleAuthorAndStars(t *testing.T) {
	stars, answer := puzzle.StarBattle.Example()
	cards := []draw.Card{oneIsland(9, 9), oneIsland(9, 9), oneIsland(9, 9), {Puzzle: stars, Solution: answer}}
	cards[0].Title, cards[0].Author = "Île (1)", "Zoë\nO’Neil"
	cards[1].Author = "Anna"
	cards[2].Title = strings.Repeat("Long ", maxTitleLength/5)
	for _, perPage := range []int{0, maxPerPage} {
		pages := publish(t, cards, Options{Paper: A5, PerPage: perPage, FirstNumber: maxFirstNumber})
		checkMargins(t, pages, A5.sheet())
		for _, want := range []string{"Île (1), by Zoë O’Neil seed", "by Anna seed", cards[2].Title + "seed"} {
			if !strings.Contains(wholeText(pages), want) {
				t.Errorf("%d a page: there is no %q", perPage, want)
			}
		}
		for _, page := range pages {
			for _, text := range page.texts {
				if strings.HasPrefix(text.text, "seed 1") && text.size != smallPrintSize {
					t.Errorf("%d a page: a seed is set in %g pt", perPage, text.size)
				}
			}
		}
		hasStars := func(p printedPage) bool {
			return answerPointer.MatchString(p.String()) && strings.Contains(p.words(), "1 star")
		}
		if !slices.ContainsFunc(pages, hasStars) {
			t.Errorf("%d a page: the Star Battle lacks its count", perPage)
		}
	}
}
