package verifier

import (
	"runtime/debug"
	"syscall"
)

// executable names the running program even if its file has since been replaced,
// so that a night's children are all of the version that its run records.
func executable() (string, error) { return "/proc/self/exe", nil }

// dieWithParent has the kernel end even a child that is stopped or stuck.
func dieWithParent() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }

// preferHugePages marks the addresses that the heap will cycle through. A solver
// is all fresh memory, and faulting it in 4 KiB at a time is a third of a short run.
func preferHugePages() {
	_ = syscall.Madvise(make([]byte, 24<<20), syscall.MADV_HUGEPAGE) // only advice
	debug.FreeOSMemory()
}
