package pipeline

import (
	"time"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

const (
	// A task is about this much work, so that waking the verifier costs little
	// and no puzzle waits long for it.
	taskTime     = 150 * time.Millisecond
	maxTaskSeeds = 256
	// A task has one seed more for every taskGrowth that its job has had.
	taskGrowth = 8

	// A job has run dry when, of at least drySample seeds, fewer than one in
	// dryRatio gave a new puzzle.
	drySample = 2000
	dryRatio  = 1000

	// A job is hopeless after this many rejections in a row, or after a few that took long.
	hopelessStreak      = 200
	hopelessShortStreak = 8
	hopelessTime        = 30 * time.Second
	// A seed searches a mask for seconds, so one that has given no puzzle yet is hopeless after fewer.
	hopelessMaskStreak, hopelessMaskShortStreak = 5, 2
)

// job is the state of one type, size and recipe.
type job struct {
	JobReport
	request gen.Request
	count   int
	census  store.Census

	seeds Seeds
	queue []string // looked up and found unfinished
	// passed counts seeds skipped or handed out; open, those handed out and not yet committed.
	passed, open int
	pace         time.Duration // of one seed, lately

	// exhaustedBefore counts the skipped seeds that an earlier run got nothing from.
	exhaustedBefore int
	streak          int
	streakTime      time.Duration
	// sampled counts seeds committed since Held was heldBefore.
	sampled, heldBefore int
}

func newJob(request gen.Request, plan Plan) *job {
	recipe := request.Canonical().Recipe
	j := &job{request: request, count: plan.Count, seeds: plan.Seeds, pace: taskTime}
	j.Series = store.Series{Type: request.Type, Size: request.Size, Recipe: recipe.String()}
	j.census.Filter = CountsTowards(request)
	return j
}

// CountsTowards picks the puzzles that a job's count takes in: all of its type, size
// and grade, aimed at or not, if they were built with the version and options it asks for.
func CountsTowards(job gen.Request) store.Filter {
	f := store.Filter{Types: []puzzle.Type{job.Type}, Sizes: []puzzle.Size{job.Size}}
	recipe := job.Canonical().Recipe
	if recipe.Difficulty != 0 {
		f.Difficulties = []puzzle.Difficulty{recipe.Difficulty}
	}
	// The recipe lacks the options that the type has no use for, and its usual symmetry.
	// Another number of stars is another kind of puzzle, even if none was asked for.
	hasOptions := job.Recipe.Symmetry != "" || recipe != gen.Recipe{Version: recipe.Version, Difficulty: recipe.Difficulty}
	if hasOptions || job.Type.AnswerKind() == puzzle.StarAnswer {
		for _, aim := range append(puzzle.Difficulties(), 0) {
			recipe.Difficulty = aim
			f.Recipes = append(f.Recipes, recipe.String())
		}
	} else {
		f.Versions = []int{recipe.Version}
	}
	return f
}

// room is how many seeds may be handed out now. Under a count it assumes that
// every open seed gives a new puzzle, so the seeds used are exactly those that
// one worker would use, however many there are.
func (j *job) room() int {
	switch {
	case j.GaveUp != "" || len(j.queue) == 0 && j.seeds.len() == 0:
		return 0
	case j.count > 0:
		return max(j.count-j.Held-j.open, 0)
	default:
		return maxTaskSeeds
	}
}

// progress ranks jobs: the one that is least far along goes next.
func (j *job) progress() int {
	if j.count > 0 {
		return j.Held + j.open
	}
	return j.passed
}

// handOut takes a task's worth of seeds off the queue. Early tasks are small,
// so that even a short run is balanced.
func (j *job) handOut() []string {
	count := min(len(j.queue), j.room(), maxTaskSeeds, 1+int(taskTime/max(j.pace, 1)), 1+j.progress()/taskGrowth)
	seeds := j.queue[:count:count]
	j.queue = j.queue[count:]
	j.passed += count
	j.open += count
	return seeds
}

// remaining is the work left, in seeds, and whether it has an end at all.
func (j *job) remaining() (seeds float64, bounded bool) {
	seeds = float64(j.seeds.len()) + float64(len(j.queue)+j.open)
	switch {
	case j.GaveUp != "":
		return 0, true
	case j.count > 0:
		return min(seeds, float64(max(j.count-j.Held, 0))), true
	default:
		return seeds, !j.seeds.endless
	}
}

// noteRejection gives up on settings that seed after seed cannot meet. In a
// closed range the verifier's failures are no reason to: each gets its record.
func (j *job) noteRejection(reason store.Reason) {
	if reason != store.Exhausted && !j.seeds.endless {
		return
	}
	j.streak++
	j.streakTime += j.pace
	streak, shortStreak := hopelessStreak, hopelessShortStreak
	hasPuzzles := j.Stored > 0 || j.Held > 0 || j.Skipped > j.exhaustedBefore
	if j.request.Recipe.Mask != "" && reason == store.Exhausted && !hasPuzzles {
		streak, shortStreak = hopelessMaskStreak, hopelessMaskShortStreak
	}
	if j.streak >= streak || j.streak >= shortStreak && j.streakTime >= hopelessTime {
		j.GaveUp = Unverifiable
		if reason == store.Exhausted {
			j.GaveUp = Unreachable
		}
	}
}

// noteHeld takes in a new count of distinct puzzles.
func (j *job) noteHeld(held int) {
	j.Held = held
	if j.sampled >= drySample {
		if (j.Held-j.heldBefore)*dryRatio < j.sampled {
			j.GaveUp = RanDry
		}
		j.sampled = 0
	}
	if j.sampled == 0 {
		j.heldBefore = held
	}
}

// report adds what can only be told once the job has no more to do.
func (j *job) report() JobReport {
	r := j.JobReport
	if r.GaveUp == "" && j.open == 0 && j.room() == 0 {
		if j.passed > 0 && r.Exhausted+j.exhaustedBefore == j.passed {
			r.GaveUp = Unreachable
		} else if j.Held < j.count {
			r.GaveUp = OutOfSeeds
		}
	}
	return r
}
