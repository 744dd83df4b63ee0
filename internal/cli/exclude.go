package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// Exclusions is the value of --exclude.
type Exclusions struct {
	Texts
	// fingerprints are those of the files' puzzles, in order.
	fingerprints []puzzle.Fingerprint
}

// readExclusions reads the files of a parsed command's --exclude, if it has any.
func readExclusions(ctx context.Context, command *kong.Context) error {
	exclusions, hint := &Exclusions{}, Types{}
	for _, flag := range command.Flags() {
		switch value := flag.Target.Addr().Interface().(type) {
		case *Exclusions:
			exclusions = value
		case *Types:
			hint = *value
		}
	}
	for _, name := range exclusions.Texts {
		before := len(exclusions.fingerprints)
		if err := exclusions.read(ctx, name, hint); err != nil {
			return fmt.Errorf("--exclude: %w", err)
		}
		if len(exclusions.fingerprints) == before {
			Notice("--exclude: %s holds no puzzles", name)
		}
	}
	slices.Sort(exclusions.fingerprints)
	return nil
}

// read fails on an entry that cannot be read, whose puzzle might otherwise be used twice.
func (e *Exclusions) read(ctx context.Context, name string, hint Types) error {
	corpus, err := store.OpenContext(ctx, name)
	if err == nil {
		defer corpus.Close()
		held, err := corpus.Fingerprints(ctx)
		e.fingerprints = append(e.fingerprints, held...)
		return err
	}
	if _, missing := os.Stat(name); missing == nil && !errors.Is(err, store.ErrNotCorpus) {
		return err
	}
	reader, err := Reader(Filters{Type: hint})
	if err != nil {
		return err
	}
	for entry := range reader.Arguments([]string{name}) {
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case entry.Err != nil && entry.Source == "argument 1":
			return fmt.Errorf("%s: %w", name, entry.Err)
		case entry.Err != nil:
			return fmt.Errorf("%s: %w", entry.Source, entry.Err)
		}
		e.fingerprints = append(e.fingerprints, entry.Puzzle.Fingerprint())
	}
	return nil
}

// Contains reports whether a puzzle is left out.
func (e Exclusions) Contains(p puzzle.Puzzle) bool {
	if len(e.fingerprints) == 0 {
		return false
	}
	_, found := slices.BinarySearch(e.fingerprints, p.Fingerprint())
	return found
}
