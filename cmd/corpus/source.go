package main

import (
	"context"
	"fmt"
	"iter"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/entry"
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

type (
	records = iter.Seq2[store.Record, error]
	entries = iter.Seq2[entry.Entry, error]
)

// need is what a command asks of its source.
type need struct {
	// query picks from the corpus. A list keeps its own order.
	query store.Query
	// out is the path of the output, if it has one.
	out string
	// whole makes a bad entry of a list end the records with an error. Otherwise
	// it is only left out. Either way it is named, and sets the exit status.
	whole bool
	// ownProofs makes every proof and grade our own. A list's puzzles are graded whatever it claims,
	// and a corpus's rows are proved and graded where it holds no proof of ours for them.
	ownProofs bool
	// drafts keeps a list's puzzles that are not unique, as entries with only a puzzle and its URL.
	drafts bool
}

// readFrom is readEntries for a command that wants only the records.
func (c *commands) readFrom(ctx context.Context, s source, n need, use func(records) error) error {
	return c.readEntries(ctx, s, n, func(found entries) error { return use(recordsOf(found)) })
}

// read hands use the records that a query picks from the corpus, unless there are none.
func (c *commands) read(ctx context.Context, query store.Query, use func(records) error) error {
	return c.readFrom(ctx, source{}, need{query: query}, use)
}

func recordsOf(found entries) records {
	return func(yield func(store.Record, error) bool) {
		for e, err := range found {
			if !yield(e.Record, err) {
				return
			}
		}
	}
}

func entriesOf(found records) entries {
	return func(yield func(entry.Entry, error) bool) {
		for r, err := range found {
			if !yield(entry.Entry{Record: r}, err) {
				return
			}
		}
	}
}

// readEntries hands use the puzzles of a source, unless there are none.
func (c *commands) readEntries(ctx context.Context, s source, n need, use func(entries) error) error {
	if err := checkOutput(n.out, s.Filters.Exclude.Texts...); err != nil {
		return err
	}
	if len(s.Input) > 0 {
		return s.readList(ctx, n, use)
	}
	corpus, err := cli.OpenFor(ctx, c.DB, n.query)
	if err != nil {
		return err
	}
	defer corpus.Close()
	var rows corpusRows
	if n.ownProofs {
		if err := rows.startProving(ctx, corpus, s.Proving); err != nil {
			return err
		}
		defer rows.verifier.Close()
	}
	found, stop := unlessEmpty(corpus.Select(ctx, n.query))
	defer stop()
	if found != nil {
		err = use(rows.sound(ctx, found))
		return rows.status.With(err)
	}
	err = cli.NoticeNoMatch(ctx, corpus)
	if err == nil && n.out != "" {
		// Otherwise what an earlier command left at the path would pass for the result.
		err = fmt.Errorf("nothing was written to %s", n.out)
	}
	return err
}

// unlessEmpty returns the items, to be ranged over once, or nil if there are none.
func unlessEmpty[T any](all iter.Seq2[T, error]) (same iter.Seq2[T, error], stop func()) {
	next, stop := iter.Pull2(all)
	item, err, more := next()
	if !more {
		return nil, stop
	}
	return func(yield func(T, error) bool) {
		for more && yield(item, err) {
			item, err, more = next()
		}
	}, stop
}
