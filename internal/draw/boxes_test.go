package draw

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gridproof/gridproof/puzzle"
)

func TestBoxes(t *testing.T) {
	rooms := withClues(puzzle.Heyawake, 3, 1, 1, 0, 0)
	rooms.Borders = []puzzle.Border{0, puzzle.BorderRight, 0}
	for _, c := range []struct {
		puzzle puzzle.Puzzle
		answer puzzle.Solution
		marked []int
		want   string
	}{
		{withClues(puzzle.Nurikabe, 3, 1, puzzle.Wild, 0, 0), puzzle.Solution{0, 1, 1}, []int{2, -1, 3}, `
┌───┬───┬───┐
│ ? │███│█*█│
└───┴───┴───┘
`},
		{withClues(puzzle.Fillomino, 3, 1, 12, 0, puzzle.Wild), puzzle.Solution{12, 12, 1}, []int{1}, `
┏━━━━━━━━━━━┳━━━━━┓
┃[12]   12* ┃ 1?  ┃
┗━━━━━━━━━━━┻━━━━━┛
`},
		{withClues(puzzle.Galaxies, 3, 2, 0, 0, 0, 0, 0, 0, puzzle.Dot, 0, 0, puzzle.BlackDot, 0, 0, 0, 0, 0), puzzle.Solution{0, 0, 1, 0, 0, 1}, nil, `
┏━━━━━━━┳━━━┓
┃       ┃▒▒▒┃
┃   ○   ┃ ● ┃
┃       ┃▒▒▒┃
┗━━━━━━━┻━━━┛
`},
		{withClues(puzzle.Hitori, 2, 1, 10, 10), puzzle.Solution{1, 0}, nil, `
┌─────┬─────┐
│█10██│ 10  │
└─────┴─────┘
`},
		{withClues(puzzle.Tatamibari, 2, 1, puzzle.Wide, 0), nil, []int{0}, `
┌───┬───┐
│ -*│   │
└───┴───┘
`},
		{withClues(puzzle.Shikaku, 3, 1, 1, 2, 0), puzzle.Solution{0, 1, Unknown}, nil, `
┌───┬───┬───┐
│ 1 ┃ 2 │   │
└───┴───┴───┘
`},
		{withClues(puzzle.Akari, 4, 1, puzzle.Wild, 0, 0, puzzle.Zero), puzzle.Solution{0, 1, 0, Unknown}, nil, `
┌───┬───┬───┬───┐
│███│ ○ │ • │█0█│
└───┴───┴───┴───┘
`},
		{withClues(puzzle.Slitherlink, 2, 1, 4, 0), puzzle.Solution{1, 0}, nil, `
╭───────────╮
│ ┏━━━┓   · │
│ ┃ 4 ┃     │
│ ┗━━━┛   · │
╰───────────╯
`},
		{withClues(puzzle.Masyu, 3, 2, 0, puzzle.WhitePearl, 0, 0, 0, 0), puzzle.Solution{3, 1, 2, 1, 1, 0}, nil, `
┌───┬───┬───┐
│ ╔═══○═══╗ │
├─║─┼───┼─║─┤
│ ╚═══════╝ │
└───┴───┴───┘
`},
		{withClues(puzzle.Yajilin, 2, 1, puzzle.ArrowCountClue(puzzle.ArrowRight, 1), 0), puzzle.Solution{0, puzzle.PathShaded}, nil, `
┌───┬───┐
│1→ │███│
└───┴───┘
`},
		{rooms, puzzle.Solution{1, 0, 0}, nil, `
┏━━━━━━━┳━━━┓
┃█1█    ┃   ┃
┗━━━━━━━┻━━━┛
`},
	} {
		if got := Boxes(c.puzzle, c.answer, c.marked); got != c.want[1:] {
			t.Errorf("got\n%swant%s", got, c.want)
		}
	}
}

func TestBoxesAreRectanglesThatAReaderCanSkip(t *testing.T) {
	eachAnswer(func(p puzzle.Puzzle, answer puzzle.Solution) {
		everyCell := slices.Concat(answer.Groups(p.Size)...)
		picture := Boxes(p, answer, everyCell)
		width := utf8.RuneCountInString(picture) / strings.Count(picture, "\n")
		for line := range strings.Lines(picture) {
			if runes := []rune(line); runes[0] < 0x2500 || runes[0] > 0x257f || len(runes) != width || runes[width-1] != '\n' {
				t.Fatalf("bad line %q in\n%s", line, picture)
			}
		}
		dots := strings.Count(picture, "○") + strings.Count(picture, "●")
		if strings.Count(picture, "*") != p.Area() || p.Type == puzzle.Galaxies && dots != p.ClueCount() {
			t.Errorf("a mark or a dot is hidden in\n%s", picture)
		}
	})
}
