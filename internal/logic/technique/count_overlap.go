package technique

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
)

// Overlap finds a set that must put, where it meets another, all that the other
// may still have. Then the rest of the other does not count, and the rest of the
// first does. It leaves sets that are full to [Counts.Counting].
func (c *Counts) Overlap(named logic.Named) logic.Technique {
	return logic.Technique{Named: named, Subjects: c.Count, Wake: c.wakeOverlapping, Apply: c.overlap}
}

// wakeOverlapping also wakes the sets that meet one which now allows less.
func (c *Counts) wakeOverlapping(v logic.Var, due *logic.Subjects) {
	c.Wake(v, due)
	tightened := c.cluedBy(v)
	if len(c.SetsOf(v)) > 0 && c.counts(v) {
		tightened = c.SetsOf(v)
	}
	for _, set := range tightened {
		for _, member := range c.Sets[set] {
			for _, other := range c.setsOf[member] {
				due.Add(other)
			}
		}
	}
}

func (c *Counts) overlap(set int) {
	s := c.survey(set)
	// Another set is forced to take some only if it misses fewer places than are needed, so it has one of the first.
	first := s.open[:max(min(s.Needed, s.Open), 0)]
	for i, v := range first {
		for _, other := range c.setsOf[v] {
			if other == set || slices.ContainsFunc(first[:i], func(earlier logic.Var) bool { return c.isIn(earlier, other) }) {
				continue
			}
			forced := s.Needed - i
			for next := s.Open - 1; next > i && forced > 0; next-- {
				if !c.isIn(s.open[next], other) {
					forced--
				}
			}
			if forced > 0 {
				c.pushInto(other, set, forced)
			}
		}
	}
}

func (c *Counts) isIn(v logic.Var, set int) bool { return slices.Contains(c.setsOf[v], set) }

// pushInto looks at a set in which another is forced to put some of its count.
func (c *Counts) pushInto(other, set, forced int) {
	t := c.Tally(other)
	if forced < t.Allowed {
		return
	}
	reason := func() string {
		own, name := c.Tally(set), c.Words.Name(other)
		if forced == own.Needed {
			return fmt.Sprintf("%s, and all its places for that are in %s", c.Needs(set), name)
		}
		return fmt.Sprintf("%s and has %s outside %s, which leaves at least %d inside", c.Needs(set), places(own.Needed-forced), name, forced)
	}
	if forced > t.Allowed {
		c.Fail(func() string { return Sentence("%s, which is more than that can take", reason()) })
		return
	}
	c.decideOutside(other, set, false)
	c.decideOutside(set, other, true)
	c.conclude(func() string {
		if forced < c.Tally(set).Needed {
			return fmt.Sprintf("%s. That is all that %s can take, and every place outside it is needed, so", reason(), c.Words.Name(other))
		}
		return fmt.Sprintf("%s. That is all that %s can take, so", reason(), c.Words.Name(other))
	})
}

// decideOutside decides the open variables of a set that are not in another.
func (c *Counts) decideOutside(set, other int, counted bool) {
	for _, v := range c.survey(set).open {
		if !c.isIn(v, other) {
			c.decide(v, counted)
		}
	}
}
