package main

import (
	"context"

	"github.com/gridproof/gridproof/internal/audit"
	"github.com/gridproof/gridproof/internal/cli"
)

func (c *command) auditCorpus(ctx context.Context) error {
	query := c.Filters.Query()
	query.WithDuplicates = true // what is a duplicate rests on stored fingerprints, which are not trusted
	corpus, err := cli.OpenFor(ctx, c.DB, query)
	if err != nil {
		return err
	}
	defer corpus.Close()
	r := newReport(c.JSON)
	problems, err := corpus.CheckIntegrity(ctx)
	for _, problem := range problems {
		cli.Notice("%s fails SQLite's integrity check: %s", c.DB, problem)
		r.status.Raise(cli.ClaimFailed)
	}
	if err == nil {
		r.expected, err = corpus.Rows(ctx, query)
	}
	if err == nil {
		err = c.audit(ctx, audit.Records(corpus.Select(ctx, query)), r)
	}
	if err == nil && r.checked == 0 {
		err = cli.NoticeNoMatch(ctx, corpus)
		r.status.Raise(cli.BadInput) // an audit of nothing must not pass
	}
	if err == nil && r.checked < r.expected {
		cli.Notice("%s could not be found by the index of grades; audit without --sort to name them", cli.Plural(r.expected-r.checked, "row"))
		r.status.Raise(cli.ClaimFailed)
	}
	return r.status.With(err)
}
