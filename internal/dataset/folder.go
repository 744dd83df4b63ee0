package dataset

import (
	"bufio"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/internal/wholefile"
)

const (
	cardName = "README.md"
	sumsName = "SHA256SUMS"
)

// folder is written under a hidden name, and takes its own once it is whole.
type folder struct {
	path, draft string
	inputs      []string
	sums        strings.Builder
}

func newFolder(name string, inputs []string) (*folder, error) {
	path, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := mayReplace(path, inputs); err != nil {
		return nil, fmt.Errorf("cannot write a dataset to %s: %w", name, err)
	}
	f := &folder{path: path, inputs: inputs, draft: filepath.Join(filepath.Dir(path), ".gridproof-"+rand.Text())}
	err = os.MkdirAll(f.draft, 0o777)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot write a dataset to %s: %w", name, failure.Err)
	}
	return f, err
}

// mayReplace allows a path that holds nothing, an empty folder, or an earlier
// dataset that is just as it was written and that the new one is not made from.
func mayReplace(path string, inputs []string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.IsDir():
		return errors.New("it is a file, not a folder")
	}
	if here, err := os.Stat("."); err == nil && os.SameFile(info, here) {
		return errors.New("it is the current folder; name a new one")
	}
	entries, err := os.ReadDir(path)
	if err != nil || len(entries) == 0 {
		return err
	}
	format := Parquet
	if _, err := os.Stat(filepath.Join(path, splitFile(export.SplitNames[0], JSONLines))); err == nil {
		format = JSONLines
	}
	summed := summedFiles(format)
	for _, e := range entries {
		if !e.Type().IsRegular() || e.Name() != sumsName && !slices.Contains(summed, e.Name()) {
			return fmt.Errorf("it holds %s, which would be lost; name a new folder", e.Name())
		}
		if wholefile.IsAmong(filepath.Join(path, e.Name()), inputs) {
			return fmt.Errorf("it holds %s, which this command reads; name a new folder", e.Name())
		}
	}
	return checkSums(path, summed)
}

func splitFile(split string, format Format) string { return split + "." + string(format) }

// summedFiles lists a dataset's files in the order of its sums.
func summedFiles(format Format) (names []string) {
	for _, split := range export.SplitNames {
		names = append(names, splitFile(split, format))
	}
	return append(names, cardName)
}

// checkSums demands the very lines that we would write, in their order. Sums that
// were made again after an edit, as by sha256sum *, come in another.
func checkSums(path string, names []string) error {
	listed, err := os.ReadFile(filepath.Join(path, sumsName))
	if err != nil {
		return fmt.Errorf("it holds no %s, so its files would be lost; name a new folder", sumsName)
	}
	var actual string
	for _, name := range names {
		line := readSumLine(path, name)
		if line == "" || !strings.Contains(string(listed), line) {
			return fmt.Errorf("its %s is not as it was written, and the change would be lost; name a new folder", name)
		}
		actual += line
	}
	if string(listed) != actual {
		return fmt.Errorf("its %s is not as it was written, so its files may have changed; name a new folder", sumsName)
	}
	return nil
}

// readSumLine is empty for a file that cannot be read.
func readSumLine(folder, name string) string {
	file, err := os.Open(filepath.Join(folder, name))
	if err != nil {
		return ""
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return ""
	}
	return sumLine(sum, name)
}

func sumLine(sum hash.Hash, name string) string { return fmt.Sprintf("%x  %s\n", sum.Sum(nil), name) }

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
	f.sums.WriteString(sumLine(sum, name))
	return errors.Join(err, file.Close())
}

// publish adds the checksums and puts the folder in its place.
func (f *folder) publish() error {
	err := f.add(sumsName, func(w io.Writer) error {
		_, err := io.WriteString(w, f.sums.String())
		return err
	})
	// Files may have arrived there while the dataset was being written.
	err = errors.Join(err, mayReplace(f.path, f.inputs))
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
