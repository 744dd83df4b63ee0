package e2e

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// endlessBatch runs on one core until it is stopped.
const endlessBatch = "batch --type galaxies --size 5 --seeds 1.. --workers 1"

func (w *workspace) waitForRows() {
	w.Helper()
	w.waitUntil("rows are stored", func() bool {
		return w.command(`sleep 0.1; test -n "$(corpus list --limit 1)"`).Run() == nil
	})
}

// wantExit waits for a command, which is killed if it does not end by itself.
func (w *workspace) wantExit(cmd *exec.Cmd, status int) {
	w.Helper()
	defer time.AfterFunc(patience/3, func() { _ = cmd.Process.Kill() }).Stop()
	_ = cmd.Wait()
	if cmd.ProcessState.ExitCode() != status {
		w.Errorf("%s: %v, want exit status %d", cmd.Args[len(cmd.Args)-1], cmd.ProcessState, status)
	}
}

// lock has another program run some statements and stay open until release is called.
func (w *workspace) lock(statements string) (release func()) {
	w.Helper()
	db, err := sql.Open("sqlite3", filepath.Join(w.dir, "corpus.db"))
	w.must(err)
	_, err = db.Exec(statements)
	w.must(err)
	w.Cleanup(func() { _ = db.Close() })
	return func() { w.must(db.Close()) }
}

// waitUntilOpen returns once a program has a file open, and so is ready for signals.
func (w *workspace) waitUntilOpen(cmd *exec.Cmd, name string) {
	w.Helper()
	w.waitUntil(name+" is open", func() bool {
		descriptors, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", cmd.Process.Pid))
		return slices.ContainsFunc(descriptors, func(descriptor string) bool {
			path, _ := os.Readlink(descriptor)
			return filepath.Base(path) == name
		})
	})
}

func TestBatchNoticesThatItsCorpusWasReplaced(t *testing.T) {
	t.Parallel() // it waits for two commits
	w := newWorkspace(t)
	w.sh("batch --db other.db --type galaxies --size 4 --seeds 1..5")
	batch := w.start(endlessBatch + " 2> log")
	w.waitForRows()
	w.sh("cp other.db copy.db && mv copy.db corpus.db")
	w.wantExit(batch, 2)
	w.sh("grep 'deleted, moved or replaced' log && verify --db corpus.db")
	w.sameRows("corpus.db", "other.db")
}

func TestSignalsAMomentApartAreOne(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT} {
		w := newWorkspace(t)
		batch := w.start(endlessBatch)
		w.nextVerifier(batch, nil)
		// The lock keeps the last commit waiting until both signals have come.
		release := w.lock("BEGIN IMMEDIATE")
		for range 2 {
			w.must(batch.Process.Signal(signal))
			time.Sleep(30 * time.Millisecond)
		}
		release()
		w.wantExit(batch, 3)
		if ending := w.query("corpus.db", "SELECT ending FROM runs"); ending != "interrupted" {
			t.Errorf("%v twice: the run is %s", signal, ending)
		}
	}
}

func TestAClosedLogCostsNoPuzzle(t *testing.T) {
	t.Parallel() // it waits for a report of progress
	w := newWorkspace(t)
	closed, log, err := os.Pipe()
	w.must(err)
	w.must(closed.Close())
	defer log.Close()
	for _, command := range []string{
		"batch --db a.db --type galaxies --size 20 --workers 1 --duration 1300ms", // long enough to report progress
		"batch --db b.db --type galaxies --size 5 --seeds 1..3",
		"corpus merge b.db a.db",
	} {
		cmd := w.command("exec " + command)
		cmd.Stdout, cmd.Stderr = log, log
		w.must(cmd.Start())
		w.wantExit(cmd, 0)
	}
	if endings := w.query("corpus.db", "SELECT group_concat(ending) FROM runs"); endings != "finished,duration" {
		t.Errorf("the runs are %s", endings)
	}
}

func TestEveryWaitEndsOnAnInterrupt(t *testing.T) {
	t.Parallel() // it waits for locks
	w := newWorkspace(t)
	w.sh("batch --type galaxies --size 5 --seeds 1..3 && mkfifo silent")
	w.lock("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
	silent, err := os.OpenFile(filepath.Join(w.dir, "silent"), os.O_RDWR, 0)
	w.must(err)
	defer silent.Close()
	var interrupted []*exec.Cmd
	for command, awaited := range map[string]string{
		"batch": "corpus.db", "corpus stats": "corpus.db", "verify --db corpus.db": "corpus.db",
		"corpus merge --db all.db corpus.db": "corpus.db", "corpus list --exclude silent": "silent",
	} {
		cmd := w.start(command)
		w.waitUntilOpen(cmd, awaited)
		w.must(cmd.Process.Signal(os.Interrupt))
		interrupted = append(interrupted, cmd)
	}
	for _, cmd := range interrupted {
		w.wantExit(cmd, 3)
	}
}

func TestACorpusOnAFullDiskCanBeExported(t *testing.T) {
	t.Parallel() // it waits for a commit
	w := newWorkspace(t)
	w.sh("batch --type galaxies --size 5 --seeds 1..20")
	// A limit on the size of files fails writes as a full disk does, but not those to a pipe.
	const export, full = "corpus export --sort score --format url", "ulimit -f 0; trap '' XFSZ; "
	if got, want := w.sh(full+export), w.sh(export); got != want {
		t.Errorf("got:\n%s", got)
	}
	// After a kill, the latest commits are only in the log.
	batch := w.start(endlessBatch)
	w.waitUntil("more is stored", func() bool { return w.sh("sleep 0.1; corpus list --seed 21") != "" })
	w.must(batch.Process.Kill())
	_ = batch.Wait()
	w.sh("rm corpus.db-shm")
	if got, want := w.sh(full+export+" --seeds 1..21"), w.sh(export+" --seeds 1..21"); got != want || strings.Count(got, "\n") != 21 {
		t.Errorf("got:\n%s", got)
	}
}

func TestALinkGoesByItsTargetsFolder(t *testing.T) {
	w := newWorkspace(t)
	w.sh(`mkdir open shut && batch --db shut/c.db --type galaxies --size 5 --seed 1
		ln -s ../shut/c.db open/to-shut.db && ln -s ../open/new.db shut/to-open.db
		chmod 666 shut/c.db && chmod 555 shut && chmod 777 open && chmod 755 . .. ` + bin)
	defer w.sh("chmod 755 shut")
	cmd := w.command("corpus list --db open/to-shut.db && batch --db shut/to-open.db --type galaxies --size 5 --seed 1 && test -s open/new.db")
	if os.Getuid() == 0 { // whom no folder's mode stops
		const nobody = 65534
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestMergeGoesOnPastDamagedParts(t *testing.T) {
	w := newWorkspace(t)
	w.sh("for n in 1 2 3; do batch --db $n.db --type galaxies --seeds 1..120 --shard $((n-1))/3; done")
	const pageBytes = 4096
	zeroPageWith := func(file, text string) {
		content, err := os.ReadFile(filepath.Join(w.dir, file))
		w.must(err)
		start := bytes.LastIndex(content, []byte(text)) / pageBytes * pageBytes
		clear(content[start : start+pageBytes])
		w.must(os.WriteFile(filepath.Join(w.dir, file), content, 0o600))
	}
	zeroPageWith("1.db", "SQLite format 3")
	zeroPageWith("2.db", w.query("2.db", "SELECT url FROM puzzles WHERE id = 20"))
	w.sh("touch 2.db.recovered")
	w.wantExit(w.start("corpus merge 1.db 2.db 3.db > out 2> log"), 1)
	w.sh("grep '1.db: it is too damaged to open' log && grep -q 'sqlite3 2.db.copy .*recover.* 2.db.recovered-2$' log && grep '1.db: 0 added' out && grep '3.db: 40 added' out && verify --db corpus.db")
	lost := strings.Count(w.sh("cat log"), "its page of the file cannot be read")
	if kept := w.query("corpus.db", "SELECT count(*) FROM puzzles"); lost == 0 || lost > 15 || kept != fmt.Sprint(80-lost) {
		t.Errorf("%s rows were kept and %d named as lost", kept, lost)
	}
}

func TestSubmitExplainsMaxArraySize(t *testing.T) {
	w := newWorkspace(t)
	w.sh(`mkdir mock && printf '#!/bin/sh\necho "MaxArraySize            = 1001"\n' > mock/scontrol
		printf '#!/bin/sh\necho 7\n' > mock/sbatch && chmod +x mock/*`)
	submit := `env PATH="$PWD/mock:$PATH" GRIDPROOF_BIN=` + bin + ` "$ROOT/contrib/slurm/submit" `
	w.wantExit(w.start(submit+"1002 all.db 2> log"), 2)
	w.sh("grep 'MaxArraySize of 1001' log && grep 'at most 1001' log && " + submit + "1001 all.db")
}
