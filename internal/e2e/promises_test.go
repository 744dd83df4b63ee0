//go:build external

package e2e

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// The commits of the releases. A shallow clone lacks them.
const (
	firstRelease = "ceb069c" // schema 1 and recipe v1
	lastRelease  = "d94a373" // schema 2 and recipe v2
)

// unpackRelease puts a release's source in the folder "released".
func (w *workspace) unpackRelease(commit string) {
	w.Helper()
	w.sh(`mkdir released && git -C "$ROOT" archive ` + commit + ` | tar -x -C released`)
}

// buildRelease also puts its programs in the folder "old".
func (w *workspace) buildRelease(commit string) {
	w.Helper()
	w.unpackRelease(commit)
	w.sh("go build -C released -o ../old/ ./cmd/...")
}

func TestExternalTheReleasedAPIStillHolds(t *testing.T) {
	const module = "github.com/gridproof/gridproof"
	w := newWorkspace(t)
	w.unpackRelease(lastRelease)
	w.sh(fmt.Sprintf(`export here=$PWD
		(cd released && apidiff -m -w "$here/released.api" %[1]s) && cd "$ROOT" && apidiff -m -w "$here/today.api" %[1]s`, module))
	for change := range strings.Lines(w.sh("apidiff -m -incompatible released.api today.api")) {
		if !strings.HasPrefix(change, "- ./encode.Version: value changed") && !strings.HasPrefix(change, "Ignoring internal package") {
			t.Error(change)
		}
	}
	// Read backwards, each addition is a break: this shows that apidiff can see one.
	if reverse := w.sh("apidiff -m -incompatible today.api released.api"); !strings.Contains(reverse, "Sudoku: removed") {
		t.Errorf("apidiff misses a removal:\n%s", reverse)
	}
}

// releasedTypes are those of the last release.
const releasedTypes = "--type tatamibari,fillomino,galaxies,nurikabe,shikaku,sashigane,slitherlink,akari,hitori,heyawake,lits,tapa "

var version1Batches = []string{
	"--size 4,7,6x9 --seeds 1..12",
	"--type all --size 10 --seed 7 --seed 'héllo, world'",
	"--type fillomino,nurikabe --size 8 --seeds 1..3 --max-region 5 --clue-every-region --difficulty easy,medium",
	"--type galaxies,tatamibari --size 8 --seeds 1..3 --recipe v1,difficulty=hard",
}

var version2Batches = []string{
	releasedTypes + "--recipe v2 --size 4,7,6x9,12 --seeds 1..6",
	releasedTypes + "--recipe v2 --size 10 --seed 7 --seed 'héllo, world'",
	"--type fillomino,sashigane,heyawake --recipe v2 --size 8 --seeds 1..3 --max-region 6 --clue-every-region --difficulty easy,medium",
	"--type akari,slitherlink,tapa --size 8 --seeds 1..3 --recipe v2,symmetry=mirror,difficulty=hard",
	"--type galaxies --recipe v2 --size 5 --seeds 1.. --count 30 --shard 1/3",
}

var releasedQueries = []string{
	"export --with-duplicates",
	"export --split 80,10,10 --sort -score --limit 40",
	"list --json --type all --sample 25 --sample-seed x --sort clues",
	"list --json --difficulty medium,hard --clues 5..30",
	"show --json --seed 7",
}

func TestExternalReleasedCommandsGiveTheReleasedPuzzles(t *testing.T) {
	w := newWorkspace(t)
	w.buildRelease(lastRelease)
	for _, flags := range version2Batches {
		w.sh("old/batch --db old.db " + flags + " && batch --db new.db " + flags)
	}
	w.answersAsReleased("new.db", "old.db")
	w.sh("verify --regenerate --db old.db")
}

func TestExternalReleasedCorporaOpenWhole(t *testing.T) {
	for commit, batches := range map[string][]string{
		firstRelease: version1Batches,
		lastRelease:  slices.Concat(version1Batches, version2Batches[1:]),
	} {
		t.Run(commit, func(t *testing.T) {
			w := newWorkspace(t)
			w.buildRelease(commit)
			for _, flags := range batches {
				w.sh("old/batch --db old.db " + flags)
			}
			// Merging into a corpus opens it for writing, which migrates it.
			w.sh("cp old.db before.db && cp old.db migrated.db && corpus merge --db migrated.db old.db && corpus merge --db merged.db old.db")
			for _, db := range []string{"old.db", "migrated.db", "merged.db"} {
				w.answersAsReleased(db, "before.db")
				w.sh("verify --db " + db)
				w.sh("verify --regenerate --db " + db + " && exit 1; test $? = 3") // version 1 is not rebuilt
			}
			w.sh("corpus book --db old.db --out old.pdf --recipe v1 --limit 8 && corpus explain --db old.db --type nurikabe --seed 7 --recipe v1")
			w.sh("cmp old.db before.db")
			const schema = "SELECT * FROM pragma_user_version"
			if got, want := w.query("migrated.db", schema), w.query("merged.db", schema); got != want {
				t.Errorf("the migrated corpus has schema %s, and a new one %s", got, want)
			}
		})
	}
}

// answersAsReleased fails unless today's programs get from one corpus all that
// the release's get from another, and the release's documented SQL still runs.
func (w *workspace) answersAsReleased(db, releasedDB string) {
	w.Helper()
	for _, command := range releasedQueries {
		w.hasAllFields(db+": "+command, w.sh("corpus "+command+" --db "+db), w.sh("old/corpus "+command+" --db "+releasedDB))
	}
	w.sh("sed -n '/^```sql/,/^```$/{/```/!p}' released/docs/sql.md | sqlite3 -bail -readonly " + db + " | grep puzz.link")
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
