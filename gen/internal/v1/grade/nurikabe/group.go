package nurikabe

// group is a connected piece of wall or of land, as a node of a union-find
// forest. Only the root's figures are kept up.
type group struct {
	parent int32 // 0 at the root
	size   int32
	island int32
	exits  exits
}

// exits tallies the edges between a group and open cells. The sums of those
// cells and of their squares tell at once whether all edges lead to one cell.
type exits struct {
	count, sum int32
	squares    int64
}

func (e *exits) add(cell int, edges int32) {
	e.count += edges
	e.sum += edges * int32(cell)
	e.squares += int64(edges) * int64(cell*cell)
}

// only returns the group's way out, if it has exactly one.
func (e *exits) only() (cell int, single bool) {
	if e.count == 0 || int64(e.count)*e.squares != int64(e.sum)*int64(e.sum) {
		return 0, false
	}
	return int(e.sum / e.count), true
}

func (s *Solver) root(cell int) int {
	for s.groups[cell].parent != 0 {
		cell = int(s.groups[cell].parent)
	}
	return cell
}

func (s *Solver) groupOf(cell int) *group { return &s.groups[s.root(cell)] }

// edit returns the group at a root, having saved it for [Solver.Undo].
func (s *Solver) edit(root int) *group {
	if s.undoable {
		s.regroupings = append(s.regroupings, regrouping{root, s.groups[root]})
	}
	return &s.groups[root]
}

// decide gives an open cell its shade.
func (s *Solver) decide(cell int, shade Shade) { s.join(cell, shade, noIsland) }

// join makes a group of an open cell and merges it with those of its shade beside it.
func (s *Solver) join(cell int, shade Shade, island int) {
	s.Shades[cell] = shade
	s.decided = append(s.decided, cell)
	s.open--
	if shade == Wall {
		s.walls++
	}
	s.groups[cell] = group{size: 1, island: int32(island)}
	home := cell
	for _, next := range s.Sides(cell) {
		switch s.Shades[next] {
		case Open:
			s.groups[home].exits.add(next, 1)
		case Wall, Land:
			other := s.root(next)
			s.edit(other).exits.add(cell, -1)
			if s.Shades[next] == shade && other != home {
				home = s.merge(home, other)
			}
		}
	}
}

// erase makes a decided cell open again, and leaves the groups to the caller.
func (s *Solver) erase(cell int) {
	if s.Shades[cell] == Wall {
		s.walls--
	}
	s.Shades[cell] = Open
	s.open++
}

// merge unites two groups that are already saved, and returns the new root.
func (s *Solver) merge(a, b int) int {
	if s.groups[a].size < s.groups[b].size {
		a, b = b, a
	}
	large, small := &s.groups[a], &s.groups[b]
	if large.island != noIsland && small.island != noIsland {
		s.fail(joined, s.islands[small.island].clue)
	}
	small.parent = int32(a)
	large.size += small.size
	large.island = max(large.island, small.island)
	large.exits.count += small.exits.count
	large.exits.sum += small.exits.sum
	large.exits.squares += small.exits.squares
	return a
}

// body returns the cells of a group, and leaves just those visited. The slice
// lasts until the next flood.
func (s *Solver) body(cell int) []int {
	s.visited.Clear(&s.Board)
	s.queue = s.Flood(s.queue[:0], cell, &s.visited)
	return s.queue
}
