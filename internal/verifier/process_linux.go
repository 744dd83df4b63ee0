package verifier

import "syscall"

// executable names the running program even if its file has since been replaced,
// so that a night's children are all of the version that its run records.
func executable() (string, error) { return "/proc/self/exe", nil }

// dieWithParent has the kernel end even a child that is stopped or stuck.
func dieWithParent() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
