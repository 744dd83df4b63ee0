package main

import (
	"fmt"
	"os/exec"
	"strconv"

	"github.com/gridproof/gridproof/puzzle"
)

// peer is one of Tatham's generators, with the suffix that sets its difficulty.
type peer struct{ program, level string }

var peers = map[puzzle.Type]peer{
	puzzle.Fillomino:   {"sgt-filling", ""},
	puzzle.Galaxies:    {"sgt-galaxies", "dn"},
	puzzle.Shikaku:     {"sgt-rect", ""},
	puzzle.Slitherlink: {"sgt-loopy", "t0dn"},
	puzzle.Akari:       {"sgt-lightup", "b20s2d1"},
	puzzle.Hitori:      {"sgt-singles", "dk"},
}

func (p peer) generating(side int) *job {
	path, err := exec.LookPath(p.program)
	if err != nil {
		path = "/usr/games/" + p.program // where Debian puts it, off root's PATH
	}
	return &job{run: func(count int) (usage, error) {
		return measure(path, "--generate", strconv.Itoa(count), fmt.Sprintf("%dx%[1]d%s#1", side, p.level))
	}}
}

// yardstick makes the puzzles whose time is F.
var yardstick = peers[puzzle.Fillomino].generating(10)
