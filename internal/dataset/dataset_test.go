package dataset

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/entry"
	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// tiny holds boards so small that many share a solution, or are mirror images.
var tiny = sync.OnceValue(func() (records []store.Record) {
	for _, kind := range []puzzle.Type{puzzle.Tatamibari, puzzle.Nurikabe, puzzle.Galaxies} {
		for _, size := range []puzzle.Size{{Width: 4, Height: 4}, {Width: 4, Height: 5}, {Width: 5, Height: 4}} {
			for i := range 150 {
				seed := fmt.Sprint("secret", i)
				if made, err := gen.Generate(gen.Request{Type: kind, Size: size, Seed: seed}); err == nil {
					records = append(records, store.NewRecord(seed, "v2", made.Puzzle, made.Solution, made.Grade, store.Proof{Checked: true}))
				}
			}
		}
	}
	records[0].Workload = puzzle.Workload{Steps: 3, Techniques: []string{"a", "b"}, Effort: 5}
	return records
})

func each(records []store.Record, last error) iter.Seq2[entry.Entry, error] {
	return func(yield func(entry.Entry, error) bool) {
		for _, r := range records {
			if !yield(entry.Entry{Record: r}, nil) {
				return
			}
		}
		if last != nil {
			yield(entry.Entry{}, last)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// files reads all that lies in and under a folder.
func files(t *testing.T, dir string) map[string]string {
	t.Helper()
	all := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if name != "." {
			text, _ := os.ReadFile(filepath.Join(dir, name))
			all[name] = string(text)
		}
		return err
	}))
	return all
}

func written(t *testing.T, records []store.Record, options Options) (Report, map[string]string) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "set")
	report, err := Write(t.Context(), dir, each(records, nil), options)
	must(t, err)
	return report, files(t, dir)
}

// outline describes a solution by what turning, mirroring and relabelling keep.
func outline(r row) string {
	var images []string
	for image := range 8 {
		var text strings.Builder
		labels := map[int]int{}
		rows, cols := len(r.Solution), len(r.Solution[0])
		for i := range rows * cols {
			y, x, across := i/cols, i%cols, cols
			if image&4 != 0 {
				y, x, across = i%rows, i/rows, rows
			}
			value := r.Solution[[]int{y, rows - 1 - y}[image&1]][[]int{x, cols - 1 - x}[image>>1&1]]
			if _, seen := labels[value]; !seen {
				labels[value] = len(labels)
			}
			if puzzle.Type(r.Type).Labelled() {
				value = labels[value]
			}
			fmt.Fprint(&text, across, ":", value, " ")
		}
		images = append(images, text.String())
	}
	return slices.Min(images)
}

// sides reads the rows of a folder of JSON Lines.
func sides(t *testing.T, folder map[string]string) (rows []row) {
	t.Helper()
	for _, name := range export.SplitNames {
		for line := range strings.Lines(folder[name+".jsonl"]) {
			var r row
			must(t, json.Unmarshal([]byte(line), &r))
			if r.Split != name {
				t.Errorf("%s holds a row of %s", name, r.Split)
			}
			rows = append(rows, r)
		}
	}
	return rows
}

func TestNoSolutionIsOnTwoSidesAndNoOtherRowIsLeftOut(t *testing.T) {
	for _, shares := range []export.Split{{80, 10, 10}, {34, 33, 33}, {0, 50, 50}} {
		report, folder := written(t, tiny(), Options{Format: JSONLines, Shares: shares})
		sideOf, urls := map[string]string{}, map[string]bool{}
		for _, r := range sides(t, folder) {
			if side, seen := sideOf[outline(r)]; seen && side != r.Split {
				t.Fatalf("%v: %s is in %s, and its solution in %s", shares, r.URL, r.Split, side)
			}
			sideOf[outline(r)], urls[r.URL] = r.Split, true
		}
		var leaks export.SplitCounts
		for _, record := range tiny() {
			if own := shares.Side(record.Fingerprint); !urls[record.URL] {
				urls[record.URL] = true
				leaks[own]++
				if side := slices.Index(export.SplitNames[:], sideOf[outline(rowOf(record, ""))]); side < 0 || side >= own {
					t.Errorf("%v: %s is missing from side %d, and its solution is on side %d", shares, record.URL, own, side)
				}
			}
		}
		counted := fmt.Sprintf("%d validation and\n%d test puzzles were left out", leaks[1], leaks[2])
		if leaks != report.Leaks || leaks[2] == 0 || !strings.Contains(folder[cardName], counted) || len(urls)+report.LeftOut != len(tiny()) {
			t.Errorf("%v: %v were left out, but the report is %+v", shares, leaks, report)
		}
	}
}

func TestAPuzzleHasTheSideThatExportGivesItHoweverTheCorpusGrows(t *testing.T) {
	shares := export.Split{80, 10, 10}
	var exported bytes.Buffer
	_, err := export.Write(t.Context(), &exported, "jsonl", each(tiny(), nil), export.Options{Split: shares})
	must(t, err)
	want := map[string]string{}
	for line := range strings.Lines(exported.String()) {
		var r struct{ URL, Split string }
		must(t, json.Unmarshal([]byte(line), &r))
		want[r.URL] = r.Split
	}
	for _, records := range [][]store.Record{tiny()[:len(tiny())/10], tiny()} {
		_, folder := written(t, records, Options{Format: JSONLines, Shares: shares})
		for _, r := range sides(t, folder) {
			if r.Split != want[r.URL] {
				t.Fatalf("among %d, %s is in %s, and in an export in %s", len(records), r.URL, r.Split, want[r.URL])
			}
		}
	}
}

func TestTheCardSaysWhenSeedsCanBeGuessed(t *testing.T) {
	for seeds, want := range map[[2]string]int{
		{"1", "2"}: 2, {"winter", "318223849134713"}: 1, {"700000000000001", "700000000000002"}: 2, {"318223849134713", "871120038475622"}: 0,
	} {
		records := slices.Clone(tiny()[:2])
		records[0].Seed, records[1].Seed = seeds[0], seeds[1]
		report, folder := written(t, records, Options{Format: JSONLines, Shares: export.Split{100, 0, 0}})
		if report.Guessable != want || strings.Contains(folder[cardName], "can be guessed") != (want > 0) {
			t.Errorf("%v: %d are counted, and the card is\n%s", seeds, report.Guessable, folder[cardName])
		}
	}
}

func TestAnEditedDatasetIsNotReplaced(t *testing.T) {
	options := Options{Format: JSONLines, Shares: export.Split{80, 10, 10}}
	for name, edit := range map[string]func(dir string) error{
		"a licence":                  func(dir string) error { return os.WriteFile(filepath.Join(dir, cardName), []byte("MIT"), 0o600) },
		"replies":                    func(dir string) error { return os.WriteFile(filepath.Join(dir, "test.jsonl"), []byte("{}"), 0o600) },
		"no sums":                    func(dir string) error { return os.Remove(filepath.Join(dir, sumsName)) },
		"a file of the other format": func(dir string) error { return os.WriteFile(filepath.Join(dir, "test.parquet"), nil, 0o600) },
		"a licence and new sums": func(dir string) error {
			err, sums := os.WriteFile(filepath.Join(dir, cardName), []byte("MIT"), 0o600), ""
			for _, name := range slices.Sorted(slices.Values(summedFiles(JSONLines))) {
				sums += readSumLine(dir, name)
			}
			return errors.Join(err, os.WriteFile(filepath.Join(dir, sumsName), []byte(sums), 0o600))
		},
	} {
		dir := t.TempDir()
		_, err := Write(t.Context(), dir, each(tiny()[:20], nil), options)
		must(t, errors.Join(err, edit(dir)))
		before := files(t, dir)
		if _, err := Write(t.Context(), dir, each(tiny()[:20], nil), options); err == nil || !maps.Equal(before, files(t, dir)) {
			t.Errorf("%s: got %v, or the folder changed", name, err)
		}
	}
}

func TestBothFormatsRepeatTheirBytesAndHoldTheSameRows(t *testing.T) {
	folders := map[Format]map[string]string{}
	for _, format := range []Format{Parquet, JSONLines} {
		options := Options{Format: format, Shares: export.Split{100, 0, 0}, Steps: true}
		_, folders[format] = written(t, tiny()[:30], options)
		if _, again := written(t, tiny()[:30], options); !maps.Equal(folders[format], again) || len(again) != 5 {
			t.Errorf("%s: a second folder differs, or has %d files", format, len(again))
		}
	}
	table := strings.NewReader(folders[Parquet]["train.parquet"])
	rows, err := parquet.Read[rowWithSteps](table, table.Size())
	must(t, err)
	var lines bytes.Buffer
	for _, r := range rows {
		must(t, export.NewEncoder(&lines).Encode(r))
	}
	if want := folders[JSONLines]["train.jsonl"]; lines.String() != want || !strings.Contains(want, `"why"`) {
		t.Errorf("Parquet holds\n%.3000s\nand JSON Lines\n%.3000s", &lines, want)
	}
	for name, text := range folders[JSONLines] {
		if strings.Contains(text, "secret") {
			t.Errorf("%s holds a seed", name)
		}
	}
}

func TestAPromptsExampleIsLeftOut(t *testing.T) {
	records := slices.Clone(tiny()[:1])
	for _, kind := range puzzle.Types() {
		p, solution := kind.Example()
		records = append(records, store.NewRecord("1", "v2", p, solution, records[0].Grade, store.Proof{}))
	}
	if report, _ := written(t, records, Options{Format: JSONLines, Shares: export.Split{80, 10, 10}}); report.Total != 1 {
		t.Errorf("got %+v", report)
	}
}

func TestTheFolderIsWholeOrAsItWas(t *testing.T) {
	parent, options := t.TempDir(), Options{Format: Parquet, Shares: export.Split{80, 10, 10}}
	dir, records := filepath.Join(parent, "set"), tiny()[:20]
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	expectFailures := func() {
		t.Helper()
		before := files(t, parent)
		_, unread := Write(t.Context(), dir, each(records, fs.ErrClosed), options)
		_, stopped := Write(cancelled, dir, each(records, nil), options)
		if !errors.Is(unread, fs.ErrClosed) || !errors.Is(stopped, context.Canceled) || !maps.Equal(before, files(t, parent)) {
			t.Errorf("got %v and %v, or the folder changed", unread, stopped)
		}
	}
	expectFailures()
	for _, options.Format = range []Format{Parquet, JSONLines} {
		_, err := Write(t.Context(), dir, each(records, nil), options)
		must(t, err)
		expectFailures()
	}
	want := []string{"set", "set/README.md", "set/SHA256SUMS", "set/test.jsonl", "set/train.jsonl", "set/validation.jsonl"}
	if got := slices.Sorted(maps.Keys(files(t, parent))); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}

	other := t.TempDir()
	must(t, errors.Join(os.WriteFile(filepath.Join(dir, "notes.txt"), nil, 0o600), os.WriteFile(filepath.Join(other, cardName), nil, 0o600)))
	for _, path := range []string{dir, other, filepath.Join(dir, "notes.txt")} {
		before := files(t, filepath.Dir(parent))
		if _, err := Write(t.Context(), path, each(records, nil), options); err == nil || !maps.Equal(before, files(t, filepath.Dir(parent))) {
			t.Errorf("%s: got %v, or it changed", path, err)
		}
	}
}

// BenchmarkWrite writes one dataset of b.N random 10x10 boards, which need not be puzzles.
func BenchmarkWrite(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	records := func(yield func(entry.Entry, error) bool) {
		p, err := puzzle.New(puzzle.Nurikabe, puzzle.Size{Width: 10, Height: 10})
		solution := make(puzzle.Solution, p.Area())
		for range b.N {
			for cell := range solution {
				solution[cell], p.Clues[cell] = random.IntN(2), puzzle.Clue(max(random.IntN(40)-34, 0))
			}
			if !yield(entry.Entry{Record: store.NewRecord("1", "v2", p, solution, puzzle.Grade{Difficulty: puzzle.Easy}, store.Proof{})}, err) {
				return
			}
		}
	}
	if _, err := Write(b.Context(), filepath.Join(b.TempDir(), "set"), records, Options{Format: Parquet, Shares: export.Split{80, 10, 10}}); err != nil {
		b.Fatal(err)
	}
}
