//go:build external

package prove

import (
	"bytes"
	"errors"
	"os/exec"
	"testing"
)

// CaDiCaL's exit codes.
const (
	satisfiable   = 10
	unsatisfiable = 20
)

func cadical(t *testing.T, cnf []byte, flags ...string) int {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "cadical", append(flags, "-q", "-n")...)
	cmd.Stdin = bytes.NewReader(cnf)
	var exit *exec.ExitError
	if err := cmd.Run(); !errors.As(err, &exit) {
		t.Fatalf("cadical gave no verdict: %v", err)
	}
	return exit.ExitCode()
}

func TestExternalCadicalAgreesWithCertificates(t *testing.T) {
	eachCertificate(t, func(url string, r Result) {
		cnf := r.Certificate.CNF
		if got := cadical(t, cnf); got != unsatisfiable {
			t.Errorf("%s: cadical exits %d on the certificate", url, got)
		}
		// -f lets the header count a clause too many.
		unblocked := cnf[:bytes.LastIndexByte(cnf[:len(cnf)-1], '\n')+1]
		if got := cadical(t, unblocked, "-f"); got != satisfiable {
			t.Errorf("%s: cadical exits %d without the blocking clause", url, got)
		}
	})
}
