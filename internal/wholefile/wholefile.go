// Package wholefile writes a file completely or not at all.
package wholefile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// Write replaces the file at path with what fill writes. If anything fails, an
// earlier file stays as it was. A device or a pipe is written in place.
func Write(path string, fill func(io.Writer) error) error {
	earlier, err := os.Stat(path)
	if err == nil && (!earlier.Mode().IsRegular() || isOwnOutput(earlier)) {
		return write(path, path, os.O_APPEND, fill)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	draft := filepath.Join(filepath.Dir(path), ".gridproof-"+rand.Text())
	drafts.Store(draft, nil)
	defer drafts.Delete(draft)
	defer os.Remove(draft)
	if err := write(path, draft, os.O_CREATE|os.O_EXCL, fill); err != nil {
		return err
	}
	if earlier != nil {
		_ = os.Chmod(draft, earlier.Mode()) // not every file system has modes
	}
	return os.Rename(draft, path)
}

// drafts holds the paths of the files being written.
var drafts sync.Map

// RemoveDrafts tidies up for a process that must exit in the middle of a write.
func RemoveDrafts() {
	for draft := range drafts.Range {
		_ = os.Remove(draft.(string))
	}
}

// isOwnOutput is true of /dev/stdout and /dev/stderr when they are redirected to a file.
func isOwnOutput(file fs.FileInfo) bool {
	return slices.ContainsFunc([]*os.File{os.Stdout, os.Stderr}, func(stream *os.File) bool {
		info, err := stream.Stat()
		return err == nil && os.SameFile(file, info)
	})
}

func write(name, path string, flags int, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, 0o666)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", name, failure.Err)
	}
	buffered := bufio.NewWriter(file)
	err = fill(buffered)
	if err == nil {
		err = buffered.Flush()
	}
	return errors.Join(err, file.Close())
}
