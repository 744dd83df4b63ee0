//go:build external

package e2e

import (
	"reflect"
	"strings"
	"testing"
)

// parquetReaders print a Parquet file's rows as JSON Lines. The python that has
// pyarrow is the one installed beside duckdb.
var parquetReaders = map[string]string{
	"pyarrow": `"$(dirname "$(realpath "$(command -v duckdb)")")/python" -c '
import json, pyarrow.parquet
for row in pyarrow.parquet.read_table("FILE").to_pylist(): print(json.dumps(row))'`,
	"DuckDB": `duckdb -c "COPY (FROM 'FILE') TO '/dev/stdout' (FORMAT json)"`,
}

func TestExternalReadersFindTheSameRowsInParquet(t *testing.T) {
	w := newWorkspace(t)
	w.sh("batch --recipe v2 --size 5x6 --seeds 1..6")
	w.query("corpus.db", "UPDATE puzzles SET step_count = NULL, techniques = NULL, effort = NULL WHERE seed = '1'")
	for _, flags := range []string{"--split 60,20,20", "--split 50,0,50 --steps"} {
		w.sh("corpus dataset --out table " + flags + "; corpus dataset --out lines --format jsonl " + flags)
		total := 0
		for _, split := range []string{"train", "validation", "test"} {
			want := w.jsonRows("cat lines/" + split + ".jsonl")
			total += len(want)
			for name, command := range parquetReaders {
				if got := w.jsonRows(strings.ReplaceAll(command, "FILE", "table/"+split+".parquet")); !reflect.DeepEqual(got, want) {
					t.Errorf("%s, %s, %s: got\n%.3000v\nwant\n%.3000v", flags, split, name, got[:min(len(got), 1)], want[:min(len(want), 1)])
				}
			}
		}
		if stored := len(w.jsonRows("corpus export")); total != stored {
			t.Errorf("%s: %d rows of %d", flags, total, stored)
		}
		w.sh("cd table\n" + w.cardCommands("table"))
	}
}
