package main

import (
	"context"
	"fmt"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/store"
)

type mergeCommand struct {
	Parts []string `arg:"" name:"part" help:"The corpora to copy from. They are left unchanged."`
}

func (*mergeCommand) Help() string {
	return `Copies puzzles, runs and rejections into the corpus given by --db, which is created if need be.
It can be stopped and repeated. Two different puzzles under one key are a conflict: the first stays, and the exit status is 1.

Example:

  corpus merge --db all.db part-*.db`
}

func (m *mergeCommand) Run(ctx context.Context, c *commands) error {
	// A mistyped part should stop the merge before anything is written.
	for _, path := range m.Parts {
		part, err := store.Open(path)
		if err != nil {
			return err
		}
		_ = part.Close()
	}
	all, err := store.OpenWriter(c.DB)
	if err != nil {
		return err
	}
	status := cli.OK
	for _, path := range m.Parts {
		if sameFile(path, c.DB) {
			cli.Notice("%s: skipped, as it is the corpus being merged into", path)
			continue
		}
		var merged store.Merged
		if merged, err = mergePart(ctx, all, path); merged.Conflicts+merged.Damaged > 0 {
			status = cli.ClaimFailed
		}
		if err != nil {
			break
		}
		fmt.Printf("%s: %d added, %d already present, %d in conflict, %d damaged\n",
			cli.Printable(path), merged.Added, merged.Present, merged.Conflicts, merged.Damaged)
	}
	if closeErr := all.Close(); err == nil {
		err = closeErr
	}
	return status.With(err)
}

func mergePart(ctx context.Context, all *store.Writer, path string) (store.Merged, error) {
	part, err := store.Open(path)
	if err != nil {
		return store.Merged{}, err
	}
	defer part.Close()
	return all.Merge(ctx, part, func(problem error) { cli.Notice("%s: %v", path, problem) })
}
