package main

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/gridproof/gridproof/puzzle"
)

// storing is a batch into a new corpus, by the programs in a folder.
func (b *benchmark) storing(programs string, kind puzzle.Type, side int, flags ...string) *job {
	return &job{run: func(count int) (usage, error) {
		return measure(filepath.Join(programs, "batch"), b.intoNewCorpus(slices.Concat(flags,
			[]string{"--type", string(kind), "--size", strconv.Itoa(side), "--seeds", "1..", "--count", strconv.Itoa(count)})...)...)
	}}
}

func (b *benchmark) batchTable() error {
	header("Type", "Yardstick", "10×10", "Ratio", "20×20", "Ratio", "40×40", "A cell, against 10×10")
	for _, kind := range b.types() {
		small, large, name, unit := yardstick, yardstick, "F", "F"
		if p, ok := peers[kind]; ok {
			small, large, name, unit = p.generating(10), p.generating(20), "`"+p.program+"`", "×"
		}
		ours := func(side int) *job { return b.storing(b.work, kind, side) }
		t, err := b.compare(ours(10), small, ours(20), large, ours(40))
		if err != nil {
			return err
		}
		row(kind.Title(), name, millis(t[0]), ratio(t[0], t[1], unit), millis(t[2]), ratio(t[2], t[3], unit), millis(t[4]), ratio(t[4], 16*t[0], "×"))
	}
	return nil
}

func (b *benchmark) gradesTable() error {
	header("10×10", "Hard", "Expert")
	for _, kind := range b.types() {
		ours := func(grade string) *job {
			j := b.storing(b.work, kind, 10, "--difficulty", grade)
			j.count = 16 // the cost of a grade varies widely from seed to seed
			return j
		}
		t, err := b.compare(yardstick, ours("hard"), ours("expert"))
		if err != nil {
			return err
		}
		row(kind.Title(), ratio(t[1], t[0], "F"), ratio(t[2], t[0], "F"))
	}
	return nil
}

// besideOlder gives a job's time in F and, if asked, as a share of an older release's.
func (b *benchmark) besideOlder(jobOf func(programs string) *job) (string, error) {
	jobs := []*job{yardstick, jobOf(b.work)}
	if b.Older != "" {
		jobs = append(jobs, jobOf(b.Older))
	}
	t, err := b.compare(jobs...)
	if err != nil {
		return "", err
	}
	if b.Older == "" {
		return ratio(t[1], t[0], "F"), nil
	}
	return fmt.Sprintf("%s (%s)", ratio(t[1], t[0], "F"), ratio(t[1], t[2], "×")), nil
}

func (b *benchmark) scaling() error {
	const seeds = 200
	var rates [2][]float64
	for range max(b.Rounds, 1) {
		for i, prefix := range [][]string{{"taskset", "--cpu-list", "0"}, nil} {
			command := slices.Concat(prefix, []string{filepath.Join(b.work, "batch")},
				b.intoNewCorpus("--seeds", fmt.Sprint("1..", seeds), "--workers", strconv.Itoa(i+1)))
			used, err := measure(command[0], command[1:]...)
			if err != nil {
				return err
			}
			rates[i] = append(rates[i], float64(seeds*len(puzzle.Types()))/used.wall.Seconds())
		}
	}
	one, two := median(rates[0]), median(rates[1])
	header("All types at 10×10", "One worker on one core", "Two workers", "Ratio")
	row("Puzzles a second", significant(one), significant(two), significant(two/one))
	return nil
}

// checking finds what replaying every refutation adds to a batch.
func (b *benchmark) checking() error {
	header("`--check-proofs`, all types", "Share of the batch")
	for _, side := range []int{10, 20} {
		t, err := b.compare(b.storing(b.work, "all", side), b.storing(b.work, "all", side, "--no-check-proofs"))
		if err != nil {
			return err
		}
		row(fmt.Sprintf("%d×%[1]d", side), fmt.Sprintf("%d%%", int(math.Round(100*(1-t[1].Seconds()/t[0].Seconds())))))
	}
	return nil
}
