//go:build external

package e2e

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// firstRelease is the commit of schema 1 and recipe v1. A shallow clone lacks it.
const firstRelease = "ceb069c"

// unpackRelease puts the released source in the folder "released".
func (w *workspace) unpackRelease() {
	w.Helper()
	w.sh(`mkdir released && git -C "$ROOT" archive ` + firstRelease + ` | tar -x -C released`)
}

func TestExternalTheReleasedAPIStillHolds(t *testing.T) {
	const module = "github.com/gridproof/gridproof"
	w := newWorkspace(t)
	w.unpackRelease()
	w.sh(fmt.Sprintf(`export here=$PWD
		(cd released && apidiff -m -w "$here/released.api" %[1]s) && cd "$ROOT" && apidiff -m -w "$here/today.api" %[1]s`, module))
	for change := range strings.Lines(w.sh("apidiff -m -incompatible released.api today.api")) {
		if !strings.HasPrefix(change, "- ./encode.Version: value changed") && !strings.HasPrefix(change, "Ignoring internal package") {
			t.Error(change)
		}
	}
	// Read backwards, each addition is a break: this shows that apidiff can see one.
	if reverse := w.sh("apidiff -m -incompatible today.api released.api"); !strings.Contains(reverse, "Workload: removed") {
		t.Errorf("apidiff misses a removal:\n%s", reverse)
	}
}

var oldBatches = []string{
	"--size 4,7,6x9 --seeds 1..12",
	"--type all --size 10 --seed 7 --seed 'héllo, world'",
	"--type fillomino,nurikabe --size 8 --seeds 1..3 --max-region 5 --clue-every-region --difficulty easy,medium",
	"--type galaxies,tatamibari --size 8 --seeds 1..3 --recipe v1,difficulty=hard",
	"--type galaxies --size 5 --seeds 1.. --count 30 --shard 1/3",
	"--type galaxies --size 8 --seeds 1.. --count 10 --recipe v1",
}

var oldQueries = []string{
	"export --with-duplicates",
	"export --split 80,10,10 --sort -score --limit 40",
	"list --json --type all --sample 25 --sample-seed x --sort clues",
	"list --json --recipe v1 --difficulty medium,hard --clues 5..30",
	"show --json --seed 7",
}

func TestExternalAReleasedCorpusOpensAndOldCommandsGiveOldPuzzles(t *testing.T) {
	w := newWorkspace(t)
	w.unpackRelease()
	w.sh("go build -C released -o ../old/ ./cmd/...")
	for _, flags := range oldBatches {
		w.sh("old/batch --db old.db " + flags + " && batch --db new.db " + flags)
	}
	w.sh("cp old.db before.db && cp old.db migrated.db && batch --db migrated.db " + oldBatches[0] + " && corpus merge --db merged.db old.db new.db")
	for _, db := range []string{"old.db", "migrated.db", "merged.db", "new.db"} {
		for _, command := range oldQueries {
			w.hasAllFields(db+": "+command, w.sh("corpus "+command+" --db "+db), w.sh("old/corpus "+command+" --db before.db"))
		}
		w.sh("verify --regenerate --db " + db)
		// The queries that the release documented still run.
		w.sh("sed -n '/^```sql/,/^```$/{/```/!p}' released/docs/sql.md | sqlite3 -bail -readonly " + db + " | grep puzz.link")
	}
	w.sh("cmp old.db before.db")
	for db, want := range map[string]string{"old.db": "1", "migrated.db": "2"} {
		if got := w.query(db, "SELECT * FROM pragma_user_version"); got != want {
			t.Errorf("%s has schema %s, want %s", db, got, want)
		}
	}
}

// hasAllFields fails unless each of today's JSON Lines has all that the release's has.
func (w *workspace) hasAllFields(what, today, released string) {
	w.Helper()
	got, want := strings.Split(strings.TrimSpace(today), "\n"), strings.Split(strings.TrimSpace(released), "\n")
	if len(got) != len(want) {
		w.Fatalf("%s gives %d lines, and the release %d", what, len(got), len(want))
	}
	for i := range want {
		var gotFields, wantFields map[string]any
		w.must(json.Unmarshal([]byte(got[i]), &gotFields))
		w.must(json.Unmarshal([]byte(want[i]), &wantFields))
		for name, value := range wantFields {
			if !reflect.DeepEqual(gotFields[name], value) {
				w.Fatalf("%s, line %d: %s is %v, and in the release %v", what, i+1, name, gotFields[name], value)
			}
		}
	}
}
