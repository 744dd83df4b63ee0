package pipeline

import "github.com/gridproof/gridproof/store"

// Report is what a run has committed.
type Report struct {
	Jobs   []JobReport
	Ending store.Ending
	// Remaining estimates the seeds still to do, if the plan is Bounded.
	Remaining float64
	Bounded   bool
}

// JobReport is what became of one type, size and recipe.
type JobReport struct {
	store.Series
	Counts
	// Held is how many distinct puzzles the corpus has towards the plan's count.
	Held   int
	GaveUp Shortfall
	// FirstDisagreement is the first of the job's Disagreements.
	FirstDisagreement store.Rejection
}

// Counts says what became of the seeds.
type Counts struct {
	Stored, Skipped int
	// The rejected seeds.
	Exhausted, Undecided, Disagreements int
}

// Rejected is the number of seeds that gave no puzzle.
func (c Counts) Rejected() int { return c.Exhausted + c.Undecided + c.Disagreements }

// Shortfall says why a job ended before it had done what was asked.
type Shortfall string

// The shortfalls.
const (
	RanDry       Shortfall = "ran out of new puzzles: nearly every seed now repeats one that the corpus holds"
	OutOfSeeds   Shortfall = "ran out of seeds before reaching the count"
	Unreachable  Shortfall = "the seeds gave no puzzle: try others, a larger size, another difficulty or a higher --max-region"
	NoneInTime   Shortfall = "the time was up before any seed gave a puzzle: try a longer run, a larger size, another difficulty or a higher --max-region"
	Unverifiable Shortfall = "seed after seed went unproved: see the table rejections, and try a longer --timeout or more --memory"
)

// Total adds up the jobs.
func (r Report) Total() (total Counts) {
	for _, j := range r.Jobs {
		total.Stored += j.Stored
		total.Skipped += j.Skipped
		total.Exhausted += j.Exhausted
		total.Undecided += j.Undecided
		total.Disagreements += j.Disagreements
	}
	return total
}

func (j *JobReport) countRejection(r store.Rejection) {
	switch r.Reason {
	case store.Exhausted:
		j.Exhausted++
	case store.Disagreement:
		j.Disagreements++
		if j.Disagreements == 1 {
			j.FirstDisagreement = r
		}
	default:
		j.Undecided++
	}
}
