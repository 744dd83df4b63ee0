package webpage

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

const markupSeed = `</script><img src=x onerror="document.title='altered'"> &amp; <b>é</b>`

func exampleCard(kind puzzle.Type, seed string) draw.Card {
	p, solution := kind.Example()
	return draw.Card{Puzzle: p, Solution: solution, Seed: seed, Recipe: "v2", Grade: puzzle.Grade{Difficulty: puzzle.Easy}}
}

// rowByRow is a solve path that decides one row in each step.
func rowByRow(card draw.Card) (steps []explain.Step) {
	for row, values := range card.Solution.Rows(card.Puzzle.Size) {
		var step explain.Step
		step.Technique, step.Lines = "copying", []string{fmt.Sprintf("Row %d follows from <r1c1>.", row+1)}
		step.Because = []explain.Place{{Row: (row + 1) % card.Puzzle.Height, Col: 1}}
		step.Premises = []explain.Reason{{Lines: []string{fmt.Sprintf("Look at row %d.", row+1)}}}
		for col, value := range values {
			step.Cells = append(step.Cells, explain.Cell{Row: row, Col: col, Value: value})
		}
		steps = append(steps, step)
	}
	return steps
}

func render(t *testing.T, title string, cards ...draw.Card) string {
	t.Helper()
	return renderWith(t, title, rowByRow, cards...)
}

func renderWith(t *testing.T, title string, pathOf func(draw.Card) []explain.Step, cards ...draw.Card) string {
	t.Helper()
	var out strings.Builder
	page, err := Begin(&out, title)
	if err != nil {
		t.Fatal(err)
	}
	for _, card := range cards {
		err = errors.Join(err, page.Add(card, pathOf(card)))
	}
	err = errors.Join(err, page.End())
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// everyTypeTwice has two easy puzzles of each type side by side, then a hard one of each.
func everyTypeTwice() (cards []draw.Card) {
	for _, kind := range puzzle.Types() {
		cards = append(cards, exampleCard(kind, "1"), exampleCard(kind, "2"))
	}
	for _, kind := range puzzle.Types() {
		card := exampleCard(kind, "3")
		card.Grade.Difficulty = puzzle.Hard
		cards = append(cards, card)
	}
	return cards
}

func TestEachRunOfATypeHasItsRulesAndNothingIsFetched(t *testing.T) {
	page := render(t, "Puzzles", everyTypeTwice()...)
	sections := strings.Split(html.UnescapeString(page), "<section")[1:]
	kinds := puzzle.Types()
	if len(sections) != 2*len(kinds) || strings.Count(page, "</section>") != len(sections) {
		t.Fatalf("got %d sections", len(sections))
	}
	for i, section := range sections {
		kind := kinds[i%len(kinds)]
		example, _ := kind.Example()
		links := strings.Count(section, `href="`+puzzlink.Format(example)+`"`)
		if !strings.Contains(section, strings.Join(kind.Rules(), "</li><li>")) || links != 2-i/len(kinds) {
			t.Errorf("section %d lacks the rules of %s, or has %d links", i, kind, links)
		}
	}
	if outside := regexp.MustCompile(`src=|<link|url\(|@import`).FindString(page); outside != "" {
		t.Errorf("the page has %q", outside)
	}
}

func TestAPuzzleThatWasNotGeneratedShowsNoSeed(t *testing.T) {
	card := exampleCard(puzzle.Tapa, "")
	card.Recipe = ""
	if page := render(t, "", card); strings.Contains(page, "<bdi") {
		t.Error(page)
	}
}

func TestSeedsAndTitlesStayText(t *testing.T) {
	shownSeed := regexp.MustCompile(`<bdi class="seed">([^<]*)</bdi>`)
	for seed, want := range map[string]string{
		markupSeed: markupSeed,
		"日本語":      "日本語",
		"":         `""`,
		"  7":      `"  7"`,
		`"7"`:      `"\"7\""`,
		"a\r\x00":  `"a\r\x00"`,
		"a\u202eb": `"a\u202eb"`,
	} {
		card := exampleCard(puzzle.Nurikabe, seed)
		card.Title, card.Author = markupSeed, markupSeed
		page := render(t, markupSeed, card)
		found := shownSeed.FindStringSubmatch(page)
		if found == nil || strings.Contains(page, "<img") {
			t.Fatalf("%q became markup", seed)
		}
		if html.UnescapeString(found[1]) != want {
			t.Errorf("%q is shown as %q", seed, found[1])
		}
	}
}

func TestABadCardLeavesThePageAsItWas(t *testing.T) {
	var out bytes.Buffer
	page, err := Begin(&out, "")
	if err != nil {
		t.Fatal(err)
	}
	out.Reset()
	good := exampleCard(puzzle.Galaxies, "1")
	for name, err := range map[string]error{
		"no puzzle":     page.Add(draw.Card{}, nil),
		"no solution":   page.Add(draw.Card{Puzzle: good.Puzzle}, nil),
		"off the board": page.Add(good, []explain.Step{{Cells: []explain.Cell{{Row: 3}}}}),
	} {
		if err == nil || out.Len() > 0 {
			t.Errorf("%s: got %v and %d bytes", name, err, out.Len())
		}
	}
	if err := page.Add(good, nil); err != nil || !strings.Contains(out.String(), `id="p1"`) || strings.Contains(out.String(), "data-hints") {
		t.Errorf("a first card without steps gave %v and %s", err, &out)
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	if _, err := Begin(writer, ""); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestMemoryDoesNotGrowWithThePage(t *testing.T) {
	page, err := Begin(io.Discard, "")
	if err != nil {
		t.Fatal(err)
	}
	card := exampleCard(puzzle.Fillomino, "1")
	heapAfter := func(cards int) int64 {
		for range cards {
			if err := page.Add(card, rowByRow(card)); err != nil {
				t.Fatal(err)
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		runtime.KeepAlive(page)
		return int64(stats.HeapAlloc)
	}
	if before, after := heapAfter(10), heapAfter(1000); after-before > 100<<10 {
		t.Errorf("1000 cards left %d bytes behind", after-before)
	}
}

func TestEveryKindOfAnswerHasAWayOfInput(t *testing.T) {
	source, err := modules.ReadFile("script/kinds.js")
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range puzzle.Types() {
		if name := descriptor.OfAnswer(kind.AnswerKind()).Input; !bytes.Contains(source, []byte("\n  "+name+": {")) {
			t.Errorf("%s is entered as %q, which the script lacks", kind, name)
		}
	}
}

func TestTheModulesJoinIntoOneScope(t *testing.T) {
	script, err := joinedScript()
	if err != nil {
		t.Fatal(err)
	}
	if left := regexp.MustCompile(`(?mi)^(import|export)\b.*|</?script|<!--`).FindString(string(script)); left != "" {
		t.Errorf("the script has %q", left)
	}
	declared := map[string]bool{}
	for _, match := range regexp.MustCompile(`(?m)^(?:const|let|class|(?:async )?function) (\w+)`).FindAllStringSubmatch(string(script), -1) {
		if declared[match[1]] {
			t.Errorf("two modules declare %s", match[1])
		}
		declared[match[1]] = true
	}
	if !declared["Game"] {
		t.Errorf("the script declares only %v", declared)
	}
}

func TestTheContentsGiveSizesAndGrades(t *testing.T) {
	small := draw.Card{Puzzle: oneRectangle(t, 2, 1), Solution: puzzle.Solution{0, 0}, Grade: puzzle.Grade{Difficulty: puzzle.Hard}}
	example := exampleCard(puzzle.Shikaku, "1")
	_, contents, _ := strings.Cut(render(t, "", example, small, example), "<dl>")
	contents, _, _ = strings.Cut(contents, "</dl>")
	words := strings.Fields(regexp.MustCompile(`<.*?>`).ReplaceAllString(contents, " "))
	if got := strings.Join(words, " "); got != "Shikaku 2×1 hard 2 6×3 easy 1 3" {
		t.Errorf("got %q", got)
	}
}

// oneRectangle is a Shikaku whose only clue is in its last cell.
func oneRectangle(t *testing.T, width, height int) puzzle.Puzzle {
	t.Helper()
	p, err := puzzle.New(puzzle.Shikaku, puzzle.Size{Width: width, Height: height})
	if err != nil {
		t.Fatal(err)
	}
	p.Clues[p.Area()-1] = puzzle.NumberClue(p.Area())
	return p
}
