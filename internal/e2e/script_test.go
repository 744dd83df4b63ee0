package e2e

import (
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestScripts(t *testing.T) { runScripts(t, "testdata/script") }

func runScripts(t *testing.T, dir string) {
	t.Helper()
	w := newWorkspace(t)
	testscript.Run(t, testscript.Params{
		Dir: dir,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, w.env...)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "sql": runSQL},
	})
}

// status is the script command "status N PROGRAM ARG…", which demands an exit status.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// runSQL is the script command "sql FILE STATEMENT", which prints a query's first value.
func runSQL(ts *testscript.TestScript, _ bool, args []string) {
	result, err := query(ts.MkAbs(args[0]), args[1])
	ts.Check(err)
	fmt.Fprintln(ts.Stdout(), result)
}
