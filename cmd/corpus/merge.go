package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/wholefile"
	"github.com/gridproof/gridproof/store"
)

type mergeCommand struct {
	Parts []string `arg:"" name:"part" help:"The corpora to copy from. They are left unchanged."`
}

func (*mergeCommand) Help() string {
	return `Copies puzzles, runs and rejections into the corpus given by --db, which is created if need be.
It can be stopped and repeated. Two different puzzles under one key are a conflict, and the first stays.
From a damaged part it takes every row that can be read. Either way it says what was left out, and the exit status is 1.

Example:

  corpus merge --db all.db part-*.db`
}

func (m *mergeCommand) Run(ctx context.Context, c *commands) error {
	cli.OutliveOutput()
	// A mistyped part should stop the merge before anything is written.
	for _, path := range m.Parts {
		if part, err := store.OpenContext(ctx, path); err == nil {
			_ = part.Close()
		} else if !isRuined(path, err) {
			return err
		}
	}
	all, err := store.OpenWriterContext(ctx, c.DB)
	if err != nil {
		return err
	}
	status := cli.OK
	for _, path := range m.Parts {
		if wholefile.IsAmong(c.DB, []string{path}) {
			cli.Notice("%s: skipped, as it is the corpus being merged into", path)
			continue
		}
		err = mergePart(ctx, all, path, func(problem error) {
			cli.Notice("%s: %v", path, problem)
			status = cli.ClaimFailed
		})
		if err != nil {
			break
		}
	}
	return status.With(cmp.Or(err, all.Close()))
}

func mergePart(ctx context.Context, all *store.Writer, path string, leftOut func(error)) error {
	var merged store.Merged
	part, err := store.OpenContext(ctx, path)
	if err == nil {
		defer part.Close()
		merged, err = all.Merge(ctx, part, leftOut)
	} else if isRuined(path, err) {
		leftOut(errors.New("it is too damaged to open, so only the puzzles on whole pages are taken; its runs, its rejected seeds and any other puzzles are lost"))
		merged, err = all.Salvage(ctx, path, leftOut)
	}
	if store.IsCorrupt(err) {
		leftOut(err) // the other parts may be sound
	} else if err != nil {
		return err
	}
	fmt.Printf("%s: %d added, %d already present, %d in conflict, %d damaged\n",
		cli.Printable(path), merged.Added, merged.Present, merged.Conflicts, merged.Damaged)
	return nil
}

// isRuined tells a corpus that failed to open from a file of another kind: it is
// corrupt, or it starts with the zeros or the emptiness that a crash leaves.
func isRuined(path string, failure error) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || !errors.Is(failure, store.ErrNotCorpus) {
		return store.IsCorrupt(failure)
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var start [16]byte
	_, _ = file.Read(start[:])
	return start == [16]byte{}
}
