package cnf

// pairwiseLimit is the most literals for which a clause for each pair is
// cheaper than a new variable.
const pairwiseLimit = 6

// AtMostOne forbids two of the literals to hold together.
func (f *Formula) AtMostOne(group *Group, lits []Lit) {
	// A long list is taken a few at a time, with one variable standing for all
	// that came before.
	earlier := False
	for len(lits) > pairwiseLimit {
		soFar := f.NewVar()
		f.excludePairs(group, earlier, lits[:3])
		for _, l := range [...]Lit{earlier, lits[0], lits[1], lits[2]} {
			f.Add(group, -l, soFar)
		}
		earlier, lits = soFar, lits[3:]
	}
	f.excludePairs(group, earlier, lits)
}

func (f *Formula) excludePairs(group *Group, first Lit, rest []Lit) {
	for i, l := range rest {
		if first != False {
			f.Add(group, -first, -l)
		}
		for _, other := range rest[:i] {
			f.Add(group, -other, -l)
		}
	}
}

// Exactly requires just so many of the literals to hold.
func (f *Formula) Exactly(group *Group, count int, lits []Lit) {
	switch {
	case count < 0 || count > len(lits):
		f.Add(group)
	case count == 0:
		for _, l := range lits {
			f.Add(group, -l)
		}
	case count == 1:
		f.Add(group, lits...)
		f.AtMostOne(group, lits)
	default:
		f.totalise(group, lits, count, count)
	}
}

// tally is a number in unary: its element i says that the number exceeds i.
type tally []Lit

func (t tally) atLeast(n int) Lit {
	switch {
	case n <= 0:
		return True
	case n > len(t):
		return False
	default:
		return t[n-1]
	}
}

// totalise counts the literals that hold, by adding up the counts of the two
// halves, and requires the count to lie between least and most.
func (f *Formula) totalise(group *Group, lits []Lit, least, most int) tally {
	if len(lits) == 1 {
		if least > 0 {
			f.Add(group, lits[0])
		}
		return lits
	}
	half := len(lits) / 2
	left := f.totalise(group, lits[:half], least-(len(lits)-half), most)
	right := f.totalise(group, lits[half:], least-half, most)
	sum := make(tally, min(len(lits), most))
	for i := range sum {
		if sum[i] = True; i >= least {
			sum[i] = f.NewVar()
		}
	}
	for i := range len(left) + 1 {
		for j := max(least-1-i, 0); j <= min(len(right), most+1-i); j++ {
			if i+j > least {
				f.Add(group, -left.atLeast(i), -right.atLeast(j), sum.atLeast(i+j))
			}
			if i+j < len(sum) {
				f.Add(group, left.atLeast(i+1), right.atLeast(j+1), -sum.atLeast(i+j+1))
			}
		}
	}
	return sum
}
