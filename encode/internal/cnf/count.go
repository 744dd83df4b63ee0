package cnf

import "slices"

// pairwiseLimit is the most literals for which a clause for each pair is
// cheaper than a new variable.
const pairwiseLimit = 6

var (
	oneSoFar   = &Meaning{Says: "of some literals that exclude each other, one holds among the first few", Tallies: true}
	partialSum = &Meaning{Says: "of a part of some literals that are counted, at least {number} hold", Tallies: true}
)

// AtMostOne forbids two of the literals to hold together.
func (f *Formula) AtMostOne(group *Group, lits []Lit) {
	// A long list is taken three at a time, with one variable standing for all
	// that came before.
	earlier := False
	for len(lits) > pairwiseLimit {
		soFar := f.NewVar(oneSoFar)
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
	open := make([]Lit, 0, 16)
	for _, l := range lits {
		if l == True {
			count--
		} else if l != False {
			open = append(open, l)
		}
	}
	switch {
	case count < 0 || count > len(open):
		f.Add(group)
	case count == 1:
		f.Add(group, open...)
		f.AtMostOne(group, open)
	case count == 0 || count == len(open) || len(open) <= pairwiseLimit:
		clause := make([]Lit, 0, 16)
		f.addSubsets(group, clause, open, len(open)-count+1, 1)
		f.addSubsets(group, clause, open, count+1, -1)
	default:
		f.totalise(group, slices.Clone(open), count, count)
	}
}

// AtMost forbids more than so many of the literals to hold.
func (f *Formula) AtMost(group *Group, most int, lits []Lit) {
	switch {
	case most == 0:
		f.Exactly(group, 0, lits)
	case most < len(lits):
		f.totalise(group, lits, 0, most)
	}
}

// addSubsets adds a clause for each way to extend one by so many of the literals, times a sign.
func (f *Formula) addSubsets(group *Group, clause, lits []Lit, more int, sign Lit) {
	if more == 0 {
		f.Add(group, clause...)
		return
	}
	for i := 0; i+more <= len(lits); i++ {
		f.addSubsets(group, append(clause, sign*lits[i]), lits[i+1:], more-1, sign)
	}
}

// ExactlyInLayers requires just so many of the literals to hold, and one to hold
// in every layer before a layer in which one does. No layer may be empty.
//
// The layers are added up from the last. As each earlier layer takes at least
// one from the count, the later ones need few variables.
func (f *Formula) ExactlyInLayers(group *Group, count int, layers [][]Lit) {
	layers = slices.Clone(layers)
	for len(layers) > max(count, 0) {
		for _, l := range layers[len(layers)-1] {
			f.Add(group, -l)
		}
		layers = layers[:len(layers)-1]
	}
	earlier := 0
	for _, layer := range layers {
		earlier += len(layer)
	}
	if count < 0 || count > earlier {
		f.Add(group)
		return
	}
	if len(layers) == 1 {
		f.Exactly(group, count, layers[0])
		return
	}
	var later Tally
	for depth, layer := range slices.Backward(layers) {
		earlier -= len(layer)
		least, most := count-earlier, count-depth
		own := f.totalise(group, layer, least-len(later), most)
		if later == nil {
			later = own
			continue
		}
		sum := f.sum(group, own, later, least, most)
		f.Add(group, -later.AtLeast(1), own.AtLeast(1))
		for n := 1; n <= len(later); n++ {
			f.Add(group, -later.AtLeast(n), sum.AtLeast(n+1))
		}
		later = sum
	}
}

// Tally is a number in unary: its element i says that the number exceeds i.
type Tally []Lit

// AtLeast returns the literal that says the number is n or more.
func (t Tally) AtLeast(n int) Lit {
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
// halves, and requires the count to lie between least and most, which is positive.
func (f *Formula) totalise(group *Group, lits []Lit, least, most int) Tally {
	if len(lits) == 1 {
		f.Add(group, Tally(lits).AtLeast(least))
		return lits
	}
	half := len(lits) / 2
	left := f.totalise(group, lits[:half], least-(len(lits)-half), most)
	right := f.totalise(group, lits[half:], least-half, most)
	return f.sum(group, left, right, least, most)
}

// Total adds up some numbers, at least one, and requires the result not to exceed a positive limit.
func (f *Formula) Total(group *Group, numbers []Tally, most int) Tally {
	if len(numbers) == 1 {
		f.Add(group, -numbers[0].AtLeast(most+1))
		return numbers[0][:min(len(numbers[0]), most)]
	}
	half := len(numbers) / 2
	return f.sum(group, f.Total(group, numbers[:half], most), f.Total(group, numbers[half:], most), 0, most)
}

// ExactTotal requires two or more numbers to add up to a count.
func (f *Formula) ExactTotal(group *Group, count int, numbers []Tally) {
	if count < 0 || count > greatestTotal(numbers) {
		f.Add(group)
		return
	}
	f.totalBetween(group, numbers, count, count)
}

// totalBetween adds up some numbers. If there are several, it requires the result to lie between least and most.
func (f *Formula) totalBetween(group *Group, numbers []Tally, least, most int) Tally {
	if len(numbers) == 1 {
		return numbers[0]
	}
	first, second := numbers[:len(numbers)/2], numbers[len(numbers)/2:]
	left := f.totalBetween(group, first, least-greatestTotal(second), most)
	right := f.totalBetween(group, second, least-greatestTotal(first), most)
	return f.sum(group, left, right, least, most)
}

func greatestTotal(numbers []Tally) (total int) {
	for _, number := range numbers {
		total += len(number)
	}
	return total
}

// sum adds two numbers, and requires the result to lie between least and most.
func (f *Formula) sum(group *Group, left, right Tally, least, most int) Tally {
	sum := make(Tally, min(len(left)+len(right), most))
	for i := range sum {
		sum[i] = True
		if i >= least {
			sum[i] = f.NewVar(partialSum, i+1)
		}
	}
	f.Add(group, sum.AtLeast(least))
	for i := range len(left) + 1 {
		for j := max(least-1-i, 0); j <= min(len(right), most+1-i); j++ {
			if i+j > least {
				f.Add(group, -left.AtLeast(i), -right.AtLeast(j), sum.AtLeast(i+j))
			}
			if i+j < len(sum) {
				f.Add(group, left.AtLeast(i+1), right.AtLeast(j+1), -sum.AtLeast(i+j+1))
			}
		}
	}
	return sum
}
