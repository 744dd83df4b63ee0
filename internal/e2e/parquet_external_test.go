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

// loadDataset prints the rows of each split as Hugging Face's library loads them. It
// reads JSON Lines in chunks so small that the first has only rows without a workload.
const loadDataset = `HF_HOME=$PWD/cache HF_HUB_OFFLINE=1 "$(dirname "$(realpath "$(command -v duckdb)")")/python" -c '
import json, datasets
for folder, options in (("lines", {"chunksize": 1024}), ("table", {})):
    for split in datasets.load_dataset(folder, **options).values():
        for row in split: print(json.dumps(row))'`

func TestExternalHuggingFaceLoadsADatasetByItsCard(t *testing.T) {
	w := newWorkspace(t)
	w.sh("batch --type akari,slitherlink,sashigane,fillomino --size 6 --seeds 1..6 --difficulty easy,hard")
	w.query("corpus.db", "UPDATE puzzles SET step_count = NULL, techniques = NULL, effort = NULL WHERE type = 'akari'")
	w.sh("corpus dataset --out table --split 60,0,40 --steps; corpus dataset --out lines --format jsonl --split 60,0,40 --steps")
	want := w.jsonRows("cat lines/train.jsonl lines/test.jsonl lines/train.jsonl lines/test.jsonl")
	if got := w.jsonRows(loadDataset); !reflect.DeepEqual(got, want) || len(want) == 0 {
		t.Errorf("got %d rows, want %d, or they differ:\n%.3000v\nwant\n%.3000v", len(got), len(want), got[:min(len(got), 1)], want[:min(len(want), 1)])
	}
}
