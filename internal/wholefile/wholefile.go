// Package wholefile writes a file completely or not at all, and holds the rule
// for what any command's output may replace: never a SQLite file or its log,
// and never a file that the command reads, unless all of that file is kept.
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
// The inputs are the files that the command reads: see [Check].
func Write(path string, fill func(io.Writer) error, inputs ...string) error {
	if err := Check(path, inputs...); err != nil {
		return err
	}
	// A database may appear at the path while a long output is being written.
	return replace(path, fill, func(string) error { return Check(path) })
}

// Update is [Write] for a path that is one of the command's own inputs. It
// replaces the file only if findLoss, given both versions, returns nil.
func Update(path string, fill func(io.Writer) error, findLoss func(earlier, later io.Reader) error) error {
	if err := Check(path); err != nil {
		return err
	}
	return replace(path, fill, func(draft string) error {
		earlier, err := os.Open(path)
		if err != nil {
			return err
		}
		defer earlier.Close()
		later, err := os.Open(draft)
		if err != nil {
			return err
		}
		defer later.Close()
		if err := findLoss(earlier, later); err != nil {
			return fmt.Errorf("cannot write %s: it would overwrite its own input with less: %w; name another file", path, err)
		}
		return nil
	})
}

// replace writes a draft beside the path, and renames it once it is approved.
func replace(path string, fill func(io.Writer) error, approve func(draft string) error) error {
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
	if err := approve(draft); err != nil {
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
