package score

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/puzzle"
)

func generated(t *testing.T, kind puzzle.Type, side, count int) (all []solved) {
	t.Helper()
	for seed := range count {
		r := gen.Request{Type: kind, Size: puzzle.Size{Width: side, Height: side}, Seed: fmt.Sprint(seed), Recipe: gen.Recipe{Difficulty: puzzle.Easy}}
		made, err := gen.Generate(r)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, solved{made.Puzzle, made.Solution})
	}
	return all
}

// blindAnswers give each cell one of a few values, without solving anything.
var blindAnswers = map[string]func(b solved, at puzzle.Cell) int{
	"first value":     func(solved, puzzle.Cell) int { return 0 },
	"second value":    func(solved, puzzle.Cell) int { return 1 },
	"third value":     func(solved, puzzle.Cell) int { return 2 },
	"rows":            func(_ solved, at puzzle.Cell) int { return at.Row % 2 },
	"other rows":      func(_ solved, at puzzle.Cell) int { return 1 - at.Row%2 },
	"columns":         func(_ solved, at puzzle.Cell) int { return at.Col % 2 },
	"chequers":        func(_ solved, at puzzle.Cell) int { return (at.Row + at.Col) % 2 },
	"tiles":           func(_ solved, at puzzle.Cell) int { return (at.Row/2 + at.Col/2) % 2 },
	"cells of a tile": func(_ solved, at puzzle.Cell) int { return at.Row%2*2 + at.Col%2 },
	"the rim": func(b solved, at puzzle.Cell) int {
		return 1 - min(at.Row, at.Col, b.Height-1-at.Row, b.Width-1-at.Col, 1)
	},
	"all but clues": func(b solved, at puzzle.Cell) int {
		if b.Clues[b.Index(at)] == puzzle.Blank {
			return 1
		}
		return 0
	},
}

func (b solved) blind(name string, copiesClues bool) grid {
	values := strings.Fields("0 1 2 3")
	if shapeOf(b.Puzzle).holdsLines {
		values = strings.Fields("┌ ┐ └ ┘")
	}
	g := b.grid(b.solution)
	for cell := range b.solution {
		at := b.Cell(cell)
		g[at.Row][at.Col] = values[blindAnswers[name](b, at)]
		if copiesClues && b.Clues[cell] != puzzle.Blank {
			g[at.Row][at.Col] = b.Type.ClueKind().Text(b.Clues[cell])
		}
	}
	return g
}

func TestRewards(t *testing.T) {
	for _, kind := range puzzle.Types() {
		all := generated(t, kind, 6, 12)
		for name := range blindAnswers {
			for _, copiesClues := range []bool{false, true} {
				sum := 0.0
				for _, b := range all {
					sum += Line(b.line(b.blind(name, copiesClues))).Reward
				}
				if mean := sum / float64(len(all)); mean >= 0.05 {
					t.Errorf("%s: %q earns %.3f (clues copied: %v)", kind, name, mean, copiesClues)
				}
			}
		}
		b, before := all[0], -1.0
		for rows := 0; rows <= b.Height; rows += 2 {
			g := b.grid(b.solution)
			for row := rows; row < b.Height; row++ {
				g[row] = slices.Repeat([]string{"_"}, b.Width)
			}
			got := Line(b.line(g))
			if got.Reward <= before || len(got.Mistakes) > 0 || got.Reward > 0.5 != (rows == b.Height) {
				t.Errorf("%s: %d right rows earn %v after %v, with the mistakes %v", kind, rows, got.Reward, before, got.Mistakes)
			}
			before = got.Reward
		}
	}
}

func TestLuckOnTheSmallestBoardsEarnsLittle(t *testing.T) {
	for kind, name := range map[puzzle.Type]string{puzzle.Akari: "chequers", puzzle.Nurikabe: "the rim", puzzle.Nurimisaki: "the rim"} {
		all, sum := generated(t, kind, 4, 40), 0.0
		for _, b := range all {
			sum += Line(b.line(b.blind(name, false))).Reward
		}
		if mean := sum / float64(len(all)); mean >= 0.05 {
			t.Errorf("%s: %q earns %.3f", kind, name, mean)
		}
	}
}

func TestAPartialGridGetsItsMistakes(t *testing.T) {
	regions := solved{parse(t, "shikaku/4/2/4g2g2i"), puzzle.Solution{0, 0, 1, 1, 0, 0, 2, 2}}
	shading := solved{parse(t, "nurikabe/3/3/j1j"), puzzle.Solution{1, 1, 1, 1, 0, 1, 1, 1, 1}}
	for _, c := range []struct {
		solved
		answer string
		want   []Cell
	}{
		{regions, "a a a .\na . . .", []Cell{{0, 2}}},
		{regions, "a . b .\n. a . c", []Cell{}},
		{shading, "1 0 ?\n? ? ?\n? ? ?", []Cell{{0, 1}}},
		{shading, "? ? ?\n? ? ?\n? ? 1", []Cell{}},
	} {
		if got := c.expect(t, "partial", c.answer, Incomplete); got.Mistakes == nil || !slices.Equal(got.Mistakes, c.want) {
			t.Errorf("%q: got %v, want %v", c.answer, got.Mistakes, c.want)
		}
	}
}

func TestAResponseIsScoredInPlaceOfTheAnswer(t *testing.T) {
	for response, want := range map[string]Status{
		`"1 2 1"`:   Wrong,
		`""`:        Unreadable,
		`[[1,2,2]]`: Correct,
		`[{"role":"assistant","content":"1 2 2"},{"role":"user","content":"1 2 2"},{"role":"assistant","content":"1 2 1"}]`: Wrong,
		`[{"role":"assistant","content":[{"type":"thinking","text":"1 2 1"},{"type":"text","text":"1 2 2"}]}]`:              Correct,
		`[{"role":"assistant","content":null,"reasoning_content":"1 2 2"}]`:                                                 Unreadable,
		`[{"role":"user","content":"1 2 2"}]`:                                                                               Invalid,
		`[{"role":"assistant","text":"1 2 2"}]`:                                                                             Invalid,
		`[[{"role":"assistant","content":"1 2"}]]`:                                                                          Invalid,
		`[{"text":"1 2 2"}]`:          Invalid,
		`{"choices":[]}`:              Invalid,
		`["So:\n1 2 2","So:\n1 2 1"]`: Invalid,
		`[101,7]`:                     Invalid,
		`7`:                           Invalid,
		`null`:                        Invalid,
	} {
		if got := Line(`{"url":"fillomino/3/1/1h","answer":"1 2 2","response":` + response + "}"); got.Status != want {
			t.Errorf("%s: got %s (%s), want %s", response, got.Status, got.Reason, want)
		}
	}
	if got := Line(`{"url":"fillomino/3/1/1h","completion":"1 2 2"}`); got.Status != Invalid {
		t.Errorf("without a reply, got %s", got.Status)
	}
}

func TestTheSummaryInJSON(t *testing.T) {
	var input, written strings.Builder
	for i, answer := range []string{"1 2 2", "1 2 1", "1 2 1", "1 2 1", "1 2 1", "1 2 1", "1 2 1", "no"} {
		fmt.Fprintf(&input, `{"id":%d,"url":"fillomino/3/1/1h","difficulty":"Hard","response":%q}`+"\n", i/4, answer)
	}
	summary := Summary{ByID: true}
	if err := Stream(strings.NewReader(input.String()+"{}"), &strings.Builder{}, &summary); err != nil || summary.WriteJSON(&written) != nil {
		t.Fatal(err)
	}
	var got struct {
		Invalid int
		Groups  []struct {
			Difficulty string
			figures
		}
	}
	if err := json.Unmarshal([]byte(written.String()), &got); err != nil || got.Invalid != 1 || len(got.Groups) != 1 {
		t.Fatalf("%v in %s", err, &written)
	}
	g := got.Groups[0]
	if text := fmt.Sprintf("%s %d %d %d %.3f %.3f %.3f", g.Difficulty, g.Correct, g.Wrong, g.Unreadable, g.Share, g.MeanReward, g.PassAtK[2]); text != "hard 1 6 1 0.125 0.125 0.250" || g.PassAtK[4] != 0.5 {
		t.Errorf("got %s", &written)
	}
	// The textbook's example: 81 of 263.
	if got := wilsonInterval(81.0/263, 263); math.Abs(got[0]-0.2553) > 1e-4 || math.Abs(got[1]-0.3662) > 1e-4 {
		t.Errorf("got the interval %v", got)
	}
}

func TestAnotherKindOfFileIsRefusedOnce(t *testing.T) {
	for kind, text := range map[string]string{"Parquet": "PAR1\x15\x00\x15\n\x00\x01\nPAR1", "JSON array": "[\n  {\n  }\n]"} {
		var output strings.Builder
		err := Stream(strings.NewReader(text), &output, &Summary{})
		if err == nil || !strings.Contains(err.Error(), kind) || output.Len() > 0 {
			t.Errorf("%s: got %v and %q", kind, err, &output)
		}
	}
}
