package main

import (
	"strings"

	"github.com/gridproof/gridproof/internal/audit"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/draw"
)

// describeDiagnosis gives each remark of a finding's diagnosis, if it has one, above the board that it marks.
func describeDiagnosis(f audit.Finding) string {
	var text strings.Builder
	for _, remark := range f.Diagnosis.Remarks(f.Puzzle) {
		text.WriteString(cli.Printable("  "+f.Source+": "+remark.Text) + "\n")
		if len(remark.Marked) > 0 {
			text.WriteString(draw.Boxes(remark.Board, nil, remark.Marked))
		}
	}
	return text.String()
}
