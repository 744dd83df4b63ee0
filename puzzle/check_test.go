package puzzle_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
)

// checked lists boards with the first rule that each breaks, if any.
var checked = []struct {
	url, solution string
	rule          puzzle.Rule
	cells         string
}{
	{"nurikabe/3/3/j1j", "111 101 111", "", ""},
	{"nurikabe/2/2/4", "00 00", "", ""},
	{"nurikabe/2/2/.", "00 01", "", ""},
	{"nurikabe/2/2/4", "00 0", puzzle.RuleEveryCell, "[]"},
	{"nurikabe/2/2/3", "00 02", puzzle.RuleWallOrIsland, "[r2c2]"},
	{"nurikabe/2/2/3", "10 00", puzzle.RuleClueUnshaded, "[r1c1]"},
	{"nurikabe/3/2/2", "011 011", puzzle.RuleNoPool, "[r1c2 r1c3 r2c2 r2c3]"},
	{"nurikabe/3/1/1", "010", puzzle.RuleOneClue, "[r1c3]"},
	{"nurikabe/3/1/22", "001", puzzle.RuleOneClue, "[r1c1 r1c2]"},
	{"nurikabe/3/1/1", "001", puzzle.RuleIslandSize, "[r1c1 r1c2]"},
	{"nurikabe/3/1/g1", "101", puzzle.RuleWallConnected, "[r1c3]"},

	{"fillomino/2/2/1", "13 33", "", ""},
	{"fillomino/2/2/.", "44 44", "", ""},
	{"fillomino/2/2/1", "44 44", puzzle.RuleClueKept, "[r1c1]"},
	{"fillomino/2/2/2", "22 22", puzzle.RuleBlockSize, "[r1c1 r1c2 r2c1 r2c2]"},
	{"fillomino/2/2/1", "13 30", puzzle.RuleBlockSize, "[r1c2]"},

	{"tatamibari/3/1/2g3", "775", "", ""},
	{"tatamibari/2/1/.", "00", "", ""},
	{"tatamibari/3/1/33", "010", puzzle.RuleRegionConnected, "[r1c3]"},
	{"tatamibari/2/2/3h3", "00 01", puzzle.RuleRectangle, "[r1c1 r1c2 r2c1]"},
	{"tatamibari/2/1/3", "01", puzzle.RuleOneClue, "[r1c2]"},
	{"tatamibari/2/1/1", "00", puzzle.RuleShape, "[r1c1 r1c2]"},
	{"tatamibari/2/2/3333", "01 23", puzzle.RuleNoFourCorners, "[r1c1 r1c2 r2c1 r2c2]"},

	{"tentaisho/3/1/g40", "001", "", ""},
	{"tentaisho/3/1/h0", "010", puzzle.RuleRegionConnected, "[r1c3]"},
	{"tentaisho/2/1/g0", "01", puzzle.RuleDotWhole, "[r1c1 r1c2]"},
	{"tentaisho/2/1/0", "01", puzzle.RuleOneClue, "[r1c2]"},
	{"tentaisho/2/1/20", "00", puzzle.RuleOneClue, "[r1c1 r1c2]"},
	{"tentaisho/3/1/60", "001", puzzle.RuleSymmetric, "[r1c2]"},

	{"shikaku/3/1/2g.", "001", "", ""},
	{"shikaku/3/1/11", "010", puzzle.RuleRegionConnected, "[r1c3]"},
	{"shikaku/2/2/3h1", "00 01", puzzle.RuleRectangle, "[r1c1 r1c2 r2c1]"},
	{"shikaku/2/1/22", "00", puzzle.RuleOneClue, "[r1c1 r1c2]"},
	{"shikaku/3/1/1g2", "001", puzzle.RuleArea, "[r1c1 r1c2]"},

	{"sashigane/3/2/3i@gk.", "001 011", "", ""},
	{"sashigane/3/2/", "000 111", puzzle.RuleLShape, "[r1c1 r1c2 r1c3]"},
	{"sashigane/3/2/", "000 102", puzzle.RuleLShape, "[r1c1 r1c2 r1c3 r2c2]"},
	{"sashigane/2/2/", "00 00", puzzle.RuleLShape, "[r1c1 r1c2 r2c1 r2c2]"},
	{"sashigane/3/2/k.", "001 011", puzzle.RuleCircleAtBend, "[r1c2]"},
	{"sashigane/3/2/4", "001 011", puzzle.RuleLSize, "[r1c1 r1c2 r2c1]"},
	{"sashigane/3/2/kh", "001 011", puzzle.RuleArrowAtEnd, "[r1c2]"},
	{"sashigane/3/2/j", "001 011", puzzle.RuleArrowAtEnd, "[r1c1]"},
	{"sashigane/4/2/ki", "0001 0111", puzzle.RuleArrowAtEnd, "[r1c2]"},

	{"slither/3/1/41.", "100", "", ""},
	{"slither/2/1/", "12", puzzle.RuleZeroOrOne, "[r1c2]"},
	{"slither/3/1/g0", "100", puzzle.RuleSideCount, "[r1c2]"},
	{"slither/2/1/00", "00", puzzle.RuleLoopDrawn, "[]"},
	{"slither/3/3/", "110 101 111", puzzle.RuleLoopNoTouch, "[r1c2 r1c3 r2c2 r2c3]"},
	{"slither/4/1/", "1011", puzzle.RuleOneLoop, "[r1c1]"},
	{"slither/3/3/", "111 101 111", puzzle.RuleOneLoop, "[r2c2]"},

	{"akari/3/1/g2", "101", "", ""},
	{"akari/2/1/.", "11", puzzle.RuleBulbOnWhite, "[r1c1]"},
	{"akari/3/1/g1", "101", puzzle.RuleBulbCount, "[r1c2]"},
	{"akari/1/3/", "1 0 1", puzzle.RuleBulbsApart, "[r1c1 r3c1]"},
	{"akari/4/1/g.", "1000", puzzle.RuleLit, "[r1c3 r1c4]"},

	{"hitori/2/2/1234", "10 00", "", ""},
	{"hitori/4/1/..@@", "0000", "", ""},
	{"hitori/1/4/0100", "0 0 0 1", puzzle.RuleNoRepeat, "[r1c1 r3c1]"},
	{"hitori/3/1/111", "110", puzzle.RuleShadedApart, "[r1c1 r1c2]"},
	{"hitori/4/1/1123", "0100", puzzle.RuleUnshadedConnected, "[r1c1]"},

	{"heyawake/3/1/o10.", "100", "", ""},
	{"heyawake/3/1/g10", "001", puzzle.RuleRoomCount, "[r1c1]"},
	{"heyawake/3/1/o", "000", puzzle.RuleTwoBorders, "[r1c1 r1c2 r1c3]"},
	{"heyawake/3/2/o0", "000 000", puzzle.RuleTwoBorders, "[r1c1 r1c2 r1c3]"}, // inside one room

	{"lits/4/1/0", "1111", "", ""},
	{"lits/5/1/0", "11011", puzzle.RuleTetromino, "[r1c1 r1c2 r1c3 r1c4 r1c5]"},
	{"lits/3/2/g0", "111 100", puzzle.RuleTetromino, "[r1c1 r1c2 r1c3 r2c1 r2c2 r2c3]"}, // across a border
	{"lits/2/2/00", "11 11", puzzle.RuleNoShadedBlock, "[r1c1 r1c2 r2c1 r2c2]"},
	{"lits/8/1/20", "11111111", puzzle.RuleShapesDiffer, "[r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8]"},
	{"lits/9/1/20", "111101111", puzzle.RuleShadedConnected, "[r1c6 r1c7 r1c8 r1c9]"},

	{"tapa/3/3/j8", "111 101 111", "", ""},
	{"tapa/3/3/j3", "110 100 000", "", ""},
	{"tapa/2/1/0", "00", "", ""},
	{"tapa/2/1/0", "10", puzzle.RuleClueUnshaded, "[r1c1]"},
	{"tapa/2/1/.", "00", "", ""}, // a lone "?" may be 0
	{"tapa/3/1/g.", "101", puzzle.RuleRuns, "[r1c2]"},
	{"tapa/2/1/a0", "00", puzzle.RuleRuns, "[r1c1]"},
	{"tapa/3/3/ja2", "111 000 001", puzzle.RuleRuns, "[r2c2]"},
	{"tapa/2/2/", "11 11", puzzle.RuleNoPool, "[r1c1 r1c2 r2c1 r2c2]"},
	{"tapa/3/3/ja2", "110 000 001", puzzle.RuleWallConnected, "[r3c3]"},

	{"sudoku/4/4/1.", "1234 3412 2143 4321", "", ""},
	{"sudoku/4/4/", "1234 3412 2143 4325", puzzle.RuleDigit, "[r4c4]"},
	{"sudoku/4/4/2", "1234 3412 2143 4321", puzzle.RuleClueKept, "[r1c1]"},
	{"sudoku/4/4/", "1234 3412 2143 4312", puzzle.RuleDigitInLine, "[r2c3 r4c3]"},
	{"sudoku/4/4/", "1234 2143 3412 4321", puzzle.RuleDigitInBox, "[r1c1 r2c2]"},
	{"sudoku/6/6/", "123456 456123 231564 564231 312645 645312", "", ""},

	{"starbattle/4/4/1/000vvs", "0100 0001 1000 0010", "", ""},
	{"starbattle/4/4/1/000vvs", "0100 0010 1000 0001", puzzle.RuleStarsApart, "[r1c2 r2c3]"},
	{"starbattle/4/4/2/000vvs", "0100 0001 1000 0010", puzzle.RuleStarsInLine, "[r1c1 r1c2 r1c3 r1c4]"},
	{"starbattle/4/4/1/g00vvs", "0100 0001 1000 0010", puzzle.RuleStarsInRoom, "[r1c1]"},

	{"norinori/3/1/0", "110", "", ""},
	{"norinori/3/1/0", "100", puzzle.RuleTwoInRoom, "[r1c1 r1c2 r1c3]"},
	{"norinori/3/1/0", "101", puzzle.RuleDomino, "[r1c1]"},

	{"kurodoko/3/2/3", "001 000", "", ""},
	{"kurodoko/3/2/3", "000 000", puzzle.RuleSight, "[r1c1]"},
	{"kurodoko/1/1/0", "0", puzzle.RuleSight, "[r1c1]"},

	{"nurimisaki/3/1/3g.", "000", "", ""},
	{"nurimisaki/2/2/", "00 00", puzzle.RuleNoUnshadedBlock, "[r1c1 r1c2 r2c1 r2c2]"},
	{"nurimisaki/3/1/...", "000", puzzle.RuleCircleIsDeadEnd, "[r1c2]"},
	{"nurimisaki/3/1/3", "000", puzzle.RuleDeadEndCircled, "[r1c3]"},

	{"mashu/3/3/l", "312 202 110", "", ""},
	{"mashu/2/2/", "32 11", puzzle.RulePathValue, "[r2c2]"},
	{"mashu/2/2/", "32 14", puzzle.RulePathValue, "[r2c2]"},
	{"mashu/2/2/", "32 00", puzzle.RuleTwoExits, "[r2c1]"},
	{"mashu/2/2/", "00 00", puzzle.RuleLoopDrawn, "[]"},
	{"mashu/3/3/03", "312 202 110", puzzle.RulePearlOnLoop, "[r2c2]"},
	{"mashu/5/2/1", "31112 11110", puzzle.RuleWhitePearl, "[r1c3]"},
	{"mashu/3/2/i", "312 110", puzzle.RuleBlackPearl, "[r1c1]"},
	{"mashu/4/2/", "3232 1010", puzzle.RuleOneLoop, "[r1c3 r1c4 r2c3 r2c4]"},

	{"yajilin/3/2/b21", "320 104", "", ""},
	{"yajilin/2/1/41", "04", "", ""}, // no loop
	{"yajilin/2/2/+", "32 10", puzzle.RuleClueLeftAlone, "[r1c1]"},
	{"yajilin/3/2/b+", "320 100", puzzle.RuleLoopOrShaded, "[r2c3]"},
	{"yajilin/3/2/", "324 104", puzzle.RuleShadedApart, "[r1c3 r2c3]"},
	{"yajilin/3/2/b20", "320 104", puzzle.RuleArrowCount, "[r1c3]"},
	{"yajilin/3/2/b01", "320 104", puzzle.RuleArrowCount, "[r1c3]"}, // no arrow

	{"country/2/2/o020", "32 10", "", ""},
	{"country/2/2/g0", "32 10", "", ""}, // the border ends inside the only room
	{"country/3/2/a0", "320 100", puzzle.RuleRoomVisitedOnce, "[r1c3 r2c3]"},
	{"country/3/2/u0", "312 110", puzzle.RuleRoomVisitedOnce, "[r1c2 r2c2]"},
	{"country/2/2/o01", "32 10", puzzle.RuleRoomLoopCount, "[r1c1 r2c1]"},
	{"country/3/2/04", "320 100", puzzle.RuleBorderTouched, "[r1c3 r2c3]"},
}

func TestEachRuleHasAFailingBoard(t *testing.T) {
	untested := declaredRules(t)
	for _, test := range checked {
		var got puzzle.Rule
		var cells string
		err := parse(t, test.url).Check(digits(test.solution))
		if v, ok := errors.AsType[*puzzle.Violation](err); ok {
			got, cells = v.Rule, fmt.Sprint(v.Cells)
		}
		if got != test.rule || cells != test.cells || (err == nil) != (test.rule == "") {
			t.Errorf("%s with %s: got %v, want %q at %s", test.url, test.solution, err, test.rule, test.cells)
		}
		delete(untested, got)
	}
	for rule := range untested {
		t.Errorf("no board breaks the rule %q", rule)
	}
}

func declaredRules(t *testing.T) map[puzzle.Rule]bool {
	t.Helper()
	declaration, rules := regexp.MustCompile(`Rule = "(.*)"`), map[puzzle.Rule]bool{}
	files, _ := filepath.Glob("*.go")
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.HasSuffix(file, "_test.go") {
			for _, match := range declaration.FindAllSubmatch(source, -1) {
				rules[puzzle.Rule(match[1])] = true
			}
		}
	}
	if !rules[puzzle.RuleRuns] {
		t.Fatalf("the search for rules found only %v", rules)
	}
	return rules
}

func TestViolationsListsEveryBrokenRule(t *testing.T) {
	got, err := parse(t, "akari/5/1/i0").Violations(digits("10100"))
	want := []puzzle.Violation{
		{Rule: puzzle.RuleBulbCount, Cells: []puzzle.Cell{{Col: 3}}},
		{Rule: puzzle.RuleBulbsApart, Cells: []puzzle.Cell{{Col: 0}, {Col: 2}}},
		{Rule: puzzle.RuleLit, Cells: []puzzle.Cell{{Col: 4}}},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAnyValuesAreJudgedAndCheckGivesTheFirstViolation(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	values := []int{0, 1, 2, 3, -1, math.MaxInt, math.MinInt}
	for _, kind := range puzzle.Types() {
		for _, board := range oracle.Boards(kind) {
			p := board.Puzzle
			for variety := 1; variety <= len(values); variety++ {
				s := make(puzzle.Solution, p.Area())
				for cell := range s {
					s[cell] = values[rng.IntN(variety)]
				}
				all, err := p.Violations(s)
				first, broken := errors.AsType[*puzzle.Violation](p.Check(s))
				if err != nil || broken != (len(all) > 0) || broken && !reflect.DeepEqual(*first, all[0]) {
					t.Fatalf("%s with %v: %v, but %v, %v", board.URL, s, first, all, err)
				}
			}
		}
	}
}

func TestViolationsAreLinearInTheBoard(t *testing.T) {
	for _, kind := range puzzle.Types() {
		p, err := puzzle.New(kind, puzzle.Size{Width: 100, Height: 100})
		if err != nil {
			p, _ = puzzle.New(kind, kind.UsualSize())
		}
		for position := range p.Clues {
			if kind.ClueKind() == puzzle.LabelClues || position%7 == 0 && !kind.HasBorders() {
				p.Clues[position] = 1
			}
		}
		for period := 1; period <= 3; period++ {
			s := make(puzzle.Solution, p.Area())
			for cell := range s {
				s[cell] = min(cell%period, 1)
			}
			all, err := p.Violations(s)
			cells := 0
			for _, v := range all {
				cells += len(v.Cells)
			}
			if err != nil || cells > 10*p.Area() {
				t.Errorf("%s: %d cells, %v", kind, cells, err)
			}
		}
	}
}
