package score

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzle"
)

func TestAccuracy(t *testing.T) {
	regions := solved{parse(t, "shikaku/4/2/4g2g2i"), puzzle.Solution{0, 0, 1, 1, 0, 0, 2, 2}}
	numbers := solved{parse(t, "fillomino/2/2/1i"), puzzle.Solution{1, 3, 3, 3}}
	for _, c := range []struct {
		solved
		answer string
		want   float64
	}{
		{regions, "c c a a\nc c b b", 1},
		{regions, "c c a a\nc b b b", 7.0 / 8},
		{regions, "a a a a\na a a a", 4.0 / 8},
		{regions, "h c a d\nb g e f", 3.0 / 8},
		{regions, "c c . .\nc c b b", 6.0 / 8},
		{regions, "no idea", 0},
		{numbers, "1 3\n3 2", 0.75},
		{numbers, "1 3", 0.5},
		{numbers, "1 3\n3 3\n3 3", 0},
	} {
		if got := Line(c.line(c.answer)); *got.Accuracy != c.want {
			t.Errorf("%q: got %v, want %v", c.answer, *got.Accuracy, c.want)
		}
	}
}

func TestEachLineIsAnsweredBeforeTheNextIsRead(t *testing.T) {
	input, feed := io.Pipe()
	results, output := io.Pipe()
	summaries := make(chan Summary)
	go func() {
		var summary Summary
		err := Stream(input, output, &summary)
		output.CloseWithError(err)
		summaries <- summary
	}()
	replies := bufio.NewReader(results)
	const url = `"url":"fillomino/3/1/1h"`
	for _, c := range [][2]string{
		{"\ufeff" + `{"id":7,` + url + `,"answer":"1 2 2"}`, `{"id":7,"status":"correct","violations":[],"reward":1}`},
		{"\n \n" + `{"id":"<a>",` + url + `,"answer":[[1,2,1]],"solution":[[1,2,2]]}`, `{"id":"<a>","status":"wrong","violations":[{"rule":"` +
			string(puzzle.RuleBlockSize) + `","cells":[{"row":0,"col":1}]}],"accuracy":0.6666666666666666,"reason":"the grid breaks`},
		{`{` + url + `,"answer":[[1,null,2]],"solution":null}`, `{"status":"incomplete","violations":[{"rule":"every cell has a value","cells":[{"row":0,"col":1}]}],"reason"`},
		{`{` + url + `,"answer":null}`, `{"status":"unreadable","violations":[],"reason"`},
		{`{"id":1,"url":"sudoku/3/1/1h"}`, `{"id":1,"status":"invalid","violations":[],"reason":"line 7: `},
		{`{"url":5,"id":2}`, `{"id":2,"status":"invalid"`},
		{`{"answer":"1 2 2"}`, `{"status":"invalid"`},
		{`{` + url + `,"answer":"1 2 2","solution":[[1,null,2]]}`, `{"status":"invalid"`},
		{`{` + url, `{"status":"invalid"`},
		{`{` + url + `,"answer":"` + strings.Repeat("a", 3*lines.MaxBytes) + `"}`, `{"status":"invalid","violations":[],"reason":"line 12: the line is longer`},
		{`{` + url + `,"answer":["1 2 2"]}` + "\r", `{"status":"correct"`},
	} {
		written := make(chan error)
		go func() {
			_, err := fmt.Fprintln(feed, c[0])
			written <- err
		}()
		if got, err := replies.ReadString('\n'); err != nil || <-written != nil || !strings.HasPrefix(got, c[1]) {
			t.Fatalf("%.100s: got %s, %v; want %s", c[0], got, err, c[1])
		}
	}
	feed.Close()
	summary := <-summaries
	var table strings.Builder
	if err := summary.WriteTable(&table); err != nil || summary.Invalid != 6 ||
		!strings.Contains(strings.Join(strings.Fields(table.String()), " "), "fillomino 3x1 - 5 2 1 1 1 40.0% 66.7%") {
		t.Errorf("got %d invalid, %v and\n%s", summary.Invalid, err, &table)
	}
}

// BenchmarkLine scores a 10x10 answer after reasoning of several lengths. Equal
// rates for the long replies show that the time is linear.
func BenchmarkLine(b *testing.B) {
	for _, kind := range []puzzle.Type{puzzle.Nurikabe, puzzle.Galaxies} {
		made, err := gen.Generate(gen.Request{Type: kind, Size: puzzle.Size{Width: 10, Height: 10}, Seed: "1"})
		if err != nil {
			b.Fatal(err)
		}
		board := solved{made.Puzzle, made.Solution}
		for name, filler := range map[string]string{
			"prose": "The cell r3c4 must be shaded, since otherwise two islands would touch.\n", "rows": "1 0 1 0 1 0 1 0 1 0\nSo:\n",
			"grids": board.changed(0).plain() + "\n", "brackets": "[\n", "digits": "1 ",
		} {
			for _, length := range []int{0, 5000, 50_000, 500_000} {
				line := board.line(strings.Repeat(filler, length/len(filler)) + "\nSo it is\n" + board.grid(made.Solution).plain())
				b.Run(fmt.Sprintf("%s/%s/%d", kind, name, length), func(b *testing.B) {
					b.SetBytes(int64(len(line)))
					for b.Loop() {
						if got := Line(line); got.Status != Correct {
							b.Fatal(got)
						}
					}
				})
			}
		}
	}
}
