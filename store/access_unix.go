//go:build unix

package store

import "golang.org/x/sys/unix"

// canWrite asks without opening the file, since closing it again would drop the
// locks that SQLite holds on it in this process.
func canWrite(path string) bool { return unix.Access(path, unix.W_OK) == nil }
