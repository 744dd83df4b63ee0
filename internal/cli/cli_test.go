package cli

import (
	"runtime"
	"testing"
)

func TestTheLowestStatusAboveZeroWins(t *testing.T) {
	var s Status
	for _, step := range [][2]Status{{OK, OK}, {Unfinished, Unfinished}, {OK, Unfinished}, {ClaimFailed, ClaimFailed}, {BadInput, ClaimFailed}} {
		s.Raise(step[0])
		if s != step[1] {
			t.Errorf("after %d: %d, want %d", step[0], s, step[1])
		}
	}
}

func TestWorkersFollowTheScheduler(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	for _, name := range schedulerVariables {
		t.Setenv(name, "")
	}
	for granted, want := range map[string]int{"3": 3, "64": 8, "": 8, "none": 8} {
		t.Setenv("SLURM_CPUS_PER_TASK", granted)
		if grantedCPUs() != want {
			t.Errorf("granted %q: %d workers, want %d", granted, grantedCPUs(), want)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	if got := Printable("é \x1b[2J\n\u202e'"); got != `é \x1b[2J\n\u202e'` {
		t.Errorf("Printable: %s", got)
	}
	for word, want := range map[string]string{"1..5": "1..5", "": "''", "it's $HOME": `'it'\''s $HOME'`} {
		if got := ShellQuote(word); got != want {
			t.Errorf("ShellQuote: %s, want %s", got, want)
		}
	}
}
