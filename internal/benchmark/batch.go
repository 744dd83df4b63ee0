package main

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/puzzle"
)

// storing is a batch into a new corpus, by the programs in a folder.
func (b *benchmark) storing(programs string, kind puzzle.Type, side int, flags ...string) *job {
	return &job{run: func(count int) (usage, error) {
		return measure(filepath.Join(programs, "batch"), b.intoNewCorpus(slices.Concat(flags,
			[]string{"--recipe", "v2", "--type", string(kind), "--size", strconv.Itoa(side), "--seeds", "1..", "--count", strconv.Itoa(count)})...)...)
	}}
}

// largestUpTo returns the largest side, up to a limit, at which a type is generated.
func largestUpTo(limit int, kind puzzle.Type) int {
	for (gen.Request{Type: kind, Size: puzzle.Size{Width: limit, Height: limit}}).Validate() != nil {
		limit--
	}
	return limit
}

func (b *benchmark) batchTable() error {
	header("Type", "Peer", "Usual size", "Ratio", "20×20", "Ratio", "40×40", "A cell, against 10×10")
	for _, kind := range b.types() {
		cells, err := b.batchRow(kind)
		if err != nil {
			return err
		}
		row(cells...)
	}
	return nil
}

func (b *benchmark) batchRow(kind puzzle.Type) ([]string, error) {
	usual, large := kind.UsualSize().Width, largestUpTo(20, kind)
	jobs, units, name := []*job{b.storing(b.work, kind, usual), yardstick, b.storing(b.work, kind, large), yardstick}, []string{"F", "F"}, ""
	if p, ok := peers[kind]; ok {
		jobs[1], units[0], name = p.generating(usual), "×", "`"+p.program+"`"
		if !p.usualSizeOnly {
			jobs[3], units[1] = p.generating(large), "×"
		}
	}
	if large == 20 {
		jobs = append(jobs, b.storing(b.work, kind, 40))
	}
	t, err := b.compare(jobs...)
	if err != nil {
		return nil, err
	}
	cells := []string{kind.Title(), name, millis(t[0]), ratio(t[0], t[1], units[0]), millis(t[2]), ratio(t[2], t[3], units[1])}
	if large < 20 {
		cells[4] += fmt.Sprintf(" at %d×%[1]d", large)
		return append(cells, "", ""), nil
	}
	return append(cells, millis(t[4]), ratio(t[4], 16*t[0], "×")), nil
}

// olderTable compares the types that an older release has.
func (b *benchmark) olderTable() error {
	header("Against the older release", "10×10", "20×20")
	for _, kind := range b.types() {
		if !b.olderHas(kind) {
			continue
		}
		t, err := b.compare(b.storing(b.work, kind, 10), b.storing(b.Older, kind, 10), b.storing(b.work, kind, 20), b.storing(b.Older, kind, 20))
		if err != nil {
			return err
		}
		row(kind.Title(), ratio(t[0], t[1], "×"), ratio(t[2], t[3], "×"))
	}
	return nil
}

func (b *benchmark) olderHas(kind puzzle.Type) bool {
	if b.Older == "" {
		return false
	}
	_, err := b.storing(b.Older, kind, kind.UsualSize().Width).run(1)
	return err == nil
}

func (b *benchmark) gradesTable() error {
	header("Usual size", "Hard", "Expert")
	for _, kind := range b.types() {
		ours := func(grade string) *job {
			j := b.storing(b.work, kind, kind.UsualSize().Width, "--difficulty", grade)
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
	header("All types, usual sizes", "One worker on one core", "Two workers", "Ratio")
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
