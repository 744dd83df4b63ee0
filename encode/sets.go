package encode

// disjointSets is a union-find forest, as each element's parent.
type disjointSets []int

func newDisjointSets(elements int) disjointSets {
	sets := make(disjointSets, elements)
	for i := range sets {
		sets[i] = i
	}
	return sets
}

func (s disjointSets) find(i int) int {
	for s[i] != i {
		s[i] = s[s[i]]
		i = s[i]
	}
	return i
}

func (s disjointSets) join(i, j int) { s[s.find(i)] = s.find(j) }
