// Package webpage writes puzzles as one HTML page that needs no network.
//
// Each puzzle is written as it arrives and then forgotten, but for its number
// in the contents. The printed boards come from package draw, and without the
// script the page still shows and prints them. The script, in the folder of that
// name, takes a solver's marks and compares them with the solution and its steps.
package webpage

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

var (
	//go:embed page.html
	markup string
	//go:embed page.css
	style string

	templates = template.Must(template.New("page").Parse(markup))
)

// Page is a page in the making.
type Page struct {
	w        io.Writer
	count    int
	contents []*entry
	// section is the entry of the type that came last.
	section *entry
}

// Begin writes the top of a page. It writes in small pieces, so w should be buffered.
func Begin(w io.Writer, title string) (*Page, error) {
	script, err := joinedScript()
	if err != nil {
		return nil, err
	}
	head := struct {
		Title  string
		Style  template.CSS
		Script template.JS
	}{cmp.Or(title, "Pencil Puzzles"), template.CSS(style), script}
	if err := templates.ExecuteTemplate(w, "begin", head); err != nil {
		return nil, err
	}
	return &Page{w: w}, nil
}

// cardView is what the template shows of a card.
type cardView struct {
	draw.Card
	Number        int
	URL           string
	ShownSeed     string
	Board, Answer picture
	InputKind     string
	// Key explains the words of the hints.
	Key  string
	Play play
	// HasPaleShading is set if shading must leave clues or borders to be seen.
	HasPaleShading bool
}

// Add writes a puzzle, after its type's rules unless the last one had that type.
// The steps become its hints. A card whose solution breaks the rules, or whose
// steps leave the board, is refused before any of it is written.
func (p *Page) Add(card draw.Card, steps []explain.Step) error {
	view, err := viewOf(card, steps)
	if err != nil {
		return fmt.Errorf("puzzle %d, %v: %w", p.count+1, card.Puzzle, err)
	}
	if err := p.enterSection(card.Puzzle.Type); err != nil {
		return err
	}
	p.count++
	view.Number = p.count
	p.section.add(card, p.count)
	return templates.ExecuteTemplate(p.w, "card", view)
}

// End closes the page. It does not close the writer.
func (p *Page) End() error {
	if err := p.leaveSection(); err != nil {
		return err
	}
	return templates.ExecuteTemplate(p.w, "end", struct {
		Count    int
		Contents []*entry
	}{p.count, p.contents})
}

// enterSection puts what follows under a type's rules. Only the first section
// of each type has the example.
func (p *Page) enterSection(t puzzle.Type) error {
	if p.section != nil && p.section.Type == t {
		return nil
	}
	if err := p.leaveSection(); err != nil {
		return err
	}
	if i := slices.IndexFunc(p.contents, func(e *entry) bool { return e.Type == t }); i >= 0 {
		p.section = p.contents[i]
		return templates.ExecuteTemplate(p.w, "section again", t)
	}
	p.section = &entry{Type: t}
	p.contents = append(p.contents, p.section)
	example, answer := t.Example()
	bare, solved, err := pictures(example, answer, func(d draw.Drawing) draw.Drawing { return d })
	if err != nil {
		return err
	}
	return templates.ExecuteTemplate(p.w, "section", struct {
		Type         puzzle.Type
		Bare, Solved picture
	}{t, bare, solved})
}

func (p *Page) leaveSection() error {
	if p.section == nil {
		return nil
	}
	return templates.ExecuteTemplate(p.w, "section end", nil)
}

func viewOf(card draw.Card, steps []explain.Step) (view cardView, err error) {
	if err := card.Puzzle.Check(card.Solution); err != nil {
		return view, err
	}
	view = cardView{
		Card:      card,
		URL:       puzzlink.Format(card.Puzzle),
		InputKind: descriptor.OfAnswer(card.Puzzle.Type.AnswerKind()).Input,
		Key:       explain.Key(card.Puzzle.Type),
		ShownSeed: shown(card.Seed),
	}
	// The numbers of the columns take the place of a caption, which the card's heading has instead.
	view.Board, view.Answer, err = pictures(card.Puzzle, card.Solution, draw.Drawing.WithoutCaption)
	if err != nil {
		return view, err
	}
	view.Play, err = playOf(card, steps)
	view.HasPaleShading = card.Puzzle.Type.HasBorders() || len(view.Play.Clued) > 0
	return view, err
}

// shown quotes a seed of which some part could not otherwise be seen.
func shown(seed string) string {
	invisible := strings.ContainsFunc(seed, func(r rune) bool { return !strconv.IsPrint(r) || r == utf8.RuneError })
	if invisible || seed == "" || seed[0] == '"' || seed != strings.TrimSpace(seed) {
		return strconv.Quote(seed)
	}
	return seed
}
