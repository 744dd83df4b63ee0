//go:build !linux

package verifier

import (
	"os"
	"syscall"
)

func executable() (string, error) { return os.Executable() }

// dieWithParent has no help from the kernel here; the child watches its parent.
func dieWithParent() *syscall.SysProcAttr { return nil }

func preferHugePages() {}
