package prove

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/gridproof/gridproof/encode"
	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/internal/rup"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

var verdicts = [...]Verdict{None, Unique, Multiple}

func parse(t testing.TB, url string) puzzle.Puzzle {
	t.Helper()
	p, err := puzzlink.Parse(url)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// The types run at once, as callers may.
func TestListedVerdicts(t *testing.T) {
	var group sync.WaitGroup
	for _, kind := range puzzle.Types() {
		group.Go(func() {
			for _, board := range oracle.Boards(kind) {
				for _, opts := range []Options{{}, {CheckProof: true, Certify: true}} {
					r, err := Prove(board.Puzzle, opts)
					if want := verdicts[board.Solutions]; err != nil || r.Verdict != want {
						t.Errorf("%s: got %q, %v, want %s", board.URL, r.Verdict, err, want)
					}
					checked, certified := opts.CheckProof && r.Verdict != Multiple, opts.Certify && r.Verdict == Unique
					if r.ProofChecked != checked || (r.Certificate.CNF != nil) != certified {
						t.Errorf("%s with %+v: wrong evidence in %+v", board.URL, opts, r)
					}
				}
			}
		})
	}
	group.Wait()
}

func TestSearchFindsEverySolutionOnce(t *testing.T) {
	usual, probed := probingEffort, 0
	defer func() { probingEffort = usual }()
	for _, kind := range puzzle.Types() {
		for i, p := range oracle.Random(kind, 40) {
			probingEffort = usual * (i % 2) // every other board is probed
			if e, err := encode.New(p); err == nil && len(findFacts(e).lemmas) > 0 {
				probed++
			}
			s, err := newSearch(p, true)
			if err != nil {
				t.Fatal(err)
			}
			var found []puzzle.Solution
			for solution, err := s.next(); solution != nil || err != nil; solution, err = s.next() {
				if err != nil {
					t.Fatal(err)
				}
				found = append(found, solution)
			}
			oracle.Sort(found)
			if !slices.EqualFunc(found, oracle.Solutions(p), slices.Equal) {
				t.Errorf("%s differs from brute force", puzzlink.Format(p))
			}
			if err := rup.Check(s.encoding.Variables(), s.encoding.Literals(), s.solver.refutation()); err != nil {
				t.Errorf("%s: %v", puzzlink.Format(p), err)
			}
		}
	}
	if probed < 20 {
		t.Errorf("probing found a fact on only %d boards", probed)
	}
}

func TestLargestBoards(t *testing.T) {
	for url, want := range map[string]Verdict{
		"nurikabe/100/100/":   None,
		"tatamibari/100/100/": None,
		"tentaisho/100/100/":  None,
	} {
		if r, err := Prove(parse(t, url), Options{CheckProof: true}); err != nil || r.Verdict != want {
			t.Errorf("%s: got %q, %v, want %s", url, r.Verdict, err, want)
		}
	}
	if _, err := Prove(parse(t, "nurikabe/100/100/=388"), Options{}); !errors.Is(err, ErrTooLarge) {
		t.Errorf("one huge island: got %v, want ErrTooLarge", err)
	}
}

// generated returns puzzles of each type that need real search.
func generated(t testing.TB) []string {
	t.Helper()
	text, err := os.ReadFile("testdata/unique.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(text))
}

// eachCertificate certifies the generated puzzles and the listed unique boards.
func eachCertificate(t *testing.T, check func(url string, r Result)) {
	t.Helper()
	urls := generated(t)
	for _, kind := range puzzle.Types() {
		for _, board := range oracle.Boards(kind) {
			if board.Solutions == 1 {
				urls = append(urls, board.URL)
			}
		}
	}
	for _, url := range urls {
		r, err := Prove(parse(t, url), Options{Certify: true})
		if err != nil || r.Verdict != Unique {
			t.Fatalf("%s: got %q, %v", url, r.Verdict, err)
		}
		check(url, r)
	}
}

// dimacs is a certificate's formula, read back.
type dimacs struct {
	header  string
	answer  []int32
	clauses [][]int32 // each with its 0
}

func readDIMACS(t *testing.T, text []byte) dimacs {
	t.Helper()
	numbers := func(line string) (lits []int32) {
		for field := range strings.FieldsSeq(line) {
			l, err := strconv.ParseInt(field, 10, 32)
			if err != nil {
				t.Fatal(err)
			}
			lits = append(lits, int32(l))
		}
		return lits
	}
	var d dimacs
	for line := range strings.Lines(string(text)) {
		if lits, found := strings.CutPrefix(line, "c answer "); found {
			d.answer = append(d.answer, numbers(lits)...)
		} else if line[0] == 'p' {
			d.header = line
		} else if line[0] != 'c' {
			d.clauses = append(d.clauses, numbers(line))
		}
	}
	return d
}

func TestCertificatesStandAlone(t *testing.T) {
	eachCertificate(t, func(url string, r Result) {
		text, proof := r.Certificate.CNF, slices.Concat(readDIMACS(t, r.Certificate.DRAT).clauses...)
		d := readDIMACS(t, text)
		if d.header != fmt.Sprintf("p cnf %d %d\n", r.Variables, len(d.clauses)) || len(d.clauses) != r.Clauses {
			t.Errorf("%s: %q heads %d clauses, of %d", url, d.header, len(d.clauses), r.Clauses)
		}
		if !bytes.Contains(text, []byte("\nc url "+puzzlink.Format(parse(t, url))+"\nc solution "+strconv.Itoa(r.Solution[0]))) {
			t.Errorf("%s: the comments lack the URL or the solution", url)
		}
		if _, again, err := Review(bytes.NewReader(text), bytes.NewReader(r.Certificate.DRAT)); err != nil || !slices.Equal(again.Solution, r.Solution) {
			t.Errorf("%s: the review gives %v, %v", url, again.Solution, err)
		}
		checkEveryVariableHasAMeaning(t, url, r)
		last := len(d.clauses) - 1
		for _, l := range d.clauses[last] {
			if l != 0 && !slices.Contains(d.answer, l) && !slices.Contains(d.answer, -l) {
				t.Errorf("%s: the blocking clause has %d, which is not in the answer", url, l)
			}
		}
		if err := rup.Check(r.Variables, slices.Concat(d.clauses...), proof); err != nil {
			t.Errorf("%s: %v", url, err)
		}
		if rup.Check(r.Variables, slices.Concat(d.clauses[:last]...), proof) == nil {
			t.Errorf("%s: the proof passes without the blocking clause", url)
		}
		if rup.Check(r.Variables, slices.Concat(d.clauses...), proof[:len(proof)-1]) == nil {
			t.Errorf("%s: the proof passes without its last line", url)
		}
	})
}

func checkEveryVariableHasAMeaning(t *testing.T, url string, r Result) {
	t.Helper()
	next := 1
	for line := range strings.Lines(string(r.Certificate.CNF)) {
		var first, last int
		var word string
		if _, err := fmt.Sscanf(line, "c variables %d-%d: %s", &first, &last, &word); err == nil && first == next {
			next = last + 1
		} else if strings.HasPrefix(line, "p ") {
			break
		}
	}
	if next != r.Variables+1 {
		t.Errorf("%s: variable %d of %d has no meaning", url, next, r.Variables)
	}
}

func TestSolverVersionIsTheModules(t *testing.T) {
	goMod, err := os.ReadFile("../../go.mod")
	if err != nil {
		t.Fatal(err)
	}
	name, version, _ := strings.Cut(SolverVersion(), " ")
	if want := "/" + name + " v" + version; !bytes.Contains(goMod, []byte(want+"\n")) && !bytes.Contains(goMod, []byte(want+" ")) {
		t.Errorf("go.mod does not require %s", SolverVersion())
	}
}

func BenchmarkProve(b *testing.B) {
	batches := map[string][]puzzle.Puzzle{}
	for _, url := range generated(b) {
		p := parse(b, url)
		batches[p.String()] = append(batches[p.String()], p)
	}
	for _, name := range slices.Sorted(maps.Keys(batches)) {
		for _, check := range []bool{false, true} {
			b.Run(fmt.Sprintf("%s/checked=%v", name, check), func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					if _, err := Prove(batches[name][i%len(batches[name])], Options{CheckProof: check}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
