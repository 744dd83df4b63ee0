package nurikabe

import "math/bits"

// easyRound applies the easy techniques round the latest changes, and reports whether there were any.
func (f *forecast) easyRound() bool {
	if f.changed.empty() || f.broken {
		return false
	}
	near := f.changed
	f.doubtful.add(&near)
	f.changed = cellSet{}
	near.grow(&f.board)
	f.untried.add(&near)

	due := f.islandsMeeting(&f.unfinished, &near)
	for _, is := range due {
		f.replaced = append(f.replaced, *is)
		f.joinLand(is)
	}
	for _, is := range due {
		f.measure(is)
	}
	f.shareOut()
	f.avoidPools(&near)
	f.takeSoleExits(&f.wall, &near)
	f.takeSoleExits(&f.land, &near)
	return true
}

// joinLand gives an island the land beside its own.
func (f *forecast) joinLand(is *islandForecast) {
	is.own.flood(&f.land)
	for y := is.own.top; y < is.own.end; y++ {
		gained := is.own.rows[y] &^ f.owned.rows[y]
		f.owned.put(y, gained)
		f.changed.put(y, gained&^f.doubtful.rows[y])
	}
}

// measure finds an island's reach, walls it in if it is finished, and extends it if it has no choice.
func (f *forecast) measure(is *islandForecast) {
	f.doubtful.add(&is.reach)
	own, reach := &is.own, &is.reach
	*reach = cellSet{}
	reach.putCell(is.home)
	reach.flood(own)
	missing, joined := is.size-own.count(), reach.count()
	if joined == is.size {
		is.columns = reach.columns()
		f.unfinished.removeCell(is.home)
		f.unlisted.removeCell(is.home)
		for y, end := own.around(1); y < end; y++ {
			f.decide(&f.wall, y, own.near(y)&^own.rows[y]&f.board.rows[y])
		}
		return
	}
	var allowed cellSet // neither wall, nor in or beside another island
	for y, end := own.around(missing); y < end; y++ {
		others := f.owned.rows[y] &^ own.rows[y]
		taken := others | others<<1 | others>>1 | f.owned.rows[y-1]&^own.rows[y-1] | f.owned.rows[y+1]&^own.rows[y+1]
		allowed.rows[y] = f.board.rows[y] &^ f.wall.rows[y] &^ taken
	}
	for step := range missing {
		reach.grow(&allowed)
		if step == 0 && reach.count() == joined+1 {
			f.takeAll(reach)
		}
		if joined+missing < is.size { // some of its land lies apart, and costs nothing to cross
			reach.flood(own)
		}
	}
	room := reach.count()
	if room == is.size {
		f.takeAll(reach)
	}
	f.broken = f.broken || room < is.size || missing <= 0
	is.columns = reach.columns()
	f.doubtful.add(reach)
	f.unlisted.putCell(is.home)
}

func (f *forecast) takeAll(cells *cellSet) {
	for y := cells.top; y < cells.end; y++ {
		f.decide(&f.land, y, cells.rows[y])
	}
}

// shareOut walls the doubtful cells that no island can reach, and gives land to the only one that can.
func (f *forecast) shareOut() {
	var reached, shared, claimed, freed cellSet
	doubtful := &f.doubtful
	islands := f.islandsMeeting(&f.unfinished, doubtful)
	for _, is := range islands {
		for y := is.reach.top; y < is.reach.end; y++ {
			shared.rows[y] |= reached.rows[y] & is.reach.rows[y]
			reached.rows[y] |= is.reach.rows[y]
		}
	}
	for y := doubtful.top; y < doubtful.end; y++ {
		unowned := doubtful.rows[y] &^ f.owned.rows[y]
		f.decide(&f.wall, y, unowned&^reached.rows[y]&^f.changed.rows[y])
		claimed.put(y, unowned&f.land.rows[y]&^shared.rows[y]&^f.changed.rows[y])
		freed.put(y, unowned&f.shared.rows[y]&^shared.rows[y])
		f.shared.rows[y] = f.shared.rows[y]&^doubtful.rows[y] | shared.rows[y]&doubtful.rows[y]
	}
	for _, is := range islands {
		if is.reach.meets(&freed) {
			f.unlisted.putCell(is.home)
		}
		if is.reach.meets(&claimed) {
			f.replaced = append(f.replaced, *is)
			for y := claimed.top; y < claimed.end; y++ {
				is.own.put(y, claimed.rows[y]&is.reach.rows[y])
			}
			f.owned.add(&is.own)
			f.changed.add(&is.own)
		}
	}
	*doubtful = cellSet{}
}

func (f *forecast) avoidPools(near *cellSet) {
	wall := &f.wall.rows
	for y := near.top; y < near.end; y++ {
		for _, other := range [...]uint64{wall[y-1], wall[y+1]} {
			pairs := wall[y] & other // columns with wall in both rows
			f.decide(&f.land, y, other&(pairs<<1|pairs>>1))
		}
	}
}

// takeSoleExits extends each piece of wall, or of land without a clue, that has just one open neighbour.
func (f *forecast) takeSoleExits(shade, near *cellSet) {
	var seen cellSet
	for y := near.top; y < near.end; y++ {
		for starts := near.rows[y] & shade.rows[y] &^ f.owned.rows[y] &^ seen.rows[y]; starts != 0; starts &^= seen.rows[y] {
			var piece cellSet
			piece.put(y, 1<<bits.TrailingZeros64(starts))
			f.leave(shade, &piece, &seen)
			seen.add(&piece)
		}
	}
}

// leave grows a piece until it is whole, or is seen to have several ways out.
func (f *forecast) leave(shade, piece, seen *cellSet) {
	for range f.limits.pieceLength {
		exits, exitRow := 0, 0
		for y, end := piece.around(1); y < end; y++ {
			near := piece.near(y)
			if near&(seen.rows[y]|f.owned.rows[y]&shade.rows[y]) != 0 {
				return
			}
			if open := near & f.open(y); open != 0 {
				exits, exitRow = exits+bits.OnesCount64(open), y
			}
		}
		if exits > 1 {
			return
		}
		if piece.grow(shade) {
			continue
		}
		switch {
		case piece.count() == shade.count(): // it may be all the wall that there is
		case exits == 0:
			f.broken = true
		default:
			f.decide(shade, exitRow, piece.near(exitRow)&f.open(exitRow))
		}
		return
	}
}
