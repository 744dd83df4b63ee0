package leafscan

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	_ "github.com/mattn/go-sqlite3"
)

// written has SQLite write integers of every width, and texts that end on each side of a page's limits.
func written(t testing.TB, pageBytes, count int) (file []byte, rows map[int64][]any) {
	t.Helper()
	must := func(_ any, err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	path := filepath.Join(t.TempDir(), "a.db")
	db, err := sql.Open("sqlite3", path+"?_sync=0")
	must(nil, err)
	must(db.Exec(fmt.Sprintf("PRAGMA page_size = %d; CREATE TABLE t (a, b, c)", pageBytes)))
	rows = map[int64][]any{}
	for i := range count {
		id, number := int64(1)<<(i%63)+int64(i/63)*5000, int64(i%3-1)<<(i%64)
		rows[id] = []any{number, strings.Repeat("x", pageBytes*(i%4)+(pageBytes-i)*(i%2)), nil}
		must(db.Exec("INSERT OR REPLACE INTO t (rowid, a, b, c) VALUES (?, ?, ?, ?)", append([]any{id}, rows[id]...)...))
	}
	must(nil, db.Close())
	file, err = os.ReadFile(path)
	must(nil, err)
	return file, rows
}

func TestRowsAreThoseThatSQLiteWrote(t *testing.T) {
	for _, pageBytes := range []int{512, defaultPageBytes, 1 << 16} {
		file, want := written(t, pageBytes, 126)
		got := map[int64][]any{}
		for row := range Rows(bytes.NewReader(file)) {
			got[row.ID] = row.Values
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("pages of %d bytes: read %d rows of %d, or other values", pageBytes, len(got), len(want))
		}
	}
}

func FuzzRows(f *testing.F) {
	file, _ := written(f, 512, 6)
	f.Add(file)
	f.Fuzz(func(t *testing.T, file []byte) {
		for row := range Rows(bytes.NewReader(file)) {
			if len(row.Values) > maxRowBytes {
				t.Errorf("row %d has %d values", row.ID, len(row.Values))
			}
		}
	})
}
