package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// longHint is more words than a hint should have.
const longHint = 150

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // cannot fail for this process
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// explain checks each puzzle's path, and grades it.
func (c *command) explain(kind *construct.Type, puzzles []construct.Result) error {
	var longest logic.Step
	var slowest time.Duration
	long, counted := 0, 0
	for i := range puzzles {
		made, start := &puzzles[i], cpuTime()
		x, err := typetest.Explain(kind, made.Puzzle, made.Solution)
		if err == nil {
			err = x.CheckFollowable(kind, made.Puzzle, made.Solution)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", puzzlink.Format(made.Puzzle), err)
		}
		made.Grade, made.Workload, slowest = x.Grade, x.Workload, max(slowest, cpuTime()-start)
		if i < c.Show {
			fmt.Println(puzzlink.Format(made.Puzzle), x.Grade)
			for _, step := range x.Steps {
				show(step)
			}
		}
		if x.Grade.Difficulty == puzzle.Medium || x.Grade.Difficulty == puzzle.Hard {
			counted++
			hint := slices.MaxFunc(x.Steps, func(a, b logic.Step) int { return words(a) - words(b) })
			if words(hint) > longHint {
				long++
			}
			if words(hint) > words(longest) {
				longest = hint
			}
		}
	}
	fmt.Printf("every path is right; the slowest took %v\n", slowest)
	fmt.Printf("%d of %d medium and hard puzzles have a hint of over %d words; the longest has %d\n", long, counted, longHint, words(longest))
	if c.Hints {
		show(longest)
	}
	return nil
}

// words counts those of a step and its premises.
func words(step logic.Step) int {
	count := len(strings.Fields(step.Why))
	for _, premise := range step.Premises {
		count += len(strings.Fields(premise.Why))
	}
	return count
}

func show(step logic.Step) {
	for _, premise := range step.Premises {
		fmt.Printf("    first, %s: %s\n", premise.Name, premise.Why)
	}
	fmt.Printf("  %s (%v): %s Because of %v.\n", step.Name, step.Tier, step.Why, step.Because)
}

func summarise(puzzles []construct.Result) {
	grades, techniques := map[puzzle.Difficulty]int{}, map[string]int{}
	for _, made := range puzzles {
		grades[made.Grade.Difficulty]++
		for _, name := range made.Workload.Techniques {
			techniques[name]++
		}
	}
	for _, d := range puzzle.Difficulties() {
		fmt.Printf("%v %d (%d%%)  ", d, grades[d], 100*grades[d]/max(len(puzzles), 1))
	}
	fmt.Println()
	for _, name := range slices.Sorted(maps.Keys(techniques)) {
		fmt.Printf("%s %d; ", name, techniques[name])
	}
	fmt.Println()
}
