package book

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
)

// mixedCards has small boards of every type and grade, shuffled. Each card's seed is its index.
var mixedCards = sync.OnceValue(func() (cards []draw.Card) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, kind := range puzzle.Types() {
		for _, p := range oracle.Random(kind, 10) {
			if !oracle.Fits(p) {
				continue
			}
			if solutions := oracle.Solutions(p); len(solutions) > 0 {
				score := rng.IntN(4 * puzzle.ScoreBand)
				grade := puzzle.Grade{Difficulty: puzzle.Easy + puzzle.Difficulty(score/puzzle.ScoreBand), Score: score}
				cards = append(cards, draw.Card{Puzzle: p, Solution: solutions[rng.IntN(len(solutions))], Recipe: "v2", Grade: grade})
			}
		}
	}
	rng.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	for i := range cards {
		cards[i].Seed = strconv.Itoa(i)
	}
	return cards
})

// oneIsland is a valid card of any size.
func oneIsland(width, height int) draw.Card {
	p, _ := puzzle.New(puzzle.Nurikabe, puzzle.Size{Width: width, Height: height})
	p.Clues[0] = puzzle.Wild
	return draw.Card{Puzzle: p, Solution: make(puzzle.Solution, p.Area()), Seed: "1", Recipe: "v2"}
}

var answerPointer = regexp.MustCompile(`Answers on pages? (\d+)(?:–(\d+))?`)

func TestEachAnswerBearsItsPuzzlesNumber(t *testing.T) {
	for _, opts := range []Options{{}, {Paper: SixByNine, PerPage: 3}, {Paper: Letter, PerPage: 12, Compact: true, FirstNumber: 121}} {
		cards := mixedCards()
		var numbered []draw.Card
		var promised [][]string
		answered := 0
		for _, page := range publish(t, cards, opts) {
			pointer := answerPointer.FindStringSubmatch(page.String())
			for _, frame := range page.frames() {
				number := page.numberAbove(frame) - max(opts.FirstNumber-1, 0)
				if pointer != nil {
					seed, err := strconv.Atoi(page.seedBelow(frame))
					if err != nil || number != len(numbered)+1 {
						t.Fatalf("%+v: puzzle %d follows puzzle %d, seed error %v", opts, number, len(numbered), err)
					}
					numbered, promised = append(numbered, cards[seed]), append(promised, pointer[1:])
				} else if strings.HasPrefix(page.String(), "Answers: ") {
					answered++
					if number != answered {
						t.Fatalf("%+v: answer %d stands in place %d", opts, number, answered)
					}
					card := numbered[number-1]
					if got := page.answerIn(frame, card.Puzzle); !slices.Equal(got, card.Solution) {
						t.Errorf("%+v: answer %d, a %v, reads %v, want %v", opts, number, card.Puzzle, got, card.Solution)
					}
					first, _ := strconv.Atoi(promised[number-1][0])
					last, _ := strconv.Atoi(promised[number-1][1])
					if page.number < first || page.number > max(first, last) {
						t.Errorf("%+v: answer %d is on page %d, not %v", opts, number, page.number, promised[number-1])
					}
				}
			}
		}
		if len(numbered) != len(cards) || answered != len(cards) {
			t.Fatalf("%+v: %d cards gave %d puzzles and %d answers", opts, len(cards), len(numbered), answered)
		}
		checkRamp(t, numbered)
	}
}

func checkRamp(t *testing.T, cards []draw.Card) {
	t.Helper()
	sections := 1
	for i, card := range cards[1:] {
		switch before := cards[i]; {
		case card.Puzzle.Type != before.Puzzle.Type:
			sections++
		case card.Grade.Difficulty < before.Grade.Difficulty,
			card.Puzzle.Size == before.Puzzle.Size && card.Grade.Score < before.Grade.Score:
			t.Errorf("puzzle %d is easier than the one before", i+2)
		}
	}
	if sections != len(puzzle.Types()) {
		t.Errorf("got %d sections", sections)
	}
}

func TestContentsLeadToRightHandOpenings(t *testing.T) {
	pages := publish(t, mixedCards(), Options{Title: "Casse-te\u0302tes (Łódź)"})
	if !strings.Contains(strings.ReplaceAll(pages[0].String(), "\n", " "), "Casse-têtes (Łódź)") {
		t.Errorf("the title page reads %q", pages[0])
	}
	if len(pages)%2 != 0 {
		t.Errorf("%d pages leave half a leaf", len(pages))
	}
	if samples := pages[0].frames(); len(samples) != len(puzzle.Types()) {
		t.Errorf("the title page shows %d types", len(samples))
	}
	contents := strings.Split(pages[2].String()+"\n"+pages[3].String(), "\n")
	for _, kind := range puzzle.Types() {
		example, answer := kind.Example()
		number, _ := strconv.Atoi(contents[slices.Index(contents, kind.Title())+1])
		opening := pages[number-1]
		words := strings.ReplaceAll(opening.String(), "\n", " ")
		frames := opening.frames()
		if number%2 == 0 || !strings.Contains(words, curled(kind.Rules()[1])) || len(frames) != 2 ||
			!slices.Equal(opening.answerIn(frames[1], example), answer) {
			t.Errorf("page %d does not open %s: %q", number, kind, words)
		}
	}
}

func TestAnySeedCanBeTypedBack(t *testing.T) {
	for _, seed := range []string{"17", "", " a  b ", "(café)\\", "日本語 🎲", "{nb}", "\"17\"", "\x00\r\n\xff", strings.Repeat("long seed ", 900)} {
		card := oneIsland(8, 8)
		card.Seed = seed
		spelt := ""
		pages := publish(t, []draw.Card{card}, Options{Paper: SixByNine})
		for _, page := range pages[4:] {
			body := sheets[SixByNine].body(page.number)
			for _, line := range page.texts {
				if line.size != smallPrintSize && line.size != longSeedSize {
					continue
				}
				if rest, found := strings.CutPrefix(line.text, "seed "); found {
					spelt = rest
				} else if strings.HasPrefix(line.text, "  seed  ") || strings.HasPrefix(line.text, "    ") {
					spelt += line.text[10:]
				} else {
					continue
				}
				if end := line.x + monoAdvance*line.size*float64(len(line.text)); end > body.right() || line.y < sheets[SixByNine].foot {
					t.Errorf("%.20q runs into the margin of page %d", seed, page.number)
				}
			}
		}
		if unquoted, err := strconv.Unquote(spelt); err == nil {
			spelt = unquoted
		}
		if spelt != seed {
			t.Errorf("%.40q reads back as %.40q", seed, spelt)
		}
	}
}

func TestBadRequestsWriteNothing(t *testing.T) {
	good, wrong := []draw.Card{oneIsland(4, 4)}, oneIsland(4, 4)
	wrong.Solution[0] = puzzle.Wall
	titled := oneIsland(4, 4)
	titled.Author = "ニコリ"
	for _, c := range []struct {
		cards []draw.Card
		opts  Options
		want  string
	}{
		{nil, Options{}, "at least one"},
		{slices.Repeat(good, MaxPuzzles+1), Options{}, "at most 2000"},
		{[]draw.Card{wrong}, Options{}, "breaks the rule"},
		{[]draw.Card{{}}, Options{}, "unknown puzzle type"},
		{good, Options{Paper: "b5"}, "unknown paper"},
		{good, Options{Paper: "148x210"}, "in inches, from 4 to 24"},
		{good, Options{FirstNumber: maxFirstNumber + 1}, "1 to 99999"},
		{[]draw.Card{good[0], titled}, Options{}, "puzzle 2 of those given, a nurikabe 4x4: the author has 'ニ'"},
		{good, Options{PerPage: -1}, "1 to 12"},
		{good, Options{PerPage: 13}, "1 to 12"},
		{good, Options{Title: strings.Repeat("é", 121)}, "limit is 120"},
		{good, Options{Title: "ぬりかべ"}, "U+306C"},
		{good, Options{Title: "Dice 🎲"}, "U+1F3B2"},
		{good, Options{Title: "חידות"}, "U+05D7"},
		{good, Options{Title: "a\x1b[0m"}, "U+001B"},
		{good, Options{Title: "a\xff"}, "U+FFFD"},
		{good, Options{Subtitle: "上"}, "the subtitle has '上'"},
		{good, Options{Author: "ニコリ"}, "the author has 'ニ'"},
		{good, Options{Copyright: "© 2026\r\n🎲"}, "line 2 of the copyright text has"},
		{good, Options{Introduction: "One.\n\ncaf\xe9"}, "line 3 of the introduction is not UTF-8"},
		{good, Options{Introduction: strings.Repeat("a", MaxProse+1)}, "limit is 50000"},
	} {
		var file bytes.Buffer
		if _, err := Write(&file, c.cards, c.opts); err == nil || !strings.Contains(err.Error(), c.want) || file.Len() > 0 {
			t.Errorf("%+v: got %v and %d bytes, want %q", c.opts, err, file.Len(), c.want)
		}
	}
}

func TestTheLongestTitlesStayOnThePage(t *testing.T) {
	for _, title := range []string{strings.Repeat("W", maxTitleLength), strings.Repeat("Жж ", maxTitleLength/3)} {
		set := ""
		s := sheets[SixByNine]
		for _, line := range publish(t, []draw.Card{oneIsland(4, 4)}, Options{Title: title, Subtitle: title, Author: title, Paper: SixByNine})[0].texts {
			// The lines are centred, so one margin stands for both.
			if line.x < s.inner || line.y+line.size > s.height-s.head+0.01 || line.y < s.foot {
				t.Errorf("%q starts at %.0f, %.0f", line.text, line.x, line.y)
			}
			set += line.text
		}
		if !strings.HasPrefix(strings.ReplaceAll(set, " ", ""), strings.Repeat(strings.ReplaceAll(title, " ", ""), 3)) {
			t.Errorf("the title page reads %q", set)
		}
	}
}

func TestParsePaper(t *testing.T) {
	for text, want := range map[string]Paper{
		"A4": A4, "Letter": Letter, "6X9": SixByNine, "8x10": EightByTen, "6×9": SixByNine, "": "", "b5": "",
		"A5": A5, "5.50 x 8.5in": "5.5x8.5", "8.5x11": Letter, `6"x9"`: SixByNine, "3x9": "", "6x": "", "NaNx9": "", "-6x9": "",
	} {
		if got, err := ParsePaper(text); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

// BenchmarkBook sets 250 Fillomino puzzles, whose answers have a number in every cell.
func BenchmarkBook(b *testing.B) {
	stripes := [][]int{{1, 2, 2, 1, 2, 2, 1, 2, 2, 1, 2, 2, 1, 2, 2}, {3, 3, 3, 4, 4, 4, 4, 3, 3, 3, 5, 5, 5, 5, 5}}
	for _, side := range []int{15, 30} {
		p, _ := puzzle.New(puzzle.Fillomino, puzzle.Size{Width: side, Height: side})
		card := draw.Card{Puzzle: p, Seed: "1", Recipe: "v2"}
		for cell := range p.Area() {
			value := stripes[cell/side%2][cell%15]
			card.Solution = append(card.Solution, value)
			if cell%7 < 2 {
				p.Clues[cell] = puzzle.Clue(value)
			}
		}
		b.Run(fmt.Sprint(p.Size), func(b *testing.B) {
			for b.Loop() {
				if _, err := Write(io.Discard, slices.Repeat([]draw.Card{card}, 250), Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestTheTitlePageNamesEveryType(t *testing.T) {
	for _, length := range []int{15, 55, maxTitleLength} {
		title := strings.Repeat("Long ", length/5)
		page := publish(t, mixedCards(), Options{Title: title, Subtitle: title, Author: title, Paper: SixByNine})[0]
		for _, kind := range puzzle.Types() {
			if !strings.Contains(page.words(), kind.Title()) {
				t.Errorf("under titles of %d characters there is no %s", length, kind)
			}
		}
	}
}

func TestAShortWordDoesNotEndAParagraphAlone(t *testing.T) {
	p := newPress(sheets[A4])
	p.font(serif, 10, black)
	const full = "An arm that has reached a bend is part of that"
	if got := p.wrap(full+" L.", p.pdf.GetStringWidth(full)+1); len(got) != 2 || got[1] != "that L." {
		t.Errorf("got %q", got)
	}
}
