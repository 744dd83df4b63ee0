package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

var kills = flag.Int("kills", 1, "how often TestKills kills the batch, and how often a verifier")

// patience only keeps a broken test from hanging.
const patience = time.Minute

func (w *workspace) start(command string) *exec.Cmd {
	w.Helper()
	cmd := w.command("exec " + command)
	w.must(cmd.Start())
	return cmd
}

func (w *workspace) waitUntil(what string, holds func() bool) {
	w.Helper()
	for start := time.Now(); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > patience {
			w.Fatalf("still waiting until %s", what)
		}
	}
}

// verifiers returns the children of a process.
func verifiers(parent *exec.Cmd) (pids []int) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", parent.Process.Pid))
	for _, list := range lists {
		text, _ := os.ReadFile(list)
		for field := range strings.FieldsSeq(string(text)) {
			// Go itself starts a short-lived child, to probe the kernel.
			if args, _ := os.ReadFile("/proc/" + field + "/cmdline"); bytes.Contains(args, []byte("(verifier)")) {
				pid, _ := strconv.Atoi(field)
				pids = append(pids, pid)
			}
		}
	}
	return pids
}

// nextVerifier waits for a child of a process that is not among the known ones.
func (w *workspace) nextVerifier(parent *exec.Cmd, known []int) int {
	w.Helper()
	var started []int
	w.waitUntil("a verifier starts", func() bool {
		started = slices.DeleteFunc(verifiers(parent), func(pid int) bool { return slices.Contains(known, pid) })
		return len(started) > 0
	})
	return started[0]
}

func isGone(pid int) bool {
	state, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	return err != nil || bytes.Contains(state, []byte(") Z "))
}

func TestKills(t *testing.T) { killAndResume(t, *kills) }

// killAndResume kills the batch and a verifier so many times each, at random moments, and resumes.
func killAndResume(t *testing.T, times int) {
	t.Helper()
	const seedsAfterwards = 50
	w := newWorkspace(t)
	rng := rand.New(rand.NewPCG(1, 2))
	batch := func(db string, last int) string {
		return fmt.Sprintf("batch --db %s --type tatamibari,fillomino,galaxies,nurikabe --size 10 --workers 2 --seeds 1..%d", db, last)
	}
	for round := 1; round <= 2*times; round++ {
		// The doomed run has far more to do, so that the kill finds it at work.
		doomed := w.start(batch("c.db", 1e9))
		var children []int
		if round%2 == 0 {
			children = append(children, w.nextVerifier(doomed, children))
			children = append(children, w.nextVerifier(doomed, children))
			time.Sleep(time.Duration(rng.IntN(300)) * time.Millisecond)
			w.must(syscall.Kill(children[0], syscall.SIGKILL))
			children = append(children, w.nextVerifier(doomed, children))
			time.Sleep(time.Duration(rng.IntN(300)) * time.Millisecond)
			w.must(doomed.Process.Signal(syscall.SIGTERM))
		} else {
			time.Sleep(time.Duration(rng.IntN(1500)) * time.Millisecond)
			children = verifiers(doomed)
			w.must(doomed.Process.Kill())
		}
		_ = doomed.Wait()
		if round%2 == 0 && doomed.ProcessState.ExitCode() != 3 {
			t.Errorf("round %d: %v, want exit status 3", round, doomed.ProcessState)
		}
		for _, pid := range children {
			w.waitUntil("the verifiers are gone", func() bool { return isGone(pid) })
		}
	}
	last, _ := strconv.Atoi(w.query("c.db", "SELECT coalesce(max(seed_number), 0) FROM (SELECT seed_number FROM puzzles UNION ALL SELECT CAST(seed AS INTEGER) FROM rejections)"))
	last += seedsAfterwards
	w.sh(batch("c.db", last) + " && " + batch("unbroken.db", last))
	w.sameRows("c.db", "unbroken.db")
	for statement, want := range map[string]string{
		"SELECT * FROM pragma_integrity_check":                                 "ok",
		"SELECT count(*) FROM rejections WHERE reason <> 'exhausted'":          "0",
		"SELECT count(*) FROM runs WHERE ending = 'running'":                   "0",
		"SELECT count(*) > 0 FROM runs WHERE ending = 'killed'":                "1",
		"SELECT sum(stored) - (SELECT count(*) FROM puzzles) FROM run_history": "0",
	} {
		if got := w.query("c.db", statement); got != want {
			t.Errorf("%s: %s, want %s", statement, got, want)
		}
	}
	if files := w.sh("ls"); files != "c.db\nunbroken.db\n" {
		t.Errorf("left behind:\n%s", files)
	}
}

func TestWhatWasReportedSurvivesAKill(t *testing.T) {
	t.Parallel() // it waits for a commit
	w := newWorkspace(t)
	cmd := w.command("exec batch --size 6 --seeds 1.. --log-format json")
	stderr, err := cmd.StderrPipe()
	w.must(err)
	w.must(cmd.Start())
	var progress struct{ Stored int }
	for log := json.NewDecoder(bufio.NewReader(stderr)); progress.Stored == 0; {
		w.must(log.Decode(&progress))
	}
	w.must(cmd.Process.Kill())
	_ = cmd.Wait()
	if stats := w.sh("corpus stats"); !strings.Contains(stats, "killed") {
		t.Errorf("the run does not show as killed:\n%s", stats)
	}
	if rows, _ := strconv.Atoi(w.query("corpus.db", "SELECT count(*) FROM puzzles")); rows < progress.Stored {
		t.Errorf("%d rows, but %d were reported", rows, progress.Stored)
	}
}

func TestAStoppedVerifierDiesWithItsParent(t *testing.T) {
	w := newWorkspace(t)
	parent := w.start("batch --seeds 1.. --workers 1")
	child := w.nextVerifier(parent, nil)
	w.must(syscall.Kill(child, syscall.SIGSTOP))
	w.must(parent.Process.Kill())
	_ = parent.Wait()
	w.waitUntil("the verifier is gone", func() bool { return isGone(child) })
}

func TestAFullDiskLeavesTheCorpusWhole(t *testing.T) {
	w := newWorkspace(t)
	w.sh("batch --type galaxies --seeds 1..20")
	// A limit on the size of files fails writes as a full disk does. Far fewer than 800 rows fit under it.
	output, _ := w.command("ulimit -f 400; trap '' XFSZ; batch --type galaxies --seeds 1..800 || echo status $?").CombinedOutput()
	if !strings.Contains(string(output), "cannot write corpus.db") || !strings.Contains(string(output), "status 2") {
		t.Errorf("got:\n%s", output)
	}
	w.sh("verify --db corpus.db && batch --type galaxies --seeds 1..800 && batch --type galaxies --seeds 1..800 --db unbroken.db")
	w.sh("cmp <(corpus export --seeds 1..800) <(corpus export --seeds 1..800 --db unbroken.db)")
}
