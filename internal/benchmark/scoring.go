package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/prompt"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// scoringTable times right answers with their solutions, of the types that the older release has, if one is given.
func (b *benchmark) scoringTable() error {
	var solved []gen.Result
	for _, kind := range slices.DeleteFunc(b.types(), func(t puzzle.Type) bool { return b.Older != "" && !b.olderHas(t) }) {
		made, err := gen.Generate(gen.Request{Type: kind, Size: kind.UsualSize(), Seed: "1"})
		if err != nil {
			return err
		}
		solved = append(solved, made)
	}
	header("Reasoning before the answer", "Time", "Against the older release")
	for _, length := range []int{0, 5000, 50_000} {
		lines := replies(solved, length)
		jobs := []*job{b.scoring(b.work, lines)}
		if b.Older != "" {
			jobs = append(jobs, b.scoring(b.Older, lines))
		}
		t, err := b.compare(jobs...)
		if err != nil {
			return err
		}
		row(fmt.Sprint(length, " bytes"), millis(t[0]), ratio(t[0], t[len(t)-1], "×"))
	}
	return nil
}

func replies(solved []gen.Result, reasoningBytes int) (lines [][]byte) {
	const thought = "The cell r3c4 must be shaded [see row 3], since otherwise the grid has no solution.\n"
	for _, made := range solved {
		p := made.Puzzle
		reply := strings.Repeat(thought, reasoningBytes/len(thought)) + "```\n" + prompt.Answer(p, made.Solution) + "\n```"
		line, _ := json.Marshal(map[string]any{"url": puzzlink.Format(p), "answer": reply, "solution": made.Solution.Rows(p.Size)})
		lines = append(lines, append(line, '\n'))
	}
	return lines
}

// scoring goes round the lines until it has scored as many as a round needs.
func (b *benchmark) scoring(programs string, lines [][]byte) *job {
	return &job{run: func(count int) (usage, error) {
		var text bytes.Buffer
		for i := range count {
			text.Write(lines[i%len(lines)])
		}
		input := filepath.Join(b.work, "replies.jsonl")
		if err := os.WriteFile(input, text.Bytes(), 0o600); err != nil {
			return usage{}, err
		}
		return measure(filepath.Join(programs, "corpus"), "score", input)
	}}
}
