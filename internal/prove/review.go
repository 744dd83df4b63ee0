package prove

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/encode"
	"github.com/gridproof/gridproof/internal/rup"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// ErrOtherEncoder is wrapped by the error for a certificate whose clauses this program cannot derive.
var ErrOtherEncoder = errors.New("the certificate is from another version of the encoder")

// Review checks a certificate with no SAT solver. It encodes the puzzle that the
// CNF names, makes the cuts and the blocking clause against the models that it
// lists, requires the file to hold just those clauses, and replays the refutation.
// So one from another version of the encoder passes just if its clauses are still today's.
// The puzzle is returned, if one is named, even with an error.
func Review(cnf io.ReadSeeker, drat io.Reader) (puzzle.Puzzle, Result, error) {
	file := newLines(cnf)
	url, version, err := readHeading(file)
	if err != nil {
		return puzzle.Puzzle{}, Result{}, err
	}
	p, err := puzzlink.Parse(url)
	if err != nil {
		return puzzle.Puzzle{}, Result{}, file.errorf("its URL cannot be read: %w", err)
	}
	e, solution, err := deriveClauses(p, url, cnf)
	if err != nil && version != EncoderVersion() {
		return p, Result{}, fmt.Errorf("%w (%.20q, where this program has %q): prove its URL again", ErrOtherEncoder, version, EncoderVersion())
	}
	if err != nil {
		return p, Result{}, fmt.Errorf("the clauses are not those of the URL that the certificate names: %w", err)
	}
	refutation, err := readRefutation(newLines(drat), e.Variables())
	if err == nil {
		err = rup.Check(e.Variables(), e.Literals(), refutation)
	}
	if err != nil {
		return p, Result{}, fmt.Errorf("the refutation is refused: %w", err)
	}
	return p, Result{Verdict: Unique, Solution: solution, Variables: e.Variables(), Clauses: e.Clauses(), ProofChecked: true}, nil
}

// deriveClauses makes a puzzle's formula from a certificate's models, and fails unless the certificate holds just that.
func deriveClauses(p puzzle.Puzzle, url string, cnf io.ReadSeeker) (*encode.Encoding, puzzle.Solution, error) {
	e, err := encode.New(p)
	if err != nil {
		return nil, nil, err
	}
	solution, err := replayModels(p, e, rewound(cnf))
	if err != nil {
		return nil, nil, err
	}
	derived := certificateText(url, p.Size, solution, nil, e)
	return e, solution, compare(rewound(cnf), newLines(bytes.NewReader(derived)))
}

// readHeading returns the puzzle's URL and the version of the encoder that wrote the file.
func readHeading(file *lines) (url, version string, err error) {
	for url == "" && file.next() && file.isComment() {
		if title, found := strings.CutPrefix(file.text, titlePrefix); found {
			version, _, _ = strings.Cut(title, ",")
		} else if link, found := strings.CutPrefix(file.text, urlPrefix); found {
			url = link
		}
	}
	switch {
	case file.err != nil:
		return "", "", file.err
	case version == "" || url == "":
		return "", "", errors.New("not a gridproof certificate: its first comments do not name an encoder and a URL")
	default:
		return url, version, nil
	}
}

// replayModels takes the encoding through the rounds of the search, and returns its one solution.
func replayModels(p puzzle.Puzzle, e *encode.Encoding, file *lines) (solution puzzle.Solution, err error) {
	model := make(encode.Model, e.Variables())
	for file.next() && file.isComment() {
		list, found := strings.CutPrefix(file.text, modelPrefix)
		if !found {
			continue
		}
		changes, err := appendParsed(nil, list, e.Variables())
		for i := 0; i < len(changes) && err == nil; i++ {
			if l := changes[i]; l != 0 {
				model[l.Var()-1] = l > 0
			} else {
				solution, err = replayRound(p, e, model, solution)
			}
		}
		if err != nil {
			return nil, file.errorf("%w", err)
		}
	}
	if file.err == nil && solution == nil {
		return nil, errors.New("none of its models is a solution")
	}
	return solution, file.err
}

// replayRound adds the clauses against one model, and returns the solution found so far.
func replayRound(p puzzle.Puzzle, e *encode.Encoding, m encode.Model, found puzzle.Solution) (puzzle.Solution, error) {
	// Cuts are only argued for models of the formula.
	if !satisfies(m, e.Literals()) {
		return nil, errors.New("this model breaks the puzzle's clauses")
	}
	solution, err := solutionOf(p, e, m)
	switch {
	case err != nil || solution == nil:
		return found, err
	case found != nil:
		return nil, errors.New("this model is a second solution")
	default:
		return solution, e.Block(m)
	}
}

func satisfies(m encode.Model, clauses []encode.Lit) bool {
	holds := false
	for _, l := range clauses {
		if l == 0 && !holds {
			return false
		}
		holds = l != 0 && (holds || m.Holds(l))
	}
	return true
}

// claimWords begin the comments that programs may rely on. Other comments are only prose.
var claimWords = []string{"url", "solution", "answer", "variables", "subjects"}

// compare requires two files to have the same clauses and the same claims.
func compare(got, want *lines) error {
	next := func(file *lines) string {
		for file.next() {
			if word, _, _ := strings.Cut(strings.TrimPrefix(file.text, "c "), " "); !file.isComment() || slices.Contains(claimWords, word) {
				return file.text
			}
		}
		return ""
	}
	for {
		switch has, should := next(got), next(want); {
		case got.err != nil || want.err != nil:
			return errors.Join(got.err, want.err)
		case has == "" && should == "":
			return nil
		case has == "":
			return fmt.Errorf("the file ends before %.60q", should)
		case should == "":
			return got.errorf("%.60q comes after the last clause", has)
		case has != should:
			return got.errorf("%.60q should be %.60q", has, should)
		}
	}
}

func readRefutation(file *lines, variables int) (lits []encode.Lit, err error) {
	for file.next() {
		if file.isComment() {
			continue
		}
		lits, err = appendParsed(lits, file.text, variables)
		if err != nil {
			return nil, file.errorf("%w", err)
		}
	}
	return lits, file.err
}
