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
)

// Write replaces the file at path with what fill writes. If anything fails, an
// earlier file stays as it was. A device or a pipe is written in place.
func Write(path string, fill func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return write(path, path, 0, fill)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	draft := filepath.Join(filepath.Dir(path), ".gridproof-"+rand.Text())
	defer os.Remove(draft)
	if err := write(path, draft, os.O_CREATE|os.O_EXCL, fill); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func write(name, path string, flags int, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, 0o666)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", name, failure.Err)
	}
	buffered := bufio.NewWriter(file)
	if err = fill(buffered); err == nil {
		err = buffered.Flush()
	}
	return errors.Join(err, file.Close())
}
