package logic

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// log records the deductions of a walk, so that they can be told as steps.
type log struct {
	*Solver
	solution puzzle.Solution

	facts   []*fact
	factsAt [][]*fact // by the place of their variable, the oldest first
	// committed is how many facts the domains showed at the start of this epoch.
	committed      int
	committedEpoch Epoch
	// scratch holds the domains as declared, between trials of a cause.
	scratch, scratchNext []Values

	// The reader's board: the domains that it shows, the cells that are filled in, and the marks.
	drawn  []Values
	filled []bool
	marked map[PencilMark]bool

	deductions int
	cited      []Var // by the sentence being written
	latest     *deduction
	key        *deduction // the hardest above easy since the last step
	untold     []untoldStep
	steps      []Step
	isLast     func(Step) bool
	wantsMore  bool
}

// fact is a narrowing, with its origin.
type fact struct {
	narrowing
	order int
	// from is nil if the fact was given.
	from   *deduction
	causes []*fact // once traced
	traced bool
}

// deduction is one use of a technique.
type deduction struct {
	*Named
	order int
	facts []*fact
	why   string
	// cited holds the variables that its sentence gives as reasons: see [Solver.Cite].
	cited []Var
	// An obvious deduction has no sentence. One that is summedUp loses its sentence to a later one: see [Technique.SummedUp].
	obvious, summedUp bool

	// The causes of a technique's deduction are found by taking the same look
	// again, at some of the facts that were known then.
	look  look
	known int
	// Other deductions come with their causes.
	causes   []*fact
	argument *argument
}

// untoldStep is a deduction that decided cells, and the hardest above easy that came before it in the step, if any.
type untoldStep struct {
	deciding, key *deduction
}

func newLog(s *Solver, solution puzzle.Solution, isLast func(Step) bool) *log {
	return &log{
		Solver: s, solution: solution, isLast: isLast, wantsMore: true,
		factsAt: make([][]*fact, s.Cells), filled: make([]bool, s.Cells), marked: map[PencilMark]bool{},
		scratch: s.Declared(), scratchNext: s.Declared(), drawn: s.Declared(),
	}
}

// addGivens records the clues and the person's own work, which the reader's board shows from the start.
func (l *log) addGivens() {
	for v, declared := range l.scratch {
		if now := l.domains[v]; now != declared {
			l.draw(l.addFact(narrowing{Var(v), declared, now, !now.Several()}, nil))
		}
	}
}

func (l *log) addFact(n narrowing, from *deduction) *fact {
	f, place := &fact{narrowing: n, order: len(l.facts), from: from}, l.Place(n.Var)
	l.facts, l.factsAt[place] = append(l.facts, f), append(l.factsAt[place], f)
	return f
}

// forget drops all but the first facts.
func (l *log) forget(count int) {
	for _, f := range slices.Backward(l.facts[count:]) {
		at := &l.factsAt[l.Place(f.Var)]
		*at = (*at)[:len(*at)-1]
	}
	l.facts = l.facts[:count]
}

// add records a deduction with its narrowings.
func (l *log) add(d *deduction, narrowings ...narrowing) {
	if l.committedEpoch != l.epoch {
		l.committed, l.committedEpoch = len(l.facts), l.epoch
	}
	l.deductions++
	d.order, d.known, l.latest = l.deductions, l.committed, d
	for _, n := range narrowings {
		d.facts = append(d.facts, l.addFact(n, d))
	}
}

// needsSentence reports whether the technique's deduction in progress can be told.
func (l *log) needsSentence() bool {
	shows := func(n narrowing) bool { return l.decides(n) || n.chosen && len(l.marksOf(n)) > 0 }
	return !l.current.Obvious || l.broken || slices.ContainsFunc(l.narrowings, shows)
}

func (l *log) addDeduction(why string) {
	l.add(&deduction{Named: &l.current.Named, why: why, cited: l.cited, obvious: why == "", summedUp: l.current.SummedUp, look: l.current}, l.narrowings...)
	l.cited = nil
}

func (l *log) addAssumption(technique *Named, a *argument) {
	l.add(&deduction{Named: technique, causes: a.grounds, argument: a}, l.narrowings...)
	conclusion := l.latest.facts[0]
	a.closing = fmt.Sprintf("That cannot be, so %s.", l.phrase(conclusion.narrowing))
	if !conclusion.chosen || !a.supposed.chosen {
		return
	}
	// To go from one value to the only other rests on what ruled out the rest.
	ruledOut := l.earlier(conclusion)
	l.latest.causes = slices.Concat(a.grounds, ruledOut)
	if l.decides(conclusion.narrowing) && l.method.WhyLast != nil {
		a.closing = fmt.Sprintf("That cannot be. %s", l.method.WhyLast(conclusion.Var, conclusion.keep.First()))
		a.closingName, l.latest.cited, l.cited = l.method.LastValue.Name, l.cited, nil
	}
}

func (l *log) addSearch() {
	why := fmt.Sprintf("No chain of reasoning is short enough to give, but a search of all cases shows that %s.", l.phrase(l.narrowings[0]))
	l.add(&deduction{Named: &search, why: why}, l.narrowings...)
}

func (l *log) addLastValue(cell Cell) {
	value := l.next[cell]
	why := l.method.WhyLast(cell, value.First())
	l.add(&deduction{Named: &l.method.LastValue, why: why, cited: l.cited}, narrowing{cell, l.scratch[cell], value, true})
	l.cited = nil
	l.latest.causes = l.earlier(l.latest.facts[0])
}

// earlier returns the facts about a fact's variable that came before it.
func (l *log) earlier(f *fact) []*fact { return l.knownOf(f.Var, f.order) }

// knownOf returns the facts about a variable that are among the first few of the log.
func (l *log) knownOf(v Var, known int) []*fact {
	return slices.DeleteFunc(l.knownAt(nil, l.Place(v), known), func(f *fact) bool { return f.Var != v })
}

// knownAt appends the facts in a cell that are among the first few of the log.
// One that names a variable's value stands for all before it.
func (l *log) knownAt(facts []*fact, cell Cell, known int) []*fact {
	start := len(facts)
	for _, f := range l.factsAt[cell] {
		if f.order >= known {
			break
		}
		if f.chosen {
			kept := slices.DeleteFunc(facts[start:], func(other *fact) bool { return other.Var == f.Var })
			facts = facts[:start+len(kept)]
		}
		facts = append(facts, f)
	}
	return facts
}

func (l *log) markKey() { l.key = l.latest }

func (l *log) markStep() {
	l.untold, l.key = append(l.untold, untoldStep{l.latest, l.key}), nil
}

// phrase says briefly what a narrowing concludes.
func (s *Solver) phrase(n narrowing) string {
	if n.chosen {
		return s.model.Describe(n.Var, n.keep, true)
	}
	return s.model.Describe(n.Var, n.excluded(), false)
}
