package pipeline

import (
	"context"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/verifier"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
	"github.com/gridproof/gridproof/store"
)

func TestMain(m *testing.M) {
	verifier.ServeIfChild()
	os.Exit(m.Run())
}

func newCorpus(t *testing.T) *store.Writer {
	t.Helper()
	corpus, err := store.OpenWriter(filepath.Join(t.TempDir(), "c.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = corpus.Close() })
	return corpus
}

func newPlan(side int, last int64, kinds ...puzzle.Type) Plan {
	plan := Plan{
		Seeds: SeedRange(store.Range{Min: 1, Max: last}, Shard{}), Workers: 3,
		Verifier: verifier.Options{Timeout: time.Minute, MemoryMiB: 512}, Progress: func(Report) {},
	}
	for _, kind := range kinds {
		plan.Jobs = append(plan.Jobs, gen.Request{Type: kind, Size: puzzle.Size{Width: side, Height: side}})
	}
	return plan
}

func run(t *testing.T, corpus *store.Writer, plan Plan) Report {
	t.Helper()
	report, err := Run(t.Context(), corpus, plan)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func contents(t *testing.T, corpus *store.Writer) (rows []string) {
	t.Helper()
	for r, err := range corpus.Select(t.Context(), store.Query{WithDuplicates: true}) {
		if err != nil {
			t.Fatal(err)
		}
		rows = append(rows, r.Seed+" "+r.URL)
	}
	return rows
}

func TestACountUsesTheSameSeedsHoweverItIsReached(t *testing.T) {
	plan := newPlan(4, math.MaxInt64, gen.Types(2)[:4]...)
	plan.Count, plan.Workers = 40, 1
	alone := newCorpus(t)
	if report := run(t, alone, plan); report.Total().Stored <= 4*40 || report.Jobs[0].Held != 40 {
		t.Fatalf("want 40 distinct puzzles of each type and some duplicates, got %+v", report)
	}
	together := newCorpus(t)
	plan.Workers = 4
	for _, plan.Count = range []int{15, 40, 40} {
		run(t, together, plan)
	}
	if !slices.Equal(contents(t, alone), contents(t, together)) {
		t.Error("one worker in one run and four in several stored different puzzles")
	}
}

func TestAnInterruptedRunIsBalancedAndResumes(t *testing.T) {
	corpus := newCorpus(t)
	plan := newPlan(6, math.MaxInt64, puzzle.Galaxies, puzzle.Nurikabe)
	ctx, cancel := context.WithCancel(t.Context())
	plan.Progress = func(r Report) {
		if r.Total().Stored > 100 {
			cancel()
		}
	}
	report, err := Run(ctx, corpus, plan)
	if stored := len(contents(t, corpus)); err != nil || report.Ending != store.Interrupted || stored != report.Total().Stored {
		t.Fatalf("%d rows, %+v, %v", stored, report, err)
	}
	if a, b := report.Jobs[0].Stored, report.Jobs[1].Stored; max(a, b) > 2*min(a, b) {
		t.Errorf("stored %d and %d", a, b)
	}
	if total := run(t, corpus, newPlan(6, 30, puzzle.Galaxies, puzzle.Nurikabe)).Total(); total.Skipped == 0 || total.Skipped+total.Stored != 60 {
		t.Errorf("resumed with %+v", total)
	}
}

func TestOnlyAgreementIsStored(t *testing.T) {
	made := func(url string, solution ...int) (gen.Result, error) {
		p, err := puzzlink.Parse(url)
		return gen.Result{Puzzle: p, Solution: solution, Grade: puzzle.Grade{Difficulty: puzzle.Easy}}, err
	}
	plan := newPlan(2, 6, puzzle.Fillomino)
	plan.generate = func(r gen.Request) (gen.Result, error) {
		switch r.Seed {
		case "1":
			return made("fillomino/2/2/1i", 1, 3, 3, 3)
		case "2": // the wrong solution
			return made("fillomino/2/2/1i", 4, 4, 4, 4)
		case "3": // several solutions
			return made("fillomino/2/2/j", 4, 4, 4, 4)
		case "4": // no solution
			return made("fillomino/2/2/5i", 5, 5, 5, 5)
		case "5":
			panic("a bug")
		}
		return gen.Result{}, gen.ErrExhausted
	}
	corpus := newCorpus(t)
	for _, want := range []Counts{{Stored: 1, Exhausted: 1, Undecided: 1, Disagreements: 3}, {Skipped: 2, Undecided: 1, Disagreements: 3}} {
		if got := run(t, corpus, plan).Total(); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	if rows := contents(t, corpus); len(rows) != 1 {
		t.Errorf("stored %v", rows)
	}
}

func TestJobsThatCannotFinishEnd(t *testing.T) {
	for want, generate := range map[Shortfall]func(gen.Request) (gen.Result, error){
		Unreachable:  func(gen.Request) (gen.Result, error) { return gen.Result{}, gen.ErrExhausted },
		Unverifiable: func(gen.Request) (gen.Result, error) { panic("a bug") },
		RanDry: func(r gen.Request) (gen.Result, error) {
			r.Seed = "always the same"
			return gen.Generate(r)
		},
	} {
		plan := newPlan(4, math.MaxInt64, puzzle.Galaxies)
		plan.Count, plan.generate = 500, generate
		if got := run(t, newCorpus(t), plan).Jobs[0].GaveUp; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	plan := newPlan(5, 3, puzzle.Galaxies)
	plan.Count = 10
	if got := run(t, newCorpus(t), plan).Jobs[0].GaveUp; got != OutOfSeeds {
		t.Errorf("got %q, want %q", got, OutOfSeeds)
	}
}

func TestSeedsWithoutAPuzzleFailEveryTime(t *testing.T) {
	corpus, plan := newCorpus(t), newPlan(5, 2, puzzle.Galaxies)
	plan.generate = func(gen.Request) (gen.Result, error) { return gen.Result{}, gen.ErrExhausted }
	for range 2 {
		if got := run(t, corpus, plan).Jobs[0].GaveUp; got != Unreachable {
			t.Errorf("got %q, want %q", got, Unreachable)
		}
	}
}

func TestARunCutShortShowsWhichKindsUsedItsTime(t *testing.T) {
	corpus, plan := newCorpus(t), newPlan(5, math.MaxInt64, puzzle.Galaxies, puzzle.Nurikabe, puzzle.Tatamibari)
	ctx, timeUp := context.WithCancelCause(t.Context())
	plan.generate = func(r gen.Request) (gen.Result, error) {
		switch {
		case r.Type == puzzle.Galaxies:
			return gen.Generate(r)
		case r.Type == puzzle.Nurikabe && r.Seed == "1":
			return gen.Result{}, gen.ErrExhausted
		}
		<-ctx.Done()
		return gen.Result{}, ctx.Err()
	}
	plan.Progress = func(r Report) {
		if r.Jobs[0].Stored > 0 && r.Jobs[1].Exhausted > 0 {
			timeUp(ErrTimeUp)
		}
	}
	report, err := Run(ctx, corpus, plan)
	if err != nil || report.Ending != store.TimeUp || report.Total().Undecided > 0 {
		t.Fatalf("%+v, %v", report, err)
	}
	times, err := corpus.KindTimes(t.Context(), store.Filter{})
	if err != nil || len(times) != 3 {
		t.Fatalf("%+v, %v", times, err)
	}
	for i, want := range []Shortfall{"", NoneInTime, ""} {
		job, spent := report.Jobs[i], times[i]
		if job.GaveUp != want || spent.Generating == 0 || i == 0 && spent.Proving == 0 || i == 2 && spent.Proving > 0 ||
			spent.Stored != job.Stored || spent.Rejected != job.Rejected() {
			t.Errorf("%+v has the times %+v", job, spent)
		}
	}
}

func TestShardsShareOutEverySeedOnce(t *testing.T) {
	for _, r := range []store.Range{{Min: 0, Max: 0}, {Min: 3, Max: 25}, {Min: math.MaxInt64 - 9, Max: math.MaxInt64}} {
		all := SeedRange(r, Shard{})
		want := all.take(100)
		if len(want) != int(r.Max-r.Min+1) || want[0] != strconv.FormatInt(r.Min, 10) {
			t.Fatalf("%v gives %v", r, want)
		}
		var got []string
		for index := range int64(4) {
			ranged, listed := SeedRange(r, Shard{index, 4}), SeedList(want, Shard{index, 4})
			share := ranged.take(100)
			slices.Sort(share)
			if !slices.Equal(share, listed.take(100)) {
				t.Errorf("shard %d of %v differs as a range and as a list", index, r)
			}
			got = append(got, share...)
		}
		slices.Sort(got)
		if !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("%v: the shards have %v", r, got)
		}
	}
}

func TestRandomSeedsTellNothingOfEachOther(t *testing.T) {
	one := RandomSeeds(Shard{2, 7})
	other := one // as each job has a copy
	var numbers []int64
	for _, seed := range slices.Concat(one.take(20), other.take(20)) {
		number, _ := strconv.ParseInt(seed, 10, 64)
		numbers = append(numbers, number)
		if len(seed) != 15 || number%7 != 2 {
			t.Errorf("shard 2 of 7 drew %q", seed)
		}
	}
	slices.Sort(numbers)
	for i := 1; i < len(numbers); i++ {
		if numbers[i]-numbers[i-1] < 1000 { // by chance, once in 500 million runs
			t.Errorf("drew %d and %d", numbers[i-1], numbers[i])
		}
	}
}
