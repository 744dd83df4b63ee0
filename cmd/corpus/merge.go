package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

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
It checks each part's integrity and each row. From a damaged part it takes what can be read, names what is lost,
and prints commands that may recover more. After a conflict or any damage the exit status is 1.

Example:

  corpus merge --db all.db part-*.db`
}

func (m *mergeCommand) Run(ctx context.Context, c *commands) error {
	cli.OutliveOutput()
	// A mistyped part should stop the merge before anything is written.
	for _, path := range m.Parts {
		part, err := store.OpenContext(ctx, path)
		if err == nil {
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
		var whole bool
		whole, err = mergePart(ctx, all, path)
		if !whole {
			status = cli.ClaimFailed
		}
		if err != nil {
			break
		}
	}
	return status.With(cmp.Or(err, all.Close()))
}

// mergePart reports on one part, and returns whether all of it was taken without a doubt.
func mergePart(ctx context.Context, all *store.Writer, path string) (whole bool, err error) {
	whole, corrupt := true, false
	leftOut := func(problem error) {
		cli.Notice("%s: %v", path, problem)
		whole, corrupt = false, corrupt || store.IsCorrupt(problem)
	}
	var merged store.Merged
	part, err := store.OpenContext(ctx, path)
	if err == nil {
		defer part.Close()
		merged, err = all.Merge(ctx, part, leftOut)
	} else if isRuined(path, err) {
		merged, err = all.Salvage(ctx, path, leftOut)
	}
	if store.IsCorrupt(err) {
		leftOut(err) // the other parts may be sound
	} else if err != nil {
		return whole, err
	}
	if corrupt {
		noticeRecovery(path)
	}
	fmt.Printf("%s: %d added, %d already present, %d in conflict, %d damaged\n",
		cli.Printable(path), merged.Added, merged.Present, merged.Conflicts, merged.Damaged)
	return whole, nil
}

// noticeRecovery prints commands that read a damaged file page by page. They work
// on a copy, whose schema dd blanks: .recover fails on a table that has generated
// columns, as puzzles does, but without a schema it gives every row as it finds it.
func noticeRecovery(path string) {
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		return
	}
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	part := cli.ShellQuote(path)
	scratch := cli.ShellQuote(unusedName(path + ".copy"))
	recovered := cli.ShellQuote(unusedName(path + ".recovered"))
	cli.Notice("%s: the SQLite shell may recover more rows. Run this, then merge %s:", path, recovered)
	cli.Notice("  cp %s %s", part, scratch)
	cli.Notice("  dd if=/dev/zero of=%s bs=1 seek=100 count=8 conv=notrunc", scratch)
	cli.Notice("  sqlite3 %s '.recover --ignore-freelist' | sqlite3 %s", scratch, recovered)
}

// unusedName adds a number to a name that is taken, so that a command that we print overwrites nothing.
func unusedName(wanted string) string {
	name := wanted
	for number := 2; ; number++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d", wanted, number)
	}
}

// isRuined tells a corpus that failed to open from a file of another kind: it is
// corrupt, or it starts with the zeros or the emptiness that a crash leaves.
func isRuined(path string, failure error) bool {
	if store.IsCorrupt(failure) {
		return true
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || !errors.Is(failure, store.ErrNotCorpus) {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var start, zeros [len("SQLite format 3\x00")]byte
	_, _ = file.Read(start[:])
	return start == zeros
}
