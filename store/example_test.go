package store_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// This example fills a corpus of its own, without the SAT proof that batch
// would add, and then reads the hardest puzzles back.
func Example() {
	ctx := context.Background()
	folder, err := os.MkdirTemp("", "example")
	check(err)
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "corpus.db")

	writer, err := store.OpenWriter(path)
	check(err)
	run, err := writer.StartRun(ctx, store.Provenance{Command: "example", Solver: "none"})
	check(err)
	var batch store.Batch
	for _, seed := range []string{"ant", "bee", "cat", "dog"} {
		request := gen.Request{Type: puzzle.Tatamibari, Size: puzzle.Size{Width: 5, Height: 5}, Seed: seed}
		made, err := gen.Generate(request)
		check(err)
		record := store.NewRecord(seed, request.Recipe.For(request.Type).String(), made.Puzzle, made.Solution, made.Grade, store.Proof{})
		record.Workload = made.Workload
		batch.Records = append(batch.Records, record)
	}
	_, err = run.Commit(ctx, batch)
	check(err)
	check(run.End(ctx, store.Finished))
	check(writer.Close())

	corpus, err := store.Open(path)
	check(err)
	defer corpus.Close()
	for record, err := range corpus.Select(ctx, store.Query{Order: store.ByScore, Descending: true, Limit: 2}) {
		check(err)
		fmt.Println(record.Seed, record.Grade.Score, record.URL)
	}
	// Output:
	// dog 342 https://puzz.link/p?tatamibari/5/5/g22n2g3k1h2h
	// ant 324 https://puzz.link/p?tatamibari/5/5/1g2g3g33t11g
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
