package main

import (
	"os/exec"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// peer is one of Tatham's generators.
type peer struct {
	program string
	// settings has N for the board's side, and then the level of difficulty.
	settings string
	// usualSizeOnly is set if the peer is no yardstick for a large board.
	usualSizeOnly bool
}

var peers = map[puzzle.Type]peer{
	puzzle.Fillomino:   {program: "sgt-filling", settings: "NxN"},
	puzzle.Galaxies:    {program: "sgt-galaxies", settings: "NxNdn"},
	puzzle.Shikaku:     {program: "sgt-rect", settings: "NxN"},
	puzzle.Slitherlink: {program: "sgt-loopy", settings: "NxNt0dn"},
	puzzle.Akari:       {program: "sgt-lightup", settings: "NxNb20s2d1"},
	puzzle.Hitori:      {program: "sgt-singles", settings: "NxNdk"},
	puzzle.Sudoku:      {program: "sgt-solo", settings: "3x3di", usualSizeOnly: true}, // the size is a box's
	puzzle.Masyu:       {program: "sgt-pearl", settings: "NxNdt", usualSizeOnly: true},
	puzzle.Kurodoko:    {program: "sgt-range", settings: "NxN"},
}

func (p peer) generating(side int) *job {
	path, err := exec.LookPath(p.program)
	if err != nil {
		path = "/usr/games/" + p.program // where Debian puts it, off root's PATH
	}
	settings := strings.ReplaceAll(p.settings, "N", strconv.Itoa(side))
	return &job{run: func(count int) (usage, error) {
		return measure(path, "--generate", strconv.Itoa(count), settings+"#1")
	}}
}

// yardstick makes the puzzles whose time is F.
var yardstick = peers[puzzle.Fillomino].generating(10)
