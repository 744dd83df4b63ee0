package dataset

import (
	"bufio"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/export"
)

const (
	cardName = "README.md"
	sumsName = "SHA256SUMS"
)

// folder is written under a hidden name, and takes its own once it is whole.
type folder struct {
	path, draft string
	sums        strings.Builder
}

func newFolder(name string) (*folder, error) {
	path, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := mayReplace(path); err != nil {
		return nil, fmt.Errorf("cannot write a dataset to %s: %w", name, err)
	}
	f := &folder{path: path, draft: filepath.Join(filepath.Dir(path), ".gridproof-"+rand.Text())}
	if failure, ok := errors.AsType[*fs.PathError](os.MkdirAll(f.draft, 0o777)); ok {
		return nil, fmt.Errorf("cannot write a dataset to %s: %w", name, failure.Err)
	}
	return f, nil
}

// mayReplace allows a path that holds nothing, an empty folder or an earlier dataset.
func mayReplace(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if !info.IsDir() {
		return errors.New("it is a file, not a folder")
	}
	if here, err := os.Stat("."); err == nil && os.SameFile(info, here) {
		return errors.New("it is the current folder; name a new one")
	}
	entries, err := os.ReadDir(path)
	hasSums := slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == sumsName })
	for _, entry := range entries {
		if !hasSums || entry.IsDir() || !isOwnFile(entry.Name()) {
			return fmt.Errorf("it holds %s, which would be lost; name a new folder", entry.Name())
		}
	}
	return err
}

func isOwnFile(name string) bool {
	split, ending, _ := strings.Cut(name, ".")
	return name == cardName || name == sumsName ||
		slices.Contains(export.SplitNames[:], split) && (Format(ending) == Parquet || Format(ending) == JSONLines)
}

// add writes a file and notes its checksum.
func (f *folder) add(name string, fill func(io.Writer) error) error {
	file, err := os.Create(filepath.Join(f.draft, name))
	if err != nil {
		return err
	}
	sum := sha256.New()
	out := bufio.NewWriterSize(io.MultiWriter(file, sum), 64<<10)
	err = fill(out)
	if err == nil {
		err = errors.Join(out.Flush(), file.Sync())
	}
	fmt.Fprintf(&f.sums, "%x  %s\n", sum.Sum(nil), name)
	return errors.Join(err, file.Close())
}

// publish adds the checksums and puts the folder in its place.
func (f *folder) publish() error {
	err := f.add(sumsName, func(w io.Writer) error {
		_, err := io.WriteString(w, f.sums.String())
		return err
	})
	// Files may have arrived there while the dataset was being written.
	err = errors.Join(err, mayReplace(f.path))
	if err != nil {
		return err
	}
	earlier := f.draft + "-earlier"
	if err := os.Rename(f.path, earlier); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.Rename(f.draft, f.path); err != nil {
		_ = os.Rename(earlier, f.path) // there may be none
		return err
	}
	return os.RemoveAll(earlier)
}

// discard removes the draft, unless it was published.
func (f *folder) discard() { _ = os.RemoveAll(f.draft) }
