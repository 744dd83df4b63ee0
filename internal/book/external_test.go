//go:build external

package book

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"
)

func poppler(t *testing.T, pdf []byte, program string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	command := exec.CommandContext(t.Context(), program, args...)
	command.Stdin, command.Stderr = bytes.NewReader(pdf), &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v %s", program, err, &complaints)
	}
	return string(out)
}

func TestExternalPopplerFindsTheFontsEmbeddedAndReadsTheTitle(t *testing.T) {
	const title, author = "Énigmes für Žofia", `Анна (Ann) O\Neil`
	var file bytes.Buffer
	if _, err := Write(&file, mixedCards(), Options{Title: title, Author: author, Paper: SixByNine}); err != nil {
		t.Fatal(err)
	}
	table := strings.Split(strings.TrimSpace(poppler(t, file.Bytes(), "pdffonts", "-")), "\n")
	embedded := strings.Index(table[0], " emb ") + 1
	if len(table) < 3 {
		t.Fatal("pdffonts lists no font")
	}
	for _, font := range table[2:] {
		if !strings.HasPrefix(font[embedded:], "yes") {
			t.Errorf("not embedded: %s", font)
		}
	}
	if text := poppler(t, file.Bytes(), "pdftotext", "-", "-"); !strings.HasPrefix(strings.Join(strings.Fields(text), " "), title) {
		t.Errorf("the book starts %.60q", text)
	}
	if info := poppler(t, file.Bytes(), "pdfinfo", "-"); !strings.Contains(info, title) || !strings.Contains(info, author) || !strings.Contains(info, "432 x 648 pts") {
		t.Errorf("pdfinfo says %s", info)
	}
}
