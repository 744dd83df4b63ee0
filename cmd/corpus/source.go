package main

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/store"
)

// picking gives a command the shared filters.
type picking struct {
	Filters cli.Filters `embed:"" group:"Filters:"`
}

// source gives a command its puzzles: those of a list, or else those that the
// filters pick from the corpus.
type source struct {
	Input []string `arg:"" optional:"" help:"Files, URLs or game IDs, as verify takes them; - is standard input. Without any, the filters pick from the corpus."`
	cli.Proving
	picking
}

type records = iter.Seq2[store.Record, error]

// need is what a command asks of its source.
type need struct {
	// query picks from the corpus. A list keeps its own order.
	query store.Query
	// out is the path of the output, if it has one.
	out string
	// whole makes a bad entry of a list end the records with an error. Otherwise
	// it is only left out. Either way it is named, and sets the exit status.
	whole bool
}

// readFrom hands use the puzzles of a source, unless there are none.
func (c *commands) readFrom(ctx context.Context, s source, n need, use func(records) error) error {
	if err := checkOutput(n.out, s.Filters.Exclude.Texts...); err != nil {
		return err
	}
	if len(s.Input) > 0 {
		return s.readList(ctx, n, use)
	}
	return c.readInto(ctx, n.out, n.query, use)
}

// read hands use the puzzles that a query picks. If there are none it says what
// the corpus does hold instead. A damaged row is reported and left out.
func (c *commands) read(ctx context.Context, query store.Query, use func(records) error) error {
	corpus, err := cli.OpenFor(ctx, c.DB, query)
	if err != nil {
		return err
	}
	defer corpus.Close()
	status := cli.OK
	found, stop := unlessEmpty(corpus.Select(ctx, query))
	defer stop()
	if found == nil {
		return cli.NoticeNoMatch(ctx, corpus)
	}
	failure := use(func(yield func(store.Record, error) bool) {
		for record, err := range found {
			if err == nil {
				err = record.Check()
			}
			if _, damaged := errors.AsType[*store.DamageError](err); damaged {
				cli.Notice("left out: %v", err)
				status = cli.ClaimFailed
			} else if !yield(record, errors.Join(err, ctx.Err())) {
				return
			}
		}
	})
	return status.With(failure)
}

// readInto is read for output that goes to a path. There, finding nothing is an
// error, or what an earlier command left at the path would pass for the result.
func (c *commands) readInto(ctx context.Context, path string, query store.Query, use func(records) error) error {
	used := false
	err := c.read(ctx, query, func(found records) error {
		used = true
		return use(found)
	})
	if err == nil && !used && path != "" {
		return fmt.Errorf("nothing was written to %s", path)
	}
	return err
}

// unlessEmpty returns the records, to be ranged over once, or nil if there are none.
func unlessEmpty(all records) (same records, stop func()) {
	next, stop := iter.Pull2(all)
	record, err, more := next()
	if !more {
		return nil, stop
	}
	return func(yield func(store.Record, error) bool) {
		for more && yield(record, err) {
			record, err, more = next()
		}
	}, stop
}
