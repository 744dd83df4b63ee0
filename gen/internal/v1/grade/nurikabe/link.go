package nurikabe

// Linker finds out whether cells connect nearby. A search party sets out from
// each, parties that meet go on as one, and the first to run out of ground ends
// the search. So it costs no more than the smallest dead end, on any board.
type Linker struct {
	visited Visits
	queue   []int
	scout   []int32 // by visited cell: the party that got there first
	parties []party
}

type party struct {
	leader  int32 // the party that it has joined, or itself
	waiting int32 // its cells in the queue
}

// Links reports whether those of the cells that have one of the shades connect
// through such cells, as far as a search of so many steps can show.
func (l *Linker) Links(b *Board, cells []int, shades Shade, steps int) bool {
	if len(l.scout) < len(b.Shades) {
		l.scout = make([]int32, len(b.Shades))
	}
	l.visited.Clear(b)
	queue, parties := l.queue[:0], l.parties[:0]
	for _, cell := range cells {
		if b.Shades[cell]&shades != 0 && l.visited.Add(cell) {
			l.scout[cell] = int32(len(parties))
			queue, parties = append(queue, cell), append(parties, party{l.scout[cell], 1})
		}
	}
	apart := len(parties)
	for head := 0; apart > 1 && head < steps; head++ {
		own := parties[l.scout[queue[head]]].leader
		for _, next := range b.Sides(queue[head]) {
			if b.Shades[next]&shades == 0 {
				continue
			}
			if l.visited.Add(next) {
				queue, l.scout[next] = append(queue, next), own
				parties[own].waiting++
			} else if met := parties[l.scout[next]].leader; met != own {
				unite(parties, own, met)
				apart--
			}
		}
		if parties[own].waiting--; parties[own].waiting == 0 {
			break
		}
	}
	l.queue, l.parties = queue, parties
	return apart <= 1
}

func unite(parties []party, leader, met int32) {
	parties[leader].waiting += parties[met].waiting
	for k := range parties {
		if parties[k].leader == met {
			parties[k].leader = leader
		}
	}
}
