package main

import (
	"fmt"
	"math"
	"os/exec"
	"slices"
	"strconv"
	"time"

	"github.com/gridproof/gridproof/puzzle"
)

// peer is one of Tatham's generators, with the suffix that sets its difficulty.
type peer struct{ program, level string }

var filling, galaxies = peer{"sgt-filling", ""}, peer{"sgt-galaxies", "dn"}

func peerTime(p peer, side, count int) (time.Duration, error) {
	path, err := exec.LookPath(p.program)
	if err != nil {
		path = "/usr/games/" + p.program // where Debian puts it, off root's PATH
	}
	used, err := measure(path, "--generate", strconv.Itoa(count), fmt.Sprintf("%dx%[1]d%s#1", side, p.level))
	return used.cpu / time.Duration(count), err
}

// yardstick measures F. A shared machine's speed drifts, so each row has its own.
func yardstick() (time.Duration, error) { return peerTime(filling, 10, 500) }

// batchCases says how many puzzles to time, and the target: a ratio to a peer
// making peerCount puzzles of the same size or, without one, to F.
var batchCases = []struct {
	kind        puzzle.Type
	side, count int
	target      float64
	peer        peer
	peerCount   int
}{
	{puzzle.Fillomino, 10, 1000, 1, filling, 500},
	{puzzle.Fillomino, 20, 100, 0.1, filling, 8},
	{puzzle.Fillomino, 30, 30, 100, peer{}, 0},
	{puzzle.Galaxies, 10, 10000, 1, galaxies, 5000},
	{puzzle.Galaxies, 20, 1500, 0.25, galaxies, 200},
	{puzzle.Galaxies, 30, 400, 5, peer{}, 0},
	{puzzle.Tatamibari, 10, 3000, 0.5, peer{}, 0},
	{puzzle.Tatamibari, 20, 400, 5, peer{}, 0},
	{puzzle.Tatamibari, 30, 150, 25, peer{}, 0},
	{puzzle.Nurikabe, 10, 600, 2, peer{}, 0},
	{puzzle.Nurikabe, 20, 60, 30, peer{}, 0},
	{puzzle.Nurikabe, 30, 20, 250, peer{}, 0},
}

func (b *benchmark) batchTable() error {
	fmt.Println("| `batch` | Size | CPU a stored puzzle | Yardstick | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- | --- |")
	for _, c := range batchCases {
		var peerTimes []time.Duration
		name, unit := c.peer.program, "×"
		if c.peerCount == 0 {
			f, err := yardstick()
			if err != nil {
				return err
			}
			peerTimes, name, unit = append(peerTimes, f), "F", "F"
		}
		// The peer's rounds alternate with ours, so that both meet the same noise.
		ours, err := b.median(func() (time.Duration, error) {
			if c.peerCount > 0 {
				theirs, err := peerTime(c.peer, c.side, c.peerCount)
				if err != nil {
					return 0, err
				}
				peerTimes = append(peerTimes, theirs)
			}
			command := b.freshBatch("--type", string(c.kind), "--size", strconv.Itoa(c.side), "--seeds", "1..", "--count", strconv.Itoa(c.count))
			used, err := measure(command[0], command[1:]...)
			return used.cpu / time.Duration(c.count), err
		})
		if err != nil {
			return err
		}
		theirs := median(peerTimes)
		fmt.Printf("| %s | %d×%[2]d | %s | %s, %s | %s |\n", c.kind, c.side, millis(ours), name, millis(theirs), judged(ours, theirs, unit, c.target))
	}
	return nil
}

func (b *benchmark) scaling() error {
	const seeds, target = 500, 1.8
	var rates [2][]float64
	for range max(b.Rounds, 1) {
		for i, prefix := range [][]string{{"taskset", "--cpu-list", "0"}, nil} {
			command := slices.Concat(prefix, b.freshBatch("--seeds", fmt.Sprint("1..", seeds), "--workers", strconv.Itoa(i+1)))
			used, err := measure(command[0], command[1:]...)
			if err != nil {
				return err
			}
			rates[i] = append(rates[i], float64(seeds*len(puzzle.Types()))/used.wall.Seconds())
		}
	}
	one, two := median(rates[0]), median(rates[1])
	fmt.Println("| All types at 10×10 | One worker on one core | Two workers | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |")
	fmt.Printf("| Puzzles a second | %.0f | %.0f | %.2f | ≥ %g | %s |\n", one, two, two/one, target, verdict(two/one >= target))
	return nil
}

// checking finds what replaying every refutation adds to a batch.
func (b *benchmark) checking() error {
	fmt.Println("| `--check-proofs`, all types | CPU with | CPU without | Share of the batch |\n| --- | --- | --- | --- |")
	for _, c := range []struct{ side, seeds string }{{"10", "1..400"}, {"20", "1..40"}} {
		var with, without []time.Duration
		for range max(b.Rounds, 1) {
			for flag, times := range map[string]*[]time.Duration{"--check-proofs": &with, "--no-check-proofs": &without} {
				command := b.freshBatch("--size", c.side, "--seeds", c.seeds, flag)
				used, err := measure(command[0], command[1:]...)
				if err != nil {
					return err
				}
				*times = append(*times, used.cpu)
			}
		}
		share := 1 - median(without).Seconds()/median(with).Seconds()
		fmt.Printf("| %s×%[1]s | %s | %s | %d%% |\n", c.side, millis(median(with)), millis(median(without)), int(math.Round(100*share)))
	}
	return nil
}
