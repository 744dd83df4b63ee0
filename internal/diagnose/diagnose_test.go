package diagnose

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func parse(t *testing.T, url string) puzzle.Puzzle {
	t.Helper()
	p, err := puzzlink.Parse(url)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func verdictOf(t *testing.T, p puzzle.Puzzle) prove.Verdict {
	t.Helper()
	r, err := prove.Prove(p, prove.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r.Verdict
}

func diagnosed(t *testing.T, p puzzle.Puzzle) Report {
	t.Helper()
	r := Run(p, verdictOf(t, p), true, nil)
	if len(r.CutShort()) > 0 {
		t.Fatalf("%s: %s", puzzlink.Format(p), r.Reason)
	}
	return r
}

// droppedAs says again, by type, what a dropped clue becomes if it is not a blank.
var droppedAs = map[puzzle.Type]puzzle.Clue{
	puzzle.Nurikabe: puzzle.Wild, puzzle.Shikaku: puzzle.Wild, puzzle.Tatamibari: puzzle.Wild, puzzle.Akari: puzzle.Wild,
	puzzle.Yajilin: puzzle.Wild, puzzle.Nurimisaki: puzzle.Circle,
}

// keeping drops every clue but some.
func keeping(p puzzle.Puzzle, keep func(cell int) bool) puzzle.Puzzle {
	p.Clues = slices.Clone(p.Clues)
	for cell, clue := range p.Clues {
		if clue != puzzle.Blank && !keep(cell) {
			p.Clues[cell] = droppedAs[p.Type]
		}
	}
	return p
}

func TestDiagnosesOfEveryType(t *testing.T) {
	for _, kind := range puzzle.Types() {
		met := map[Part]int{}
		for _, p := range oracle.Random(kind, 24) {
			r := diagnosed(t, p)
			for _, part := range r.Parts {
				check := map[Part]func(*testing.T, puzzle.Puzzle, Report){
					OpenCells: checkOpenCells, Repairs: checkRepairs, Conflict: checkConflict, SpareClues: checkSpareClues,
				}[part]
				check(t, p, r)
				met[part]++
			}
		}
		want := 4
		switch kind {
		case puzzle.LITS, puzzle.Norinori, puzzle.StarBattle:
			want = 1
		case puzzle.Galaxies:
			want = 2
		default:
		}
		if len(met) != want {
			t.Errorf("%s had the parts %v, want %d", kind, met, want)
		}
	}
}

func checkOpenCells(t *testing.T, p puzzle.Puzzle, r Report) {
	t.Helper()
	all := oracle.Solutions(p)
	var want []int
	for cell := range p.Area() {
		differs := func(s puzzle.Solution) bool {
			if !p.Type.Labelled() {
				return s[cell] != all[0][cell]
			}
			return slices.ContainsFunc(slices.Collect(p.Neighbours(cell)), func(next int) bool {
				return (s[cell] == s[next]) != (all[0][cell] == all[0][next])
			})
		}
		if slices.ContainsFunc(all, differs) {
			want = append(want, cell)
		}
	}
	if !slices.Equal(r.OpenCells, want) {
		t.Errorf("%s: open cells %v, want %v", puzzlink.Format(p), r.OpenCells, want)
	}
}

func checkRepairs(t *testing.T, p puzzle.Puzzle, r Report) {
	t.Helper()
	urls := r.Fields(p).Repairs
	for i, url := range urls {
		repaired := parse(t, url)
		isUnique := verdictOf(t, repaired) == prove.Unique && (!oracle.Fits(p) || len(oracle.Solutions(repaired)) == 1)
		if !isUnique || slices.Contains(urls[:i], url) || len(r.Repairs[i]) != len(r.Repairs[0]) || i >= 3 {
			t.Errorf("%s: repair %d is %s", puzzlink.Format(p), i, url)
		}
		for position, clue := range p.Clues {
			now := repaired.Clues[position]
			if isVague := clue == puzzle.Wild || clue == droppedAs[p.Type]; now != clue && clue != puzzle.Blank && (!isVague || now == puzzle.Blank) {
				t.Errorf("%s: the repair %s loses a clue", puzzlink.Format(p), url)
			}
		}
	}
}

func checkConflict(t *testing.T, p puzzle.Puzzle, r Report) {
	t.Helper()
	core := keeping(p, func(cell int) bool { return slices.Contains(r.Conflict, cell) })
	if verdictOf(t, core) != prove.None {
		t.Errorf("%s: the clues %v do not conflict", puzzlink.Format(p), r.Conflict)
	}
	for _, needed := range r.Conflict {
		if verdictOf(t, keeping(core, func(cell int) bool { return cell != needed })) == prove.None {
			t.Errorf("%s: the conflict %v does not need %d", puzzlink.Format(p), r.Conflict, needed)
		}
	}
}

func checkSpareClues(t *testing.T, p puzzle.Puzzle, r Report) {
	t.Helper()
	solution := oracle.Solutions(p)[0]
	var want []int
	for spare, clue := range p.Clues {
		looser := keeping(p, func(cell int) bool { return cell != spare })
		if err := looser.Check(solution); err != nil {
			t.Errorf("%s without clue %d: its solution %v", puzzlink.Format(p), spare, err)
		}
		_, count := clue.ArrowCount()
		onlyBlocks := p.Type == puzzle.Yajilin && (count == puzzle.Wild || clue == puzzle.EmptyBlock)
		if looser.Clues[spare] != clue && !onlyBlocks && verdictOf(t, looser) == prove.Unique {
			want = append(want, spare)
		}
	}
	if !slices.Equal(r.SpareClues, want) {
		t.Errorf("%s: spare clues %v, want %v", puzzlink.Format(p), r.SpareClues, want)
	}
}

func TestRepairsOfBlankBoards(t *testing.T) {
	for url, most := range map[string]int{
		"sudoku/4/4/": 5, "fillomino/3/3/": 4, "mashu/5/5/": 6, "slither/4/4/": 8,
		"yajilin/5/5/": 4, "kurodoko/4/4/": 6, "tapa/4/4/": 4, "akari/4/4/": 5, "sashigane/4/4/": 5,
	} {
		p := parse(t, url)
		r := diagnosed(t, p)
		if len(r.Repairs) == 0 || len(r.Repairs[0]) > most {
			t.Errorf("%s: repairs %v, want at most %d clues", url, r.Repairs, most)
		}
		checkRepairs(t, p, r)
	}
}

// No solution of these drafts obeys any clue that could be added.
func TestRepairsWhereAClueBringsItsOwnSolutions(t *testing.T) {
	for _, url := range []string{"tentaisho/10/8/zezkeiekezqek40ejezmezmegacezye", "nurikabe/3/4/1j4l", "tatamibari/3/4/1j1k2"} {
		p := parse(t, url)
		r := diagnosed(t, p)
		if len(r.Repairs) == 0 {
			t.Errorf("%s, which is %s, was not repaired", url, r.Verdict)
		}
		checkRepairs(t, p, r)
	}
}

func TestAnUnfinishedReportClaimsNoMore(t *testing.T) {
	for _, url := range []string{"fillomino/3/3/3n", "sudoku/4/4/1j1h2g3k", "sudoku/4/4/1.343412..434321"} {
		p := parse(t, url)
		verdict := verdictOf(t, p)
		check := func(r Report) {
			var text strings.Builder
			for _, remark := range r.Remarks(p) {
				text.WriteString(remark.Text + "\n")
			}
			fields, _ := json.Marshal(r.Fields(p))
			unfinished := r.Finished < len(r.Parts)
			if strings.Contains(text.String(), "cut short") != unfinished || strings.Contains(string(fields), `"cut_short":["`) != unfinished {
				t.Errorf("%s after %d parts:\n%s%s", url, r.Finished, &text, fields)
			}
			for _, claim := range []string{"all solutions agree", "each is needed", "no clue is spare"} {
				if r.Finished == 0 && strings.Contains(text.String(), claim) {
					t.Errorf("%s is unfinished, but: %s", url, &text)
				}
			}
		}
		check(Plan(p, verdict))
		Run(p, verdict, false, check)
	}
}
