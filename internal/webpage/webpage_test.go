package webpage

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

const markupSeed = `</script><img src=x onerror="document.title='altered'"> &amp; <b>é</b>`

func exampleCard(kind puzzle.Type, seed string) draw.Card {
	guide := draw.GuideTo(kind)
	return draw.Card{Puzzle: guide.Example, Solution: guide.Answer, Seed: seed, Recipe: "v1", Grade: puzzle.Grade{Difficulty: puzzle.Easy}}
}

// rowByRow is a solve path that decides one row in each step.
func rowByRow(card draw.Card) (steps []explain.Step) {
	for row, values := range card.Solution.Rows(card.Puzzle.Size) {
		var step explain.Step
		step.Technique, step.Why = "copying", fmt.Sprintf("Row %d follows from <r4c2>.", row+1)
		step.Premises = []explain.Reason{{Why: fmt.Sprintf("Look at row %d.", row+1)}}
		for col, value := range values {
			step.Cells = append(step.Cells, explain.Cell{Row: row, Col: col, Value: value})
		}
		steps = append(steps, step)
	}
	return steps
}

func render(t *testing.T, title string, cards ...draw.Card) string {
	t.Helper()
	var out strings.Builder
	page, err := Begin(&out, title)
	if err != nil {
		t.Fatal(err)
	}
	for _, card := range cards {
		err = errors.Join(err, page.Add(card, rowByRow(card)))
	}
	if err = errors.Join(err, page.End()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestRulesAppearOnceAndNothingIsFetched(t *testing.T) {
	var cards []draw.Card
	for _, seed := range []string{"1", "2"} {
		for _, kind := range puzzle.Types() {
			cards = append(cards, exampleCard(kind, seed))
		}
	}
	page := render(t, "Puzzles", cards...)
	for _, kind := range puzzle.Types() {
		guide := draw.GuideTo(kind)
		if rules, links := strings.Count(page, guide.Aim), strings.Count(page, `href="`+puzzlink.Format(guide.Example)+`"`); rules != 1 || links != 2 {
			t.Errorf("%s: the rules appear %d times, and the link %d", kind, rules, links)
		}
	}
	if outside := regexp.MustCompile(`src=|<link|url\(|@import`).FindString(page); outside != "" {
		t.Errorf("the page has %q", outside)
	}
}

func TestSeedsAndTitlesStayText(t *testing.T) {
	parts := regexp.MustCompile(`(?s)<bdi class="seed">([^<]*)</bdi>.*<script type="application/json">([^<]*)</script>`)
	for seed, want := range map[string]string{
		markupSeed: markupSeed,
		"日本語":      "日本語",
		"":         `""`,
		"  7":      `"  7"`,
		`"7"`:      `"\"7\""`,
		"a\r\x00":  `"a\r\x00"`,
		"a\u202eb": `"a\u202eb"`,
	} {
		page := render(t, markupSeed, exampleCard(puzzle.Nurikabe, seed))
		found := parts.FindStringSubmatch(page)
		if found == nil || strings.Contains(page, "<img") {
			t.Fatalf("%q became markup", seed)
		}
		var data cardData
		if err := json.Unmarshal([]byte(found[2]), &data); err != nil || data.Seed != seed || html.UnescapeString(found[1]) != want {
			t.Errorf("%q is shown as %q and copied as %q (%v)", seed, found[1], data.Seed, err)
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
		"off the board": page.Add(good, []explain.Step{{Cells: []explain.Cell{{Row: 4}}}}),
	} {
		if err == nil || out.Len() > 0 {
			t.Errorf("%s: got %v and %d bytes", name, err, out.Len())
		}
	}
	if err := page.Add(good, nil); err != nil || !strings.Contains(out.String(), `id="p1"`) || strings.Contains(out.String(), "Next hint") {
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
