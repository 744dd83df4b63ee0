package puzzle

import (
	"fmt"
	"strings"
)

// Difficulty is the weakest tier of reasoning that finishes a puzzle. The zero
// value stands for no particular difficulty.
type Difficulty int

// The difficulties, in rising order.
const (
	Easy Difficulty = iota + 1
	Medium
	Hard
	Expert
)

var difficultyNames = [...]string{Easy: "easy", Medium: "medium", Hard: "hard", Expert: "expert"}

// Difficulties lists every difficulty, in rising order.
func Difficulties() []Difficulty { return []Difficulty{Easy, Medium, Hard, Expert} }

// ParseDifficulty reads a difficulty's name in any letter case.
func ParseDifficulty(text string) (Difficulty, error) {
	for _, d := range Difficulties() {
		if strings.EqualFold(strings.TrimSpace(text), d.String()) {
			return d, nil
		}
	}
	return 0, fmt.Errorf("unknown difficulty %.40q: choose from %s", text, strings.Join(difficultyNames[Easy:], ", "))
}

// String gives the difficulty's name, or "any" for the zero value.
func (d Difficulty) String() string {
	if d < Easy || d > Expert {
		return "any"
	}
	return difficultyNames[d]
}

// MarshalText gives the difficulty's name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a difficulty's name.
func (d *Difficulty) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDifficulty(string(text))
	return err
}

// Grade is how hard a puzzle is for a model of a human solver.
type Grade struct {
	Difficulty Difficulty `json:"difficulty"`
	// Score orders puzzles of one type and size. Each difficulty has a band of
	// [ScoreBand] points: easy is 0 to 999, medium 1000 to 1999, and so on.
	Score int `json:"score"`
}

// ScoreBand is the width of each difficulty's range of scores.
const ScoreBand = 1000

// DifficultyOf returns the difficulty whose band holds a score, or 0 if none does.
func DifficultyOf(score int) Difficulty {
	if d := Easy + Difficulty(score/ScoreBand); score >= 0 && d <= Expert {
		return d
	}
	return 0
}

// Workload is what a puzzle asks of its solver, along its solve path.
type Workload struct {
	// Steps counts the steps of the path. It is 0 if the workload is not known.
	Steps int
	// Techniques names those that the path uses, in alphabetical order.
	Techniques []string
	// Effort is the cost of all steps, which rises with their tiers.
	Effort int
}
