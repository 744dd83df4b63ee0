package logic

import (
	"errors"
	"fmt"
	"slices"
)

// Replay checks, for tests, that a step of another solver can be followed from this one's
// position. Each deduction must rest only on that position and the step's earlier deductions, and
// its technique must make it again from those causes alone. Each chain must end in a contradiction.
func (s *Solver) Replay(step Step) error {
	s.commit()
	r := replay{newLog(s, nil, nil), slices.Clone(s.domains)}
	defer r.useScratchBoard()()
	if err := r.follow(step.links); err != nil {
		return err
	}
	if slices.ContainsFunc(step.Decided, func(d Decision) bool { return r.known[d.Cell].Several() }) {
		return errors.New("its deductions leave one of its cells open")
	}
	return nil
}

// replay is the state of [Solver.Replay].
type replay struct {
	*log
	// known holds the domains as the reader has them so far.
	known []Values
}

func (r replay) knows(f *fact) bool { return r.known[f.Var]&f.excluded() == 0 }

func (r replay) follow(links []link) error {
	for _, k := range links {
		for _, f := range k.needed {
			if err := r.check(f); err != nil {
				return err
			}
			r.known[f.Var] &^= f.excluded()
		}
	}
	return nil
}

func (r replay) check(f *fact) error {
	switch d := f.from; {
	case d.look.agenda != nil:
		return r.checkLook(d, f.causes, f)
	case d.Named == &search:
		return nil
	case d.argument != nil:
		if err := r.checkArgument(d.argument); err != nil {
			return err
		}
		r.known[f.Var] &= d.argument.supposed.excluded()
	}
	if !r.knows(f) {
		return fmt.Errorf("not every other value is ruled out where %s", r.phrase(f.narrowing))
	}
	return nil
}

// checkLook checks that a technique draws some conclusions from known causes, or without any, finds a contradiction.
func (r replay) checkLook(d *deduction, causes []*fact, conclusions ...*fact) error {
	for _, cause := range causes {
		if !r.knows(cause) {
			return fmt.Errorf("%q needs to know that %s", d.why, r.phrase(cause.narrowing))
		}
	}
	if !r.follows(look{&r.agendas[d.look.index], d.look.subject}, causes, conclusions) {
		return fmt.Errorf("%q does not follow from its causes", d.why)
	}
	return nil
}

func (r replay) checkArgument(a *argument) error {
	r.known = slices.Clone(r.known)
	r.known[a.supposed.Var] &^= a.supposed.excluded()
	if err := r.follow(a.links); err != nil {
		return err
	}
	if len(a.last.facts) == 0 {
		return r.checkLook(a.last, a.lastCauses)
	}
	clash := a.last.facts[len(a.last.facts)-1]
	if r.known[clash.Var]&^clash.excluded() != 0 {
		return fmt.Errorf("%q is no contradiction", a.contradiction)
	}
	return r.check(clash)
}
