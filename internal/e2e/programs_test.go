package e2e

import (
	"bytes"
	"database/sql"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	_ "github.com/mattn/go-sqlite3"
)

var root, bin string

func TestMain(m *testing.M) {
	root, _ = filepath.Abs("../..")
	var err error
	bin, err = os.MkdirTemp("", "gridproof-bin")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(bin)
	m.Run()
}

var build = sync.OnceValue(func() error {
	// Listing the sources tells go test's cache that these tests depend on them.
	_ = filepath.WalkDir(root, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" {
			return fs.SkipDir
		}
		return err
	})
	// Without symbols for a debugger, linking takes a third less time.
	output, err := exec.Command("go", "build", "-C", root, "-ldflags=-s -w", "-o", bin+"/", "./cmd/...").CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
})

// workspace is an empty folder in which our programs come first on the PATH.
type workspace struct {
	*testing.T
	dir string
	env []string
}

func newWorkspace(t *testing.T) *workspace {
	t.Helper()
	w := &workspace{t, t.TempDir(), []string{"PATH=" + bin + ":" + os.Getenv("PATH") + ":/usr/games:/usr/sbin", "ROOT=" + root}}
	w.must(build())
	return w
}

func (w *workspace) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// command prepares a shell script, in which any failure is the whole script's.
func (w *workspace) command(script string) *exec.Cmd {
	cmd := exec.CommandContext(w.Context(), "bash", "-euo", "pipefail", "-c", script)
	cmd.Dir, cmd.Env = w.dir, append(os.Environ(), w.env...)
	return cmd
}

// sh runs a script that must succeed, and returns its standard output.
func (w *workspace) sh(script string) string {
	w.Helper()
	var stderr bytes.Buffer
	cmd := w.command(script)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		w.Fatalf("%s\n%v\n%.2000s\n%.2000s", script, err, output, &stderr)
	}
	return string(output)
}

// query returns the first column of the first row.
func (w *workspace) query(file, statement string) string {
	w.Helper()
	result, err := query(filepath.Join(w.dir, file), statement)
	w.must(err)
	return result
}

func query(path, statement string) (result string, err error) {
	db, err := sql.Open("sqlite3", path)
	if err != nil {
		return "", err
	}
	defer db.Close()
	if !strings.HasPrefix(statement, "SELECT") {
		_, err = db.Exec(statement)
		return "", err
	}
	err = db.QueryRow(statement).Scan(&result)
	return result, err
}

// sameRows fails unless two corpora hold the same puzzles, and some.
func (w *workspace) sameRows(a, b string) {
	w.Helper()
	rows := w.sh("corpus export --with-duplicates --db " + a)
	if other := w.sh("corpus export --with-duplicates --db " + b); rows == "" || rows != other {
		w.Errorf("%s has %d rows and %s has %d, or they differ", a, strings.Count(rows, "\n"), b, strings.Count(other, "\n"))
	}
}

// codeBlocks returns the fenced blocks of one language in a page, from a heading on.
func (w *workspace) codeBlocks(page, heading, language string) (blocks []string) {
	w.Helper()
	text, err := os.ReadFile(filepath.Join(root, page))
	w.must(err)
	_, section, _ := strings.Cut(string(text), heading+"\n")
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(section, -1) {
		blocks = append(blocks, match[1])
	}
	if len(blocks) == 0 {
		w.Fatalf("%s has no %s block under %q", page, language, heading)
	}
	return blocks
}
