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
					records = append(records, store.NewRecord(seed, "v1", made.Puzzle, made.Solution, made.Grade, store.Proof{Checked: true}))
				}
			}
		}
	}
	records[0].Workload = puzzle.Workload{Steps: 3, Techniques: []string{"a", "b"}, Effort: 5}
	return records
})

func each(records []store.Record, last error) iter.Seq2[store.Record, error] {
	return func(yield func(store.Record, error) bool) {
		for _, r := range records {
			if !yield(r, nil) {
				return
			}
		}
		if last != nil {
			yield(store.Record{}, last)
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
	return r.Type + slices.Min(images)
}

func TestSharesAreMetWithoutALeak(t *testing.T) {
	for _, shares := range []export.Split{{80, 10, 10}, {34, 33, 33}, {95, 0, 5}} {
		report, folder := written(t, tiny(), Options{Format: JSONLines, Shares: shares})
		sides, ids, strata := map[string]string{}, map[string]bool{}, map[string]*counts{}
		for split, name := range export.SplitNames {
			for line := range strings.Lines(folder[name+".jsonl"]) {
				var r row
				must(t, json.Unmarshal([]byte(line), &r))
				for _, key := range []string{r.Fingerprint, outline(r)} {
					if side, seen := sides[key]; seen && side != name || r.Split != name {
						t.Fatalf("%v: %s is in %s, and its relative in %s", shares, r.URL, name, side)
					}
					sides[key] = name
				}
				stratum := fmt.Sprintf("%s %dx%d %s", r.Type, r.Width, r.Height, r.Difficulty)
				if strata[stratum] == nil {
					strata[stratum] = &counts{}
				}
				strata[stratum][split]++
				ids[r.ID] = true
			}
		}
		if len(ids) != report.Total || report.Total+report.LeftOut != len(tiny()) || len(sides) > 2*len(ids)-150 {
			t.Errorf("%d ids, %d fingerprints and solutions, and %+v", len(ids), len(sides), report)
		}
		for name, placed := range strata {
			total := placed[0] + placed[1] + placed[2]
			for split, share := range shares {
				// Hard 4x4 Nurikabe have so few solutions that whole families decide their shares.
				allowed := map[bool]int{false: 100, true: 300}[name == "nurikabe 4x4 hard"]
				if miss := 100*placed[split] - total*int(share); max(miss, -miss) >= allowed || share == 0 && miss > 0 {
					t.Errorf("%v: %s is split %v", shares, name, placed)
				}
			}
		}
	}
}

func TestQuotas(t *testing.T) {
	for total, want := range map[int]counts{1: {1, 0, 0}, 4: {3, 0, 1}, 5: {4, 0, 1}, 7: {5, 1, 1}, 10: {8, 1, 1}, 30_000_001: {24_000_001, 3e6, 3e6}} {
		if got := quotas(total, export.Split{80, 10, 10}, &counts{}); got != want {
			t.Errorf("%d: got %v, want %v", total, got, want)
		}
	}
	var behind, sum counts
	for range 12 {
		for split, quota := range quotas(25, export.Split{80, 10, 10}, &behind) {
			sum[split] += quota
		}
	}
	if want := (counts{240, 30, 30}); sum != want {
		t.Errorf("twelve strata of 25: got %v, want %v", sum, want)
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
		if min(p.Width, p.Height) >= gen.MinSide {
			t.Errorf("the example of %s could be generated", kind)
		}
		records = append(records, store.NewRecord("1", "v1", p, solution, records[0].Grade, store.Proof{}))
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
	records := func(yield func(store.Record, error) bool) {
		p, err := puzzle.New(puzzle.Nurikabe, puzzle.Size{Width: 10, Height: 10})
		solution := make(puzzle.Solution, p.Area())
		for range b.N {
			for cell := range solution {
				solution[cell], p.Clues[cell] = random.IntN(2), puzzle.Clue(max(random.IntN(40)-34, 0))
			}
			if !yield(store.NewRecord("1", "v1", p, solution, puzzle.Grade{Difficulty: puzzle.Easy}, store.Proof{}), err) {
				return
			}
		}
	}
	if _, err := Write(b.Context(), filepath.Join(b.TempDir(), "set"), records, Options{Format: Parquet, Shares: export.Split{80, 10, 10}}); err != nil {
		b.Fatal(err)
	}
}
