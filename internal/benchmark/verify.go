package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/format"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func (b *benchmark) verifyTable() error {
	header("`verify`, usual size", "Puzzles", "Median")
	for _, kind := range b.types() {
		urls, err := b.verifyInput(kind)
		if err != nil {
			return err
		}
		if len(urls) == 0 {
			continue
		}
		t, err := b.compare(yardstick, &job{once: func() (time.Duration, error) { return b.medianProof(urls) }})
		if err != nil {
			return err
		}
		row(kind.Title(), fmt.Sprint(len(urls)), ratio(t[1], t[0], "F"))
	}
	return nil
}

func (b *benchmark) verifyInput(kind puzzle.Type) (urls []string, err error) {
	if b.Published == "" {
		for seed := range 200 {
			if made, err := gen.Generate(gen.Request{Type: kind, Size: kind.UsualSize(), Seed: fmt.Sprint(seed)}); err == nil {
				urls = append(urls, puzzlink.Format(made.Puzzle))
			}
		}
		return urls, nil
	}
	for e := range (format.Reader{Stdin: os.Stdin}).Arguments([]string{b.Published}) {
		if e.Err != nil {
			return nil, fmt.Errorf("%s: %w", e.Source, e.Err)
		}
		if e.Puzzle.Type == kind && e.Puzzle.Size == kind.UsualSize() {
			urls = append(urls, puzzlink.Format(e.Puzzle))
		}
	}
	return urls, nil
}

// medianProof is the median of the times that verify reports.
func (b *benchmark) medianProof(urls []string) (time.Duration, error) {
	input := filepath.Join(b.work, "urls.txt")
	if err := os.WriteFile(input, []byte(strings.Join(urls, "\n")), 0o600); err != nil {
		return 0, err
	}
	used, err := measure(filepath.Join(b.work, "verify"), "--json", "--workers", "1", "--timeout", "2s", input)
	// Puzzles that time out count among the slow half.
	if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != int(cli.Unfinished)) {
		return 0, err
	}
	var times []time.Duration
	for line := range bytes.Lines(used.output) {
		var record struct{ MS float64 }
		if err := json.Unmarshal(line, &record); err != nil {
			return 0, err
		}
		times = append(times, time.Duration(record.MS*float64(time.Millisecond)))
	}
	return median(times), nil
}
