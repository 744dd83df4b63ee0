package technique

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
)

// Counts is the constraint that, in each of some sets, so many variables count:
// so many cells of a room are shaded, or of a row are stars. It keeps its memory
// from one puzzle to the next.
type Counts struct {
	*logic.Solver
	// Values are those with which a variable counts.
	Values logic.Values
	// Bounds returns how many of a set's variables must count, and how many may.
	// They may depend on a clue that is given to [Counts.AddClued].
	Bounds func(set int) (least, most int)
	Words  CountWords
	// Apart, for [Counts.Crowding], returns the variables that cannot count along with one.
	Apart func(logic.Var) []logic.Var
	// Decide, if set, concludes that a variable counts or does not, in place of narrowing it to Values or the rest.
	Decide func(v logic.Var, counted bool)

	// Sets holds the variables of each set.
	Sets [][]logic.Var

	members []logic.Var
	surveys []survey // by set
	setsOf  [][]int  // by variable
	cluedAt [][]int  // by cell
	// counted and uncounted hold what the deduction in progress has decided.
	counted, uncounted []logic.Var
	crowd              crowd
}

// Reset removes all sets, for a new puzzle.
func (c *Counts) Reset() {
	for v := range c.setsOf {
		c.setsOf[v] = c.setsOf[v][:0]
	}
	for cell := range c.cluedAt {
		c.cluedAt[cell] = c.cluedAt[cell][:0]
	}
	c.Sets, c.members = c.Sets[:0], c.members[:0]
}

// Add copies a set, and returns its number. Sets are numbered from 0.
func (c *Counts) Add(vars []logic.Var) (set int) {
	set, start := len(c.Sets), len(c.members)
	c.members = append(c.members, vars...)
	c.Sets = append(c.Sets, c.members[start:])
	if set == len(c.surveys) {
		c.surveys = append(c.surveys, survey{})
	}
	c.surveys[set].epoch = 0
	for _, v := range vars {
		c.setsOf = appendAt(c.setsOf, v, set)
	}
	return set
}

// AddClued is [Counts.Add] for a set whose bounds depend on whether a cell's clue is printed.
func (c *Counts) AddClued(vars []logic.Var, clue logic.Cell) (set int) {
	c.cluedAt = appendAt(c.cluedAt, clue, len(c.Sets))
	return c.Add(vars)
}

// Replace gives a set other variables, which it does not copy. Its techniques
// look at it again once its clue changes.
func (c *Counts) Replace(set int, vars []logic.Var) {
	for _, v := range c.Sets[set] {
		c.setsOf[v] = slices.DeleteFunc(c.setsOf[v], func(other int) bool { return other == set })
	}
	c.Sets[set], c.surveys[set].epoch = vars, 0
	for _, v := range vars {
		c.setsOf = appendAt(c.setsOf, v, set)
	}
}

func appendAt(lists [][]int, v logic.Var, set int) [][]int {
	for len(lists) <= int(v) {
		lists = append(lists, nil)
	}
	lists[v] = append(lists[v], set)
	return lists
}

// SetsOf returns the sets that a variable is in.
func (c *Counts) SetsOf(v logic.Var) []int {
	if int(v) >= len(c.setsOf) {
		return nil
	}
	return c.setsOf[v]
}

// Count is the number of sets.
func (c *Counts) Count() int { return len(c.Sets) }

// Wake serves as [logic.Technique.Wake] for a technique whose subjects are the sets.
func (c *Counts) Wake(v logic.Var, due *logic.Subjects) {
	for _, set := range c.SetsOf(v) {
		due.Add(set)
	}
	for _, set := range c.cluedBy(v) {
		due.Add(set)
	}
}

// cluedBy returns the sets whose clue a variable may stand for.
func (c *Counts) cluedBy(v logic.Var) []int {
	if v < c.Cells || int(c.Place(v)) >= len(c.cluedAt) {
		return nil
	}
	return c.cluedAt[c.Place(v)]
}

// counts reports whether a variable is known to count.
func (c *Counts) counts(v logic.Var) bool { return c.Domain(v)&^c.Values == 0 }

// undecided reports whether a variable may yet count or not.
func (c *Counts) undecided(v logic.Var) bool { return c.Domain(v)&c.Values != 0 && !c.counts(v) }

// Tally is the state of a set.
type Tally struct {
	// Found variables count, and Open ones may yet.
	Found, Open int
	// Needed more must count, and Allowed more may.
	Needed, Allowed int
}

// survey is what a set held at one position.
type survey struct {
	epoch logic.Epoch
	Tally
	open []logic.Var
}

// Tally looks through a set.
func (c *Counts) Tally(set int) Tally { return c.survey(set).Tally }

// survey looks through a set once for a position, however many techniques ask.
func (c *Counts) survey(set int) *survey {
	s := &c.surveys[set]
	if s.epoch == c.Epoch() {
		return s
	}
	found, open := 0, s.open[:0]
	for _, v := range c.Sets[set] {
		switch domain := c.Domain(v); {
		case domain&c.Values == 0:
		case domain&^c.Values == 0:
			found++
		default:
			open = append(open, v)
		}
	}
	least, most := c.Bounds(set)
	*s = survey{c.Epoch(), Tally{found, len(open), least - found, most - found}, open}
	return s
}

// Needs words what a set lacks: "row 3 needs 1 more star".
func (c *Counts) Needs(set int) string {
	t := c.Tally(set)
	return c.Words.Name(set) + " needs " + c.more(t.Needed, t)
}

func (c *Counts) more(count int, t Tally) string {
	if t.Found == 0 {
		return c.Words.Amount(count)
	}
	return fmt.Sprintf("%d more %s", count, c.Words.noun(count))
}

func (c *Counts) decide(v logic.Var, counted bool) {
	keep := c.Domain(v) & c.Values
	if counted {
		c.counted = append(c.counted, v)
	} else {
		keep = c.Domain(v) &^ c.Values
		c.uncounted = append(c.uncounted, v)
	}
	switch {
	case c.Decide != nil:
		c.Decide(v, counted)
	case keep.Several():
		c.Exclude(v, ^keep)
	default:
		c.Set(v, keep.First())
	}
}

// conclude ends a deduction, whose sentence is a reason followed by what was decided.
func (c *Counts) conclude(reason func() string) {
	c.Conclude(func() string {
		var clauses []string
		if len(c.counted) > 0 {
			clauses = append(clauses, c.Words.Clause(slices.Sorted(slices.Values(c.counted)), true))
		}
		if len(c.uncounted) > 0 {
			clauses = append(clauses, c.Words.Clause(slices.Sorted(slices.Values(c.uncounted)), false))
		}
		return Sentence("%s %s", reason(), strings.Join(clauses, ", and "))
	})
	c.counted, c.uncounted = c.counted[:0], c.uncounted[:0]
}

// Counting closes a set that has all that it may, and fills one with nothing to spare.
func (c *Counts) Counting(named logic.Named) logic.Technique {
	return logic.Technique{Named: named, Subjects: c.Count, Wake: c.Wake, Apply: c.count}
}

func (c *Counts) count(set int) {
	if least, most := c.Bounds(set); least == 0 && most >= len(c.Sets[set]) { // no clue, or none that says anything
		return
	}
	w, t := &c.Words, c.Tally(set)
	switch {
	case t.Allowed < 0:
		c.Fail(func() string {
			return Sentence("%s has %s, which is %d too many", w.Name(set), w.Amount(t.Found), -t.Allowed)
		})
	case t.Needed > t.Open:
		c.Fail(func() string { return Sentence("%s, but has %s left", c.Needs(set), places(t.Open)) })
	case t.Open > 0 && (t.Allowed == 0 || t.Needed == t.Open):
		for _, v := range c.survey(set).open {
			c.decide(v, t.Allowed > 0)
		}
		c.conclude(func() string {
			switch {
			case t.Allowed > 0:
				return fmt.Sprintf("%s and has %s left, so", c.Needs(set), places(t.Open))
			case t.Found == 0:
				return fmt.Sprintf("%s has no %s, so", w.Name(set), w.Many)
			}
			return fmt.Sprintf("%s already has its %s, so", w.Name(set), w.Amount(t.Found))
		})
	}
}

func places(count int) string {
	switch count {
	case 0:
		return "no place"
	case 1:
		return "only 1 place"
	}
	return fmt.Sprintf("only %d places", count)
}
