package cnf

import "iter"

// Meaning is what the variables of one kind say.
type Meaning struct {
	// Says has a word in braces, such as {cell}, for each of a variable's subjects.
	Says string
	// Tallies marks variables that only keep a count or a length, and come in great numbers.
	Tallies bool
}

// Subjects are the numbers that tell a variable from others of its meaning.
type Subjects [3]int32

// Range is a run of variables with one meaning.
type Range struct {
	*Meaning
	First Lit
	// Subjects has an entry for each variable.
	Subjects []Subjects
}

// rangeStart is where the variables change their meaning.
type rangeStart struct {
	meaning *Meaning
	first   Lit
}

var alwaysTrue = &Meaning{Says: "always true"}

// NewVar returns a fresh variable, with up to three subjects.
func (f *Formula) NewVar(meaning *Meaning, subjects ...int) Lit {
	if f.Variables() >= maxVariables {
		panic(overflow{maxVariables, "variables"})
	}
	v := Lit(len(f.lastUse))
	if last := len(f.ranges) - 1; last < 0 || f.ranges[last].meaning != meaning {
		f.ranges = append(f.ranges, rangeStart{meaning, v})
	}
	var about Subjects
	for i, subject := range subjects {
		about[i] = int32(subject)
	}
	f.subjects, f.lastUse = append(f.subjects, about), append(f.lastUse, 0)
	return v
}

// Ranges yields the meaning of every variable, in order.
func (f *Formula) Ranges() iter.Seq[Range] {
	return func(yield func(Range) bool) {
		for i, start := range f.ranges {
			end := Lit(f.Variables() + 1)
			if i+1 < len(f.ranges) {
				end = f.ranges[i+1].first
			}
			if !yield(Range{start.meaning, start.first, f.subjects[start.first-1 : end-1]}) {
				return
			}
		}
	}
}
