//go:build unix

package store_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// filler makes rows with the size and spread of a night's 10x10 puzzles, without
// generating them.
type filler struct {
	rng  *rand.Rand
	next int
	// randomSeeds scatters the rows over the indexes, as a batch without --seeds does.
	randomSeeds bool
}

func (f *filler) batch(rows int) store.Batch {
	var templates []store.Record
	for _, kind := range puzzle.Types()[:4] {
		p, _ := puzzle.New(kind, puzzle.Size{Width: 10, Height: 10})
		for range 28 {
			p.Clues[f.rng.IntN(len(p.Clues))] = 1
		}
		proof := store.Proof{Variables: 900, Clauses: 4000, Time: time.Millisecond, Checked: true}
		templates = append(templates, store.NewRecord("", "v1", p, make(puzzle.Solution, 100), puzzle.Grade{}, proof))
	}
	records := make([]store.Record, rows)
	for i := range records {
		r := templates[f.next%len(templates)]
		r.Seed = strconv.Itoa(1 + f.next/len(templates))
		if f.randomSeeds {
			r.Seed = strconv.FormatInt(1e14+f.rng.Int64N(9e14), 10)
		}
		r.Workload = puzzle.Workload{Steps: 60, Techniques: []string{"first-technique", "fourth-technique", "second-technique", "third-technique"}, Effort: f.rng.IntN(500)}
		r.Fingerprint, r.Clues = puzzle.Fingerprint(f.rng.Uint64()), 12+f.rng.IntN(24)
		tier := f.rng.IntN(4)
		r.Grade = puzzle.Grade{Difficulty: puzzle.Easy + puzzle.Difficulty(tier), Score: tier*puzzle.ScoreBand + 300 + f.rng.IntN(150) + f.rng.IntN(150)}
		records[i] = r
		f.next++
	}
	return store.Batch{Records: records}
}

// fill commits rows a second's worth at a time, as a batch at full speed would,
// and returns the rows a second.
func (f *filler) fill(b *testing.B, run *store.Run, rows int) float64 {
	const perCommit = 50_000
	var spent time.Duration
	for range rows / perCommit {
		batch := f.batch(perCommit)
		start := time.Now()
		if _, err := run.Commit(b.Context(), batch); err != nil {
			b.Fatal(err)
		}
		spent += time.Since(start)
	}
	return float64(rows) / spent.Seconds()
}

// BenchmarkInsert compares the writer's rate early on with its rate in a large corpus.
func BenchmarkInsert(b *testing.B) {
	for _, rows := range []int{1_000_000, 5_000_000} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for b.Loop() {
				_, run := startRun(b, filepath.Join(b.TempDir(), "c.db"))
				f := filler{rng: rand.New(rand.NewPCG(1, 2))}
				f.fill(b, run, 100_000)
				early := f.fill(b, run, 200_000)
				f.fill(b, run, rows-300_000)
				late := f.fill(b, run, 200_000)
				b.ReportMetric(early, "early-rows/s")
				b.ReportMetric(late, "late-rows/s")
				b.ReportMetric(late/early, "late/early")
			}
		})
	}
}

// BenchmarkRandomSeeds gives what random seeds cost the writer beside counted
// ones, in commits of a second's work by a few fast workers.
func BenchmarkRandomSeeds(b *testing.B) {
	const commits, perCommit = 10, 5000
	for _, rows := range []int{0, 1_000_000} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for b.Loop() {
				var spent [2]time.Duration
				for i, name := range []string{"counted", "random"} {
					_, run := startRun(b, filepath.Join(b.TempDir(), "c.db"))
					f := filler{rng: rand.New(rand.NewPCG(1, 2)), randomSeeds: name == "random"}
					f.fill(b, run, rows)
					for range commits {
						batch := f.batch(perCommit)
						start := cpuTime(b)
						_, err := run.Commit(b.Context(), batch)
						must(b, err)
						spent[i] += cpuTime(b) - start
					}
					b.ReportMetric(float64(spent[i].Microseconds())/commits/perCommit, name+"-cpu-µs/row")
				}
				b.ReportMetric(float64(spent[1])/float64(spent[0]), "random/counted")
			}
		})
	}
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkMillionRows times the everyday reads.
func BenchmarkMillionRows(b *testing.B) {
	w, run := startRun(b, filepath.Join(b.TempDir(), "c.db"))
	(&filler{rng: rand.New(rand.NewPCG(1, 2))}).fill(b, run, 1_000_000)
	size := puzzle.Size{Width: 10, Height: 10}
	nurikabe := store.Filter{Types: []puzzle.Type{puzzle.Nurikabe}, Sizes: []puzzle.Size{size}}
	byKey, hard := nurikabe, nurikabe
	byKey.Seeds, hard.Difficulties = []string{"123456"}, []puzzle.Difficulty{puzzle.Hard}
	for _, test := range []struct {
		name  string
		query store.Query
	}{
		{"key", store.Query{Filter: byKey}},
		{"first page", store.Query{Filter: hard, Limit: 20}},
		{"first page by score", store.Query{Filter: nurikabe, Order: store.ByScore, Descending: true, Limit: 20}},
		{"first page by clues", store.Query{Filter: hard, Order: store.ByClues, Limit: 20}},
		{"first page by seed", store.Query{Filter: hard, Order: store.BySeed, Limit: 20}},
		{"first page of a score range", store.Query{Filter: store.Filter{Score: &store.Range{Min: 3590, Max: 3999}}, Limit: 20}},
		{"first page by effort", store.Query{Filter: hard, Order: store.ByEffort, Limit: 20}},
		{"each", store.Query{Each: 10}},
		{"sample", store.Query{Filter: hard, Sample: 20}},
	} {
		b.Run(test.name, func(b *testing.B) {
			for b.Loop() {
				if len(seeds(b, &w.Corpus, test.query)) == 0 {
					b.Fatal("no rows")
				}
			}
		})
	}
	b.Run("stats", func(b *testing.B) {
		for b.Loop() {
			if _, err := w.Tallies(b.Context(), store.Query{}); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("skip every seed", func(b *testing.B) {
		window := make([]string, 2500)
		for b.Loop() {
			for first := 0; first < 1_000_000; first += len(window) {
				for i := range window {
					window[i] = strconv.Itoa(1 + (first+i)%250_000)
				}
				series := store.Series{Type: puzzle.Types()[first/250_000], Size: size, Recipe: "v1"}
				if survey, err := w.Survey(b.Context(), series, window); err != nil || len(survey.Unfinished) > 0 {
					b.Fatal(survey, err)
				}
			}
		}
	})
}
