package main

import "time"

// job makes some number of puzzles.
type job struct {
	run func(count int) (usage, error)
	// count is how many make a round long enough to hide the program's start.
	count int
	// once, if set, stands in for run, and gives the time for each puzzle itself.
	once func() (time.Duration, error)
}

// round returns the CPU time for each puzzle.
func (j *job) round(least time.Duration) (time.Duration, error) {
	if j.once != nil {
		return j.once()
	}
	for j.count = max(j.count, 2); ; {
		used, err := j.run(j.count)
		if err != nil || used.cpu >= least/2 {
			return used.cpu / time.Duration(j.count), err
		}
		j.count *= int(min(least/max(used.cpu, 1), 20))
	}
}

// compare returns the median time of each job. Their rounds alternate, so that
// all meet the same noise on a shared machine.
func (b *benchmark) compare(jobs ...*job) ([]time.Duration, error) {
	rounds := make([][]time.Duration, len(jobs))
	for range max(b.Rounds, 1) {
		for i, j := range jobs {
			took, err := j.round(b.Round)
			if err != nil {
				return nil, err
			}
			rounds[i] = append(rounds[i], took)
		}
	}
	medians := make([]time.Duration, len(jobs))
	for i := range jobs {
		medians[i] = median(rounds[i])
	}
	return medians, nil
}
