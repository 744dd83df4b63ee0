package wholefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// sqliteHeaders start a database, a write-ahead log in either byte order, and a rollback journal.
var sqliteHeaders = []string{"SQLite format 3\x00", "\x37\x7f\x06\x82", "\x37\x7f\x06\x83", "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7"}

// logEndings are what SQLite adds to a database's name for the files beside it.
var logEndings = []string{"-wal", "-shm", "-journal"}

// Check returns the error with which [Write] would refuse a path, so that a
// command can refuse before it does its work. An input "-" is standard input.
func Check(path string, inputs ...string) error {
	var reason error
	switch {
	case isDatabase(path):
		reason = errors.New("it would overwrite the corpus or other SQLite database that is there")
	case IsLog(path):
		reason = errors.New("it would overwrite the log of a corpus or of another SQLite file")
	case IsAmong(path, inputs):
		reason = errors.New("it would overwrite a file that this command reads")
	default:
		return nil
	}
	return fmt.Errorf("cannot write %s: %w; name another file", path, reason)
}

// IsLog reports whether a path has the name of a file that SQLite keeps beside
// a database that exists. The log itself need not exist yet.
func IsLog(path string) bool {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return slices.ContainsFunc(logEndings, func(ending string) bool {
		database, hasEnding := strings.CutSuffix(path, ending)
		return hasEnding && isDatabase(database)
	})
}

// isDatabase also knows a database by its log, in case its own start is lost.
func isDatabase(path string) bool { return hasSQLiteHeader(path) || hasSQLiteHeader(path+"-wal") }

func hasSQLiteHeader(path string) bool {
	if regularFile(path) == nil {
		return false // opening a pipe could block
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(sqliteHeaders[0]))))
	return slices.ContainsFunc(sqliteHeaders, func(header string) bool { return strings.HasPrefix(string(start), header) })
}

// IsAmong reports whether a path leads to the same regular file as one of the
// inputs, under whatever name. An input "-" is standard input.
func IsAmong(path string, inputs []string) bool {
	output := regularFile(path)
	return output != nil && slices.ContainsFunc(inputs, func(input string) bool {
		if input != "-" {
			return os.SameFile(output, regularFile(input))
		}
		stdin, err := os.Stdin.Stat()
		return err == nil && os.SameFile(output, stdin)
	})
}

// regularFile is nil unless the path leads to one.
func regularFile(path string) fs.FileInfo {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	return info
}
