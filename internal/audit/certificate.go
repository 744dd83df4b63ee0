package audit

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/internal/wholefile"
)

// saveCertificate names the files after the clues alone, so that a puzzle has
// one name wherever it came from and no user's text reaches a path.
func (f *Finding) saveCertificate(directory string) error {
	if directory == "" || f.Verdict != prove.Unique {
		return nil
	}
	sum := sha256.Sum256([]byte(f.URL))
	f.CertificatePath = filepath.Join(directory, fmt.Sprintf("%s-%v-%x", f.Puzzle.Type, f.Puzzle.Size, sum[:8]))
	save := func(extension string, content []byte) error {
		return wholefile.Write(f.CertificatePath+extension, func(w io.Writer) error {
			_, err := w.Write(content)
			return err
		})
	}
	err := errors.Join(save(".cnf", f.Certificate.CNF), save(".drat", f.Certificate.DRAT))
	f.Certificate = prove.Certificate{} // findings may queue for a while
	return err
}
