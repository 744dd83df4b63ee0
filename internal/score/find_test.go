package score

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/prompt"
	"github.com/gridproof/gridproof/internal/textgrid"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

type solved struct {
	puzzle.Puzzle
	solution puzzle.Solution
}

// boards gives a small puzzle of every type, with its solution by clingo, and
// every type's example, whose answer stands in its own prompt.
func boards(t testing.TB) (all []solved) {
	t.Helper()
	text, err := os.ReadFile("testdata/boards.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		b := solved{Puzzle: parse(t, fields[0])}
		for _, digit := range strings.ReplaceAll(fields[1], "/", "") {
			value, _ := strconv.ParseInt(string(digit), 36, 0)
			b.solution = append(b.solution, int(value))
		}
		all = append(all, b)
	}
	for _, kind := range puzzle.Types() {
		p, solution := kind.Example()
		all = append(all, solved{p, solution})
	}
	return all
}

func parse(t testing.TB, url string) puzzle.Puzzle {
	t.Helper()
	p, err := puzzlink.Parse(url)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (b solved) line(answer any) string {
	text, _ := json.Marshal(map[string]any{"url": puzzlink.Format(b.Puzzle), "answer": answer, "solution": b.solution.Rows(b.Size)})
	return string(text)
}

func (b solved) expect(t *testing.T, name string, answer any, want ...Status) Result {
	t.Helper()
	got := Line(b.line(answer))
	if !slices.Contains(want, got.Status) {
		t.Errorf("%v, %s: got %s (%s), want %v, for\n%v", b.Puzzle, name, got.Status, got.Reason, want, answer)
	}
	return got
}

func (b solved) grid(values puzzle.Solution) (g grid) {
	for line := range strings.Lines(prompt.Answer(b.Puzzle, values)) {
		g = append(g, strings.Fields(line))
	}
	return g
}

// changed gives a cell another value: in regions, that of another region.
func (b solved) changed(cell int) grid {
	values := slices.Clone(b.solution)
	switch b.Type.AnswerKind() {
	case puzzle.RegionAnswer:
		values[cell] = (values[cell] + 1) % (slices.Max(values) + 1)
	case puzzle.NumberAnswer, puzzle.DigitAnswer:
		values[cell]++
	case puzzle.PathAnswer, puzzle.ShadedPathAnswer:
		g, at := b.grid(values), b.Cell(cell)
		g[at.Row][at.Col] = map[bool]string{true: "│", false: "─"}[g[at.Row][at.Col] == "─"]
		return g
	default:
		values[cell] ^= 1
	}
	return b.grid(values)
}

// write puts each row in a pattern, where N is its number and CELLS its cells.
func (g grid) write(pattern, between string) string {
	var text strings.Builder
	for i, cells := range g {
		text.WriteString(strings.NewReplacer("N", strconv.Itoa(i+1), "CELLS", strings.Join(cells, between)).Replace(pattern))
	}
	return text.String()
}

func (g grid) plain() string { return g.write("CELLS\n", " ") }

func (g grid) with(spell func(cell string) string) (spelt grid) {
	for _, cells := range g {
		row := make([]string, len(cells))
		for i, cell := range cells {
			row[i] = spell(cell)
		}
		spelt = append(spelt, row)
	}
	return spelt
}

func (g grid) headings(pattern string) string {
	var text strings.Builder
	for col := range g[0] {
		fmt.Fprintf(&text, pattern, col+1)
	}
	return text.String()
}

// inBands puts a line after every second row, as between a Sudoku's boxes.
func (g grid) inBands(line string) (text string) {
	for band := range slices.Chunk(g, 2) {
		text += band.plain() + line
	}
	return text
}

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// layouts are ways in which models write a grid.
var layouts = map[string]func(grid) string{
	"bare":               grid.plain,
	"fenced":             func(g grid) string { return "```text\n" + g.plain() + "```" },
	"CRLF":               func(g grid) string { return g.write("CELLS\r\n", " ") },
	"indented":           func(g grid) string { return g.write("    CELLS  \n", "\t") },
	"commas":             func(g grid) string { return g.write("CELLS\n", ",") },
	"spaced":             func(g grid) string { return g.write("CELLS\n\n", " ") },
	"quoted":             func(g grid) string { return g.write("> CELLS\n", " ") },
	"bullets":            func(g grid) string { return g.write("- `CELLS`\n", " ") },
	"list":               func(g grid) string { return g.write("N. CELLS\n", " ") },
	"row names":          func(g grid) string { return g.write("- **Row N:** CELLS\n", " ") },
	"named lists":        func(g grid) string { return g.write("Row N: [CELLS]\n", ", ") },
	"remarks":            func(g grid) string { return g.write("CELLS  (row N: fine)\n", " ") },
	"comments":           func(g grid) string { return g.write("CELLS # row N\n", " ") },
	"slashes":            func(g grid) string { return g.write("CELLS // N is fine\n", " ") },
	"counts":             func(g grid) string { return g.write("CELLS  # N shaded\n", " ") },
	"short comments":     func(g grid) string { return g.write("CELLS % rN\n", " ") },
	"commented arrays":   func(g grid) string { return "[\n" + g.write("  [CELLS],  # row N\n", ", ") + "]" },
	"keys":               func(g grid) string { return "{" + g.write(`"rowN": [CELLS], `, ",") + "}" },
	"strings under keys": func(g grid) string { return "{" + g.write(`"N": "CELLS", `, " ") + "}" },
	"strings":            func(g grid) string { return `{"grid": [` + g.write(`"CELLS", `, " ") + "]}" },
	"boxed array": func(g grid) string {
		return `So $\boxed{\begin{array}{ccc} ` + g.write(`CELLS \\ `, " & ") + `\end{array}}$`
	},
	"aligned": func(g grid) string {
		return `\boxed{\begin{aligned}` + g.write("&CELLS \\\\\n", `\ `) + `\end{aligned}}`
	},
	"text rows": func(g grid) string {
		return `\boxed{\begin{array}{l}` + g.write(`\texttt{CELLS} \\[2pt] `, " ") + `\end{array}}`
	},
	"full width": func(g grid) string {
		return strings.NewReplacer("0", "０", "1", "1\ufe0f\u20e3", " ", "\u3000").Replace(g.plain())
	},
	"arrows":      func(g grid) string { return g.write("CELLS <- row N\n", " ") },
	"tuples":      func(g grid) string { return g.write("(CELLS),\n", ", ") },
	"bold":        func(g grid) string { return g.write("**CELLS**\n", "** **") },
	"caption":     func(g grid) string { return "Final answer: " + strings.TrimSpace(g.plain()) + "." },
	"sentence":    func(g grid) string { return "So the answer is " + strings.TrimSpace(g.plain()) + "!" },
	"Chinese":     func(g grid) string { return "答案：" + strings.TrimSpace(g.plain()) + "。" },
	"line breaks": func(g grid) string { return g.write("CELLS\\\n", " ") },
	"Python":      func(g grid) string { return "(" + g.write("(CELLS), ", ", ") + ")" },
	"YAML":        func(g grid) string { return "answer:\n" + g.write("  - [CELLS]\n", ", ") },
	"tags":        func(g grid) string { return "<answer>" + strings.TrimSpace(g.plain()) + "</answer>" },
	"one line":    func(g grid) string { return "Answer: " + g.write("CELLS / ", " ") },
	"JSON":        func(g grid) string { return "The grid is [" + g.write("[CELLS], ", ", ") + "], I think." },
	"JSON rows":   func(g grid) string { return "```json\n{\"grid\": [\n" + g.write("  [CELLS],\n", ", ") + "]}\n```" },
	"JSON string": func(g grid) string { return asJSON(map[string]string{"a": "easy", "answer": g.plain()}) },
	"JSON lines":  func(g grid) string { return "[\n" + g.write("  \"CELLS\",\n", " ") + "]" },
	"JSON indented": func(g grid) string {
		text, _ := json.MarshalIndent(g, "", "  ")
		return string(text)
	},
	"LaTeX": func(g grid) string {
		return "\\[\n\\boxed{\\begin{array}{|c|c|}\n\\hline\n" + g.write("CELLS \\\\ \\hline\n", " & ") + "\\end{array}}\n\\]"
	},
	"matrix": func(g grid) string { return `$\begin{bmatrix} ` + g.write(`CELLS \\ `, " & ") + `\end{bmatrix}$` },
	"axes":   func(g grid) string { return g.headings(" %d") + "\n" + g.write("N CELLS\n", " ") },
	"boxes":  func(g grid) string { return "┌─┬─┐\n" + g.write("│ CELLS │\n├─┼─┤\n", " │ ") },
	"table": func(g grid) string {
		return "| |" + g.headings(" C%d |") + "\n|---|:-:|\n" + g.write("| **RN** | CELLS |\n", " | ")
	},
	"table with words": func(g grid) string {
		return "| Row |" + g.headings(" Col %d |") + "\n|---|---|\n" + g.write("| Row N | CELLS |\n", " | ")
	},
	"table without spaces": func(g grid) string {
		return "||" + g.headings("%d|") + "\n|-|" + strings.Repeat("-|", len(g[0])) + "\n" + g.write("|N|CELLS|\n", "|")
	},
	"table with empty headings": func(g grid) string {
		return "|" + strings.Repeat(" |", len(g[0])) + "\n|---|---|\n" + g.write("| CELLS |\n", " | ")
	},
	"HTML": func(g grid) string {
		return "<table>\n" + g.write("<tr><td>CELLS</td></tr>\n", "</td><td>") + "</table>"
	},
	"framed":         func(g grid) string { return "+---+---+\n" + g.write("| CELLS |\n+---+---+\n", " | ") },
	"axes and a bar": func(g grid) string { return g.headings(" %d") + "\n  +-----\n" + g.write("N | CELLS\n", " ") },
	"coloured":       func(g grid) string { return "\x1b[1;32m" + strings.TrimSpace(g.plain()) + "\x1b[0m\x00" },
	"German":         func(g grid) string { return g.write("Zeile N: CELLS\n", " ") },
	"Chinese rows":   func(g grid) string { return g.write("第N行：CELLS\n", " ") },
	"equations":      func(g grid) string { return g.write("rN = CELLS\n", " ") },
	"brackets":       func(g grid) string { return g.write("[CELLS]\n", "][") },
	"tildes":         func(g grid) string { return "~~~\n" + g.plain() + "~~~" },
	"ties":           func(g grid) string { return `\fbox{\begin{array}{l}` + g.write(`CELLS\\`, "~") + `\end{array}}` },
	"JSON in ASCII":  func(g grid) string { return `{"answer": ` + strconv.QuoteToASCII(g.plain()) + "}" },
	"bands":          func(g grid) string { return g.inBands("\n") },
	"ruled bands":    func(g grid) string { return g.inBands(strings.Repeat("-", 40) + "\n") },
	"table without headings": func(g grid) string {
		return g[:1].write("| CELLS |\n|---|\n", " | ") + g[1:].write("| CELLS |\n", " | ")
	},
}

// suits is false of the layouts whose lines would be taken for a loop's.
func (b solved) suits(layout string) bool {
	return !shapeOf(b.Puzzle).holdsLines || layout != "boxes" && layout != "table with words"
}

func TestTheLastGridCountsInEveryLayout(t *testing.T) {
	for _, b := range boards(t) {
		right, wrong := b.grid(b.solution), b.changed(0)
		for _, name := range slices.Sorted(maps.Keys(layouts)) {
			write := layouts[name]
			if !b.suits(name) {
				continue
			}
			after := func(first, last grid) string {
				return "Let me try this:\n" + write(first) + "\nWait, that breaks a rule. Here is the final answer:\n" + write(last) + "\nI hope that this helps!"
			}
			b.expect(t, name, write(right), Correct)
			b.expect(t, name+", corrected", after(wrong, right), Correct)
			b.expect(t, name+", spoilt", after(right, wrong), Wrong)
			if name != "one line" {
				b.expect(t, name+", last row lost", after(right, right[:b.Height-1]), Incomplete)
				b.expect(t, name+", first row lost", after(right, right[1:]), Incomplete)
			}
		}
	}
}

func TestWhatStandsAroundAnAnswerIsPassedOver(t *testing.T) {
	for _, b := range boards(t) {
		g, board, asked := b.grid(b.solution), textgrid.Format(b.Puzzle), prompt.Text(b.Puzzle)
		_, bareBoard, _ := strings.Cut(board, "\n")
		sentence := strings.Join(strings.Fields("Here is my final answer for you today")[:b.Width], " ") + "\n"
		checks := g.write(strings.Join(strings.Fields("Region N has 4 cells and is right")[:b.Width], " ")+"\n", "")
		answer := g.plain()
		for name, reply := range map[string]string{
			"prompt before":         asked + "\n" + answer,
			"prompt after":          answer + "\n" + asked,
			"reworded prompt after": answer + "\n" + strings.ReplaceAll(asked, "```", ""),
			"board before":          board + "\n" + answer,
			"board directly before": bareBoard + answer,
			"board after":           answer + "\nIt solves\n" + bareBoard,
			"header":                b.String() + "\n" + answer,
			"sentences":             sentence + answer + sentence,
			"checks":                answer + "\n" + checks,
			"columns":               answer + "\n" + b.changed(0).write("Column N: CELLS\n", " "),
			"squares":               answer + "\n" + b.changed(0).write("Square N: CELLS\n", " "),
			"lists of cells":        answer + "\n" + g.write("A:"+strings.Repeat(" rNc1,", b.Width)+"\n", ""),
			"Chinese sentences":     answer + "\n" + strings.Repeat(strings.Repeat("好", b.Width-1)+"。\n", b.Height),
			"banner":                answer + "\n" + strings.Repeat(strings.Repeat("=", b.Width)+"\n", 2),
			"one row quoted":        answer + "\nLook at the first row:\n" + b.changed(0)[:1].plain(),
			"thinking":              "<think>\n" + b.changed(0).plain() + "</think>\n" + answer,
			"attempts that touch":   b.changed(0).plain() + answer,
			"a rule between":        g[1:].plain() + "---\n" + answer,
		} {
			b.expect(t, name, reply, Correct)
		}
	}
}

func TestOnlyAWholeAndRightGridIsCorrect(t *testing.T) {
	for _, b := range boards(t) {
		g, asked := b.grid(b.solution), prompt.Text(b.Puzzle)
		b.expect(t, "flat array", []int(b.solution), Correct)
		b.expect(t, "own answer", prompt.Answer(b.Puzzle, b.solution), Correct)
		for name, reply := range map[string]any{
			"echo": asked, "echo with CRLF": strings.ReplaceAll(asked, "\n", "\r\n"), "board": textgrid.Format(b.Puzzle),
			"empty": "", "null": nil, "no rows": []int{}, "refusal": "I cannot solve this puzzle.",
			"extra row": g.plain() + g[b.Height-1:].plain(), "extra column": g.write("CELLS 1\n", " "),
		} {
			b.expect(t, name, reply, Unreadable)
		}
		for cell := range b.solution {
			if got := b.expect(t, "changed", b.changed(cell).plain(), Wrong); len(got.Violations) == 0 {
				t.Errorf("%v: no violation with cell %d changed", b.Puzzle, cell)
			}
			at, holed := b.Cell(cell), b.grid(b.solution)
			holed[at.Row][at.Col] = "?"
			got := b.expect(t, "open cell", g.plain()+"\n"+holed.plain(), Incomplete)
			if len(got.Violations) != 1 || !slices.Equal(got.Violations[0].Cells, []Cell{Cell(at)}) {
				t.Errorf("%v: with %v open, got %v", b.Puzzle, at, got.Violations)
			}
			holed[at.Row] = slices.Delete(holed[at.Row], at.Col, at.Col+1)
			b.expect(t, "short row", g.plain()+"\n"+holed.plain(), Incomplete)
		}
	}
}

func TestRegionsMayHaveAnyLabels(t *testing.T) {
	for _, b := range boards(t) {
		if !b.Type.Labelled() {
			continue
		}
		for _, labels := range []string{
			"A B C D E F G H I J K L M", "a A b B c C d D e E f F g", "107 -3 0 00 9999 1 2 3 4 5 6 7 8",
			"R1 R2 region_3 r4c1 AA AB AC AD AE AF AG AH AI", "α β γ δ 🟥 🟦 @ % $ + x # !",
			"red green blue pink grey black white brown teal lime navy gold plum",
		} {
			g := b.grid(b.solution).with(func(cell string) string {
				region, _ := strconv.Atoi(cell)
				return strings.Fields(labels)[region]
			})
			sentence := strings.Join(strings.Fields("Here is my final answer for you today")[:b.Width], " ") + "\n"
			for _, answer := range []any{g, g.plain(), sentence + g.plain() + sentence} {
				if got := b.expect(t, labels, answer, Correct); *got.Accuracy != 1 {
					t.Errorf("%v with %s: accuracy %v", b.Puzzle, labels, *got.Accuracy)
				}
			}
			if labels[0] == 'A' {
				b.expect(t, "packed", "Good\n"+g.plain()+"\n"+g.write("CELLS\n", "")+"\nDone.", Correct)
			}
		}
	}
}

func TestOtherNotations(t *testing.T) {
	b := solved{parse(t, "nurikabe/4/5/r1k6g"), puzzle.Solution{1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 0}}
	for _, rows := range []string{
		"1111 1001 1101 0101 1100", "#### #..# ##.# .#.# ##..", "#### #..# ##.# 1#.# ##6.", "XXXX XooX XXoX oXoX XXoo",
		"1111 1001 1101 1101 1160", "████ █··█ ██·█ 1█·█ ██6·",
	} {
		reply := strings.ReplaceAll(rows, " ", "\n")
		b.expect(t, "alone", reply, Correct)
		b.expect(t, "spaced", strings.Join(strings.Split(reply, ""), " "), Correct)
	}
	b.expect(t, "a later attempt", b.grid(b.solution).plain()+"\n####\n####\n####\n####\n####", Wrong)
	b.expect(t, "dots beside o are open", "####\n#o.#\n##o#\no#o#\n##oo", Incomplete)
	b.expect(t, "one clue copied", "1111\n1001\n1101\n0101\n1160", Wrong)
}

func TestAFullFillominoIsItsOwnAnswerButNotAsAnEcho(t *testing.T) {
	b := solved{parse(t, "fillomino/2/2/1333"), puzzle.Solution{1, 3, 3, 3}}
	b.expect(t, "answer", "1 3\n3 3", Correct)
	b.expect(t, "echo", prompt.Text(b.Puzzle), Unreadable)
}

func FuzzLine(f *testing.F) {
	all := boards(f)
	for i, name := range slices.Sorted(maps.Keys(layouts)) {
		b := all[i%len(all)]
		f.Add(uint8(i), layouts[name](b.grid(b.solution)))
		f.Add(uint8(i), strings.Repeat(layouts[name](b.grid(b.solution))+"\nOr is it perhaps rather this one, after all?\n", 3))
	}
	all = append(all, solved{parse(f, "nurikabe/1/1/1"), puzzle.Solution{0}}, solved{parse(f, "shikaku/1/2/2g"), puzzle.Solution{0, 0}})
	f.Fuzz(func(t *testing.T, which uint8, reply string) {
		Line(reply)
		size := shapeOf(all[int(which)%len(all)].Puzzle)
		forward, backward := gridsIn(withoutOtherTables(reply), size), slices.Collect(gridsBackward(reply, size))
		slices.Reverse(backward)
		if !slices.EqualFunc(forward, backward, grid.equal) {
			t.Errorf("from the end the grids are %q, not %q", backward, forward)
		}
		got := Line(all[int(which)%len(all)].line(reply))
		if got.Status == Invalid || *got.Accuracy < 0 || *got.Accuracy > 1 || got.Status == Correct && *got.Accuracy != 1 {
			t.Errorf("got %s with accuracy %v", got.Status, *got.Accuracy)
		}
	})
}
