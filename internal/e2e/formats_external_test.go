//go:build external

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/format"
	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/internal/tatham"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func readPuzzles(t *testing.T, text string, hint puzzle.Type) (puzzles []puzzle.Puzzle) {
	for e := range (format.Reader{Hint: hint, Stdin: strings.NewReader(text)}).Arguments([]string{"-"}) {
		if e.Err != nil {
			t.Fatalf("%s: %v in\n%s", e.Source, e.Err, text)
		}
		puzzles = append(puzzles, e.Puzzle)
	}
	return puzzles
}

func writeLines(t *testing.T, w *workspace, name string, lines []string) {
	if err := os.WriteFile(filepath.Join(w.dir, name), []byte(strings.Join(lines, "\n")+"\n"), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestExternalTathamsIDsGoBothWays(t *testing.T) {
	for kind, game := range map[puzzle.Type]struct{ program, small, large string }{
		puzzle.Shikaku:     {"sgt-rect", "7x6", "14x11e1.5"},
		puzzle.Slitherlink: {"sgt-loopy", "7x6t0dh", "10x10t0dn"},
		puzzle.Akari:       {"sgt-lightup", "7x6b20s2d1", "14x11b10s2d0"},
		puzzle.Hitori:      {"sgt-singles", "7x6dk", "12x11de"},
		puzzle.Sudoku:      {"sgt-solo", "2x3db", "3x3di"},
		puzzle.Masyu:       {"sgt-pearl", "7x6dt", "10x10dt"},
		puzzle.Kurodoko:    {"sgt-range", "7x6", "12x9"},
	} {
		t.Run(string(kind), func(t *testing.T) {
			w := newWorkspace(t)
			his := strings.Fields(w.sh(fmt.Sprintf("{ %[1]s --generate 20 %s#1; %[1]s --generate 5 %[3]s#1; } | tee his", game.program, game.small, game.large)))
			if verdicts := w.sh(fmt.Sprintf("verify --type %s his", kind)); strings.Count(verdicts, "unique") != 25 {
				t.Error(verdicts)
			}
			for i, p := range readPuzzles(t, strings.Join(his, "\n"), kind) {
				if id, _ := tatham.Format(p); id != his[i] {
					t.Errorf("%s is written back as %s", his[i], id)
				}
			}
			// A save file names its game, so it needs no hint.
			saved := readPuzzles(t, w.sh(fmt.Sprintf("%s --generate 1 %s#1 --save game && cat game0", game.program, game.small)), "")
			if id, _ := tatham.Format(saved[0]); len(saved) != 1 || id != his[0] {
				t.Errorf("the save file of %s reads as %s", his[0], id)
			}

			ours := strings.Fields(w.sh(fmt.Sprintf("batch --type %s --size 6,9 --seeds 1..5 >/dev/null && corpus export --format tatham", kind)))
			for _, board := range oracle.Boards(kind) {
				if id, fits := tatham.Format(board.Puzzle); fits {
					ours = append(ours, id)
				}
			}
			writeLines(t, w, "ours", ours)
			w.sh(game.program + " --print 1x1 <ours >/dev/null")
			if len(ours) < 10 || w.command("echo 4x4:zzz9y | "+game.program+" --print 1x1").Run() == nil {
				t.Errorf("%s was given only %d IDs, or takes any", game.program, len(ours))
			}
		})
	}
}

func TestExternalTathamsBareIDsAreReadOrRefused(t *testing.T) {
	w := newWorkspace(t)
	for _, generate := range []string{"sgt-filling --generate 10 9x9#1", "sgt-galaxies --generate 10 7x7#1", "sgt-solo --generate 10 3x3#1"} {
		if verdicts := w.sh(generate + " | verify -"); strings.Count(verdicts, "unique") != 10 {
			t.Errorf("%s:\n%s", generate, verdicts)
		}
	}
	for generate, refusal := range map[string]string{
		"sgt-range --generate 1 7x6#1": "Range (kurodoko); say which",
		"sgt-solo --generate 1 3x3x#1": "the X variant",
		"sgt-solo --generate 1 5j#1":   "the jigsaw variant",
		"sgt-solo --generate 1 2x2k#1": "the killer variant",
		"sgt-solo --generate 1 3x2#1":  "boxes 2 wide and 3 high",
	} {
		if got := w.sh(generate + " | verify - || test $? = 2"); strings.Count(got, "invalid") != 1 || !strings.Contains(got, refusal) {
			t.Errorf("%s:\n%s", generate, got)
		}
	}
}

// playersTypes lists those of pzpr 0.10.1, which is older than the site.
func playersTypes() []puzzle.Type {
	return slices.DeleteFunc(puzzle.Types(), func(t puzzle.Type) bool { return t == puzzle.Nurimisaki })
}

// playerKeeps is false of a board with a clue that this version drops.
func playerKeeps(p puzzle.Puzzle) bool {
	return !slices.Contains(p.Clues, puzzle.EmptyBlock) && (p.Type != puzzle.CountryRoad || !slices.Contains(p.Clues, puzzle.Wild))
}

func TestExternalEditorsFilesAreRead(t *testing.T) {
	var urls []string
	for _, kind := range playersTypes() {
		before := len(urls)
		for _, board := range oracle.Boards(kind) {
			p := board.Puzzle
			if !playerKeeps(p) {
				continue
			}
			// The editor's file keeps rooms, and so no border that ends inside one.
			if kind.HasBorders() {
				labels := make([]int, p.Area())
				for label, room := range p.Rooms() {
					for _, cell := range room {
						labels[cell] = label
					}
				}
				p.Borders = slices.Clone(p.Borders)
				p.SetRooms(labels)
			}
			// This version of the editor knows only the older spelling of a "?".
			urls = append(urls, strings.ReplaceAll(puzzlink.Format(p), "@", "%"))
		}
		if len(urls) == before {
			t.Errorf("no boards of %s", kind)
		}
	}
	w := newWorkspace(t)
	writeLines(t, w, "urls", urls)
	got := readPuzzles(t, w.sh(`node "$ROOT/internal/e2e/testdata/pzpr/save.js" <urls`), "")
	if len(got) != len(urls) {
		t.Fatalf("%d puzzles in %d files", len(got), len(urls))
	}
	for i, p := range got {
		if url := strings.ReplaceAll(puzzlink.Format(p), "@", "%"); url != urls[i] {
			t.Errorf("the file of %s reads as %s", urls[i], url)
		}
	}
}
