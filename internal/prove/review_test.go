package prove

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/encode"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// certified returns the certificate of a puzzle whose proof needs cuts and lemmas.
func certified(t testing.TB) (p puzzle.Puzzle, cnf, drat string) {
	t.Helper()
	for _, url := range generated(t) {
		p := parse(t, url)
		r, err := Prove(p, Options{Certify: true})
		if cnf, drat := string(r.Certificate.CNF), string(r.Certificate.DRAT); err == nil && strings.Contains(cnf, "c cut: ") && r.Rounds > 3 && strings.Count(drat, "\n") > 10 {
			return p, cnf, drat
		}
	}
	t.Fatal("no puzzle needs cuts and lemmas")
	return p, "", ""
}

// replaceFirst replaces the first match of a pattern.
func replaceFirst(text, pattern, with string) string {
	expression := regexp.MustCompile(pattern)
	at := expression.FindStringSubmatchIndex(text)
	return text[:at[0]] + string(expression.ExpandString(nil, with, text, at)) + text[at[1]:]
}

func TestReview(t *testing.T) {
	p, cnf, drat := certified(t)
	empty, _ := puzzle.New(p.Type, p.Size)
	older := replaceFirst(cnf, `encoder \w+`, "encoder 1")
	saved := strings.NewReplacer("\n", " \r\n\r\n", " ", "\t")
	for name, c := range map[string]struct{ cnf, drat, refusal string }{
		"as written":          {cnf, drat, ""},
		"saved by an editor":  {"\ufeff" + saved.Replace(cnf), "\ufeff" + saved.Replace(drat), ""},
		"with a note":         {"c checked on Monday\n" + cnf, drat, ""},
		"older, but the same": {older, drat, ""},

		"another URL":        {strings.Replace(cnf, puzzlink.Format(p), puzzlink.Format(empty), 1), drat, "not those of the URL"},
		"a second URL":       {replaceFirst(cnf, `c solution`, "c url "+puzzlink.Format(empty)+"\n$0"), drat, "line 3"},
		"a broken URL":       {replaceFirst(cnf, `c url .*`, "c url nurikabe"), drat, "URL cannot be read"},
		"no comments":        {replaceFirst(cnf, `(c .*\n)+`, ""), drat, "not a gridproof certificate"},
		"no file":            {"", drat, "not a gridproof certificate"},
		"another solution":   {replaceFirst(cnf, `c solution `, "${0}1"), drat, "line 3"},
		"another meaning":    {replaceFirst(cnf, `c variables 2-\d+: `, "${0}not "), drat, "should be"},
		"no models":          {strings.ReplaceAll(cnf, modelPrefix, "c "), drat, "none of its models"},
		"a false model":      {replaceFirst(cnf, `c model 1 `, "c model "), drat, "breaks the puzzle's clauses"},
		"a wild model":       {replaceFirst(cnf, `c model 1 `, "c model -2147483648 "), drat, "not a literal"},
		"a stronger cut":     {replaceFirst(cnf, `(c cut: .*\n)\S+ `, "$1"), drat, "should be"},
		"a clause added":     {cnf + "0\n", "0\n", "after the last clause"},
		"no blocking clause": {replaceFirst(cnf, `.*\n$`, ""), drat, "the file ends"},
		"another encoder":    {older + "0\n", drat, ErrOtherEncoder.Error()},

		"no refutation":    {cnf, "", "does not reach the empty clause"},
		"no lemmas":        {cnf, "0\n", "lemma 1 does not follow"},
		"a false lemma":    {cnf, "-1 0\n" + drat, "lemma 1 does not follow"},
		"a refutation cut": {cnf, strings.TrimSuffix(drat, "0\n"), "does not reach the empty clause"},
		"not a refutation": {cnf, "1 0\n\x00\x01", "line 2"},
	} {
		_, r, err := Review(strings.NewReader(c.cnf), strings.NewReader(c.drat))
		if sound := c.refusal == ""; sound != (err == nil) || sound != (r.Verdict == Unique) || !sound && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s: got %q, %v, want %q", name, r.Verdict, err, c.refusal)
		}
		if errors.Is(err, ErrOtherEncoder) != (name == "another encoder") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// Encoder 2 took a lone "?" in Tapa for a run of at least one cell, and so certified this ambiguous puzzle.
func TestReviewOfCertificatesFromEncoder2(t *testing.T) {
	for name, want := range map[string]error{"tapa-question-mark": ErrOtherEncoder, "tapa": nil} {
		cnf, errCNF := os.ReadFile("testdata/encoder-2/" + name + ".cnf")
		drat, errDRAT := os.ReadFile("testdata/encoder-2/" + name + ".drat")
		if err := errors.Join(errCNF, errDRAT); err != nil {
			t.Fatal(err)
		}
		_, r, err := Review(bytes.NewReader(cnf), bytes.NewReader(drat))
		if !errors.Is(err, want) || (r.Verdict == Unique) != (want == nil) {
			t.Errorf("%s: got %q, %v, want %v", name, r.Verdict, err, want)
		}
	}
}

// Blocking every solution gives a formula of the right puzzle with a true refutation.
func TestReviewRefusesASecondBlockedSolution(t *testing.T) {
	p := parse(t, "nurikabe/2/2/2i")
	s, err := newSearch(p, true)
	if err != nil {
		t.Fatal(err)
	}
	s.models = &modelLog{}
	var last puzzle.Solution
	for solution, _ := s.next(); solution != nil; solution, _ = s.next() {
		last = solution
	}
	cnf, drat := certificateText(puzzlink.Format(p), p.Size, last, s.models.text, s.encoding), appendLits(nil, s.solver.refutation())
	if _, _, err := Review(strings.NewReader(string(cnf)), strings.NewReader(string(drat))); !strings.Contains(fmt.Sprint(err), "second solution") {
		t.Errorf("got %v", err)
	}
}

type endlessLine struct{ io.Seeker }

func (endlessLine) Read(p []byte) (int, error) { return len(p), nil }

func TestReviewStopsInAnEndlessLine(t *testing.T) {
	_, cnf, _ := certified(t)
	for _, file := range []io.ReadSeeker{endlessLine{}, strings.NewReader(cnf)} {
		if _, _, err := Review(file, endlessLine{}); !strings.Contains(fmt.Sprint(err), "too long") {
			t.Errorf("got %v", err)
		}
	}
}

// Whatever passes the review must be a puzzle that the solver finds unique too.
func FuzzReview(f *testing.F) {
	for _, url := range []string{"fillomino/2/2/1i", "nurikabe/3/3/1m1", "tatamibari/2/2/3i"} {
		r, _ := Prove(parse(f, url), Options{Certify: true})
		f.Add(string(r.Certificate.CNF), string(r.Certificate.DRAT))
	}
	f.Add(titlePrefix+encode.Version+",\n"+urlPrefix+"nurikabe/1/1/1\n"+modelPrefix+"1 0\n", "0\n")
	f.Fuzz(func(t *testing.T, cnf, drat string) {
		if p, _, err := Review(strings.NewReader(cnf), strings.NewReader(drat)); err == nil {
			if r, err := Prove(p, Options{}); r.Verdict != Unique {
				t.Errorf("%s passed, but is %q, %v", puzzlink.Format(p), r.Verdict, err)
			}
		}
	})
}
