package export

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"regexp"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/entry"
	"github.com/gridproof/gridproof/internal/wholefile"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// Picture is a format that holds one board a file.
type Picture struct {
	Extension string
	// Draw draws a puzzle, with its answer unless that is nil.
	Draw func(w io.Writer, p puzzle.Puzzle, answer puzzle.Solution) error
}

// Pictures holds the picture formats by name.
var Pictures = map[string]Picture{"svg": {".svg", draw.SVG}, "png": {".png", draw.PNG}, "pdf": {".pdf", draw.PDF}}

// WriteAll puts a picture of each puzzle and of each answer in a directory.
func (p Picture) WriteAll(directory string, records iter.Seq2[entry.Entry, error]) (Counts, error) {
	if err := os.MkdirAll(directory, 0o777); err != nil {
		return Counts{}, err
	}
	return sink{add: func(r entry.Entry) error {
		name := fileName(r.Key)
		if r.Recipe == "" {
			name = nameWithoutKey(r.Record)
		}
		save := func(suffix string, answer puzzle.Solution) error {
			path := filepath.Join(directory, name+suffix+p.Extension)
			return wholefile.Write(path, func(w io.Writer) error { return p.Draw(w, r.Puzzle, answer) })
		}
		return errors.Join(save("", nil), save("-answer", r.Solution))
	}}.drain(records, Split{})
}

// unsafeInName leaves out capitals, which some file systems do not tell apart,
// and the hyphen, which separates the parts of a name.
var unsafeInName = regexp.MustCompile(`[^a-z0-9_]+`)

// nameWithoutKey names a puzzle of the user's own by its URL, since its turns and
// mirrorings share its fingerprint.
func nameWithoutKey(r store.Record) string {
	sum := sha256.Sum256([]byte(r.URL))
	return fmt.Sprintf("%s-%v-%x", r.Puzzle.Type, r.Puzzle.Size, sum[:8])
}

// fileName differs for every key. A hash stands in for what a name cannot spell.
func fileName(key store.Key) string {
	const longest = 40
	seed := unsafeInName.ReplaceAllString(key.Seed, "_")
	seed = seed[:min(len(seed), longest)]
	name := fmt.Sprintf("%s-%v-%s", key.Type, key.Size, seed)
	if seed == key.Seed && key.Recipe == (gen.Recipe{}).String() {
		return name
	}
	sum := sha256.Sum256([]byte(key.Recipe + "\n" + key.Seed))
	return fmt.Sprintf("%s-%x", name, sum[:8])
}
