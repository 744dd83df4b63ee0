package nurikabe

import "math/bits"

// easyRound applies the easy techniques round the latest changes, and reports whether there were any.
func (f *forecast) easyRound() bool {
	if f.changed.empty() || f.broken {
		return false
	}
	near := f.changed
	f.doubtful.add(&near)
	f.clear(&f.changed)
	f.grow(&near, &f.board)
	f.untried.add(&near)

	due := f.islandsMeeting(&f.unfinished, &near)
	for _, is := range due {
		f.willChange(is)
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
	f.spread(&is.own, &f.land)
	for y := is.own.top; y < is.own.end; y++ {
		gained := is.own.bands[y] &^ f.owned.bands[y]
		f.owned.put(y, gained)
		f.changed.put(y, gained&^f.doubtful.bands[y])
	}
}

// measure finds an island's reach, walls it in if it is finished, and extends it if it has no choice.
func (f *forecast) measure(is *islandForecast) {
	f.doubtful.add(&is.reach)
	own, reach := &is.own, &is.reach
	if is.scattered {
		f.clear(reach)
		reach.putCell(is.home)
		f.spread(reach, own)
	} else {
		f.assign(reach, own)
	}
	missing, joined := is.size-own.count(), reach.count()
	is.scattered = joined+missing < is.size
	if joined == is.size {
		f.unfinished.removeCell(is.home)
		f.unlisted.removeCell(is.home)
		for y, end := f.around(own); y < end; y++ {
			f.decide(&f.wall, y, f.near(own, y)&^own.bands[y]&f.board.bands[y])
		}
		return
	}
	var allowed cellSet // neither wall, nor in or beside another island
	others := func(y int) uint64 { return f.owned.bands[y] &^ own.bands[y] }
	rows := f.rowsAround(own, max(missing, 0))
	for y := rows.first.band(); y <= rows.last.band(); y++ {
		allowed.bands[y] = f.board.bands[y] &^ f.wall.bands[y] &^ f.beside(others(y-1), others(y), others(y+1))
	}
	for step := 0; step < missing && f.grow(reach, &allowed); step++ {
		if step == 0 && reach.count() == joined+1 {
			f.takeAll(reach)
		}
		if is.scattered { // the land that lies apart costs nothing to cross
			f.spread(reach, own)
		}
	}
	room := reach.count()
	if room == is.size {
		f.takeAll(reach)
	}
	f.broken = f.broken || room < is.size || missing <= 0
	f.doubtful.add(reach)
	f.unlisted.putCell(is.home)
}

func (f *forecast) takeAll(cells *cellSet) {
	for y := cells.top; y < cells.end; y++ {
		f.decide(&f.land, y, cells.bands[y])
	}
}

// shareOut walls the doubtful cells that no island can reach, and gives land to the only one that can.
func (f *forecast) shareOut() {
	var reached, shared, claimed, freed cellSet
	doubtful := &f.doubtful
	islands := f.islandsMeeting(&f.unfinished, doubtful)
	for _, is := range islands {
		for y := is.reach.top; y < is.reach.end; y++ {
			shared.bands[y] |= reached.bands[y] & is.reach.bands[y]
			reached.bands[y] |= is.reach.bands[y]
		}
	}
	for y := doubtful.top; y < doubtful.end; y++ {
		unowned := doubtful.bands[y] &^ f.owned.bands[y]
		f.decide(&f.wall, y, unowned&^reached.bands[y]&^f.changed.bands[y])
		claimed.put(y, unowned&f.land.bands[y]&^shared.bands[y]&^f.changed.bands[y])
		freed.put(y, unowned&f.shared.bands[y]&^shared.bands[y])
		f.shared.bands[y] = f.shared.bands[y]&^doubtful.bands[y] | shared.bands[y]&doubtful.bands[y]
	}
	for _, is := range islands {
		if is.reach.meets(&freed) {
			f.unlisted.putCell(is.home)
		}
		if is.reach.meets(&claimed) {
			f.willChange(is)
			is.scattered = true
			for y := claimed.top; y < claimed.end; y++ {
				is.own.put(y, claimed.bands[y]&is.reach.bands[y])
			}
			f.owned.add(&is.own)
			f.changed.add(&is.own)
		}
	}
	f.clear(doubtful)
}

func (f *forecast) avoidPools(near *cellSet) {
	wall, rows := &f.wall.bands, f.rowsAround(near, 0)
	for y := near.top; y < near.end; y++ {
		above, below := f.above(wall[y], wall[y-1]), f.below(wall[y], wall[y+1])
		upper, lower := wall[y]&above, wall[y]&below // wall that has more on that side
		last := above&(upper<<1|upper>>1) | below&(lower<<1|lower>>1)
		f.decide(&f.land, y, last&rows.in(y)&f.board.bands[y])
	}
}

// takeSoleExits extends each piece of wall, or of land without a clue, that has just one open neighbour.
// It goes row by row, so what it adds to a later row is looked at in the same round.
func (f *forecast) takeSoleExits(shade, near *cellSet) {
	var seen cellSet
	for y := near.top; y < near.end; y++ {
		for rest := near.bands[y] &^ f.owned.bands[y]; rest&shade.bands[y] != 0; rest &^= seen.bands[y] {
			starts := rest & shade.bands[y]
			row := f.throughRow[bits.TrailingZeros64(starts)%64]
			for starts &= row; starts&^seen.bands[y] != 0; {
				var piece cellSet
				piece.putCell(firstSpot(y, starts&^seen.bands[y]))
				f.leave(shade, &piece, &seen)
				seen.add(&piece)
			}
			rest &^= row
		}
	}
}

// leave grows a piece until it is whole, or is seen to have several ways out.
func (f *forecast) leave(shade, piece, seen *cellSet) {
	for range f.limits.pieceLength {
		exits, exitBand := 0, 0
		for y, end := f.around(piece); y < end; y++ {
			near := f.near(piece, y)
			if near&(seen.bands[y]|f.owned.bands[y]&shade.bands[y]) != 0 {
				return
			}
			if open := near & f.open(y); open != 0 {
				exits, exitBand = exits+bits.OnesCount64(open), y
			}
		}
		if exits > 1 {
			return
		}
		if f.grow(piece, shade) {
			continue
		}
		switch {
		case piece.count() == shade.count(): // it may be all the wall that there is
		case exits == 0:
			f.broken = true
		default:
			f.decide(shade, exitBand, f.near(piece, exitBand)&f.open(exitBand))
		}
		return
	}
}
