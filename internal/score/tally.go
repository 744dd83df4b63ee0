package score

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
)

// tally adds up the results of one group.
type tally struct {
	answers, withAccuracy int
	statuses              map[Status]int
	accuracy, reward      float64
	byID                  map[string]tries
}

// tries counts the answers to one id.
type tries struct{ all, correct int }

func (t *tally) add(r Result, byID bool) {
	if t.statuses == nil {
		t.statuses, t.byID = map[Status]int{}, map[string]tries{}
	}
	t.answers++
	t.statuses[r.Status]++
	t.reward += r.Reward
	if r.Accuracy != nil {
		t.withAccuracy++
		t.accuracy += *r.Accuracy
	}
	if id := string(r.ID); byID && id != "" && id != "null" {
		count := t.byID[id]
		count.all++
		if r.Status == Correct {
			count.correct++
		}
		t.byID[id] = count
	}
}

// String gives the columns of a table.
func (t *tally) String() string {
	share := func(part float64, whole int) string {
		if whole == 0 {
			return "-"
		}
		return fmt.Sprintf("%.1f%%", 100*part/float64(whole))
	}
	return fmt.Sprintf("%d\t%d\t%d\t%d\t%d\t%s\t%s", t.answers,
		t.statuses[Correct], t.statuses[Wrong], t.statuses[Incomplete], t.statuses[Unreadable],
		share(float64(t.statuses[Correct]), t.answers), share(t.accuracy, t.withAccuracy))
}

// figures is a tally in JSON.
type figures struct {
	Answers    int             `json:"answers"`
	Correct    int             `json:"correct"`
	Wrong      int             `json:"wrong"`
	Incomplete int             `json:"incomplete"`
	Unreadable int             `json:"unreadable"`
	Share      float64         `json:"share_correct"`
	Interval   [2]float64      `json:"interval_95"`
	MeanReward float64         `json:"mean_reward"`
	PassAtK    map[int]float64 `json:"pass_at_k,omitempty"`
}

func (t *tally) figures() figures {
	// Answers to one puzzle are not independent, so the interval counts puzzles.
	puzzles := t.answers
	for _, count := range t.byID {
		puzzles -= count.all - 1
	}
	answers := float64(max(t.answers, 1))
	share := float64(t.statuses[Correct]) / answers
	return figures{
		Answers: t.answers, Correct: t.statuses[Correct], Wrong: t.statuses[Wrong],
		Incomplete: t.statuses[Incomplete], Unreadable: t.statuses[Unreadable],
		Share: share, Interval: wilsonInterval(share, puzzles), MeanReward: t.reward / answers, PassAtK: t.passAtK(),
	}
}

// wilsonInterval is the 95% interval of a share that was seen in so many trials.
func wilsonInterval(share float64, trials int) [2]float64 {
	if trials == 0 {
		return [2]float64{0, 1}
	}
	const z = 1.959964 // standard deviations that take in 95% of a normal distribution
	n := float64(trials)
	centre, scale := share+z*z/(2*n), 1+z*z/n
	margin := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	return [2]float64{max((centre-margin)/scale, 0), min((centre+margin)/scale, 1)}
}

// largestK keeps a summary short where one id has very many answers.
const largestK = 256

// passAtK estimates, without bias, the chance that at least one of k answers is
// correct. For each k it averages the ids that have k answers or more. It is nil unless an id repeats.
func (t *tally) passAtK() map[int]float64 {
	sums, ids := map[int]float64{}, map[int]int{}
	inOrder := func(a, b tries) int { return cmp.Or(a.all-b.all, a.correct-b.correct) } // so that the rounding is always the same
	for _, count := range slices.SortedFunc(maps.Values(t.byID), inOrder) {
		allWrong := 1.0
		for k := 1; k <= min(count.all, largestK); k++ {
			allWrong *= float64(max(count.all-count.correct-k+1, 0)) / float64(count.all-k+1)
			sums[k] += 1 - allWrong
			ids[k]++
		}
	}
	if len(sums) < 2 {
		return nil
	}
	for k := range sums {
		sums[k] /= float64(ids[k])
	}
	return sums
}
