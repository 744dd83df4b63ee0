// Package webpage writes puzzles as one HTML page that needs no network.
//
// Each puzzle is written as it arrives and then forgotten, so a page of any
// length takes constant memory. All pictures come from package draw; the script
// only uncovers them, and without it the page still shows and prints the puzzles.
package webpage

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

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
	//go:embed page.js
	script string

	templates = template.Must(template.New("page").Parse(markup))
)

// Page is a page in the making.
type Page struct {
	w          io.Writer
	count      int
	introduced map[puzzle.Type]bool
}

// Begin writes the top of a page. It writes in small pieces, so w should be buffered.
func Begin(w io.Writer, title string) (*Page, error) {
	head := struct {
		Title  string
		Style  template.CSS
		Script template.JS
	}{cmp.Or(title, "Pencil Puzzles"), template.CSS(style), template.JS(script)}
	if err := templates.ExecuteTemplate(w, "begin", head); err != nil {
		return nil, err
	}
	return &Page{w: w, introduced: map[puzzle.Type]bool{}}, nil
}

// cardView is what the template shows of a card.
type cardView struct {
	draw.Card
	Number        int
	Name, URL     string
	ShownSeed     string
	Board, Answer picture
	Data          cardData
}

// cardData is what the script knows of a card. The seed is here as well as in
// the text because HTML would alter a carriage return or a NUL.
type cardData struct {
	Seed  string `json:"seed"`
	Hints []hint `json:"hints"`
}

// Add writes a puzzle, after its type's rules if it is the first of that type.
// The steps become its hints. A card whose solution breaks the rules, or whose
// steps leave the board, is refused before any of it is written.
func (p *Page) Add(card draw.Card, steps []explain.Step) error {
	view, err := viewOf(card, steps)
	if err != nil {
		return fmt.Errorf("the %v with seed %.40q: %w", card.Puzzle, card.Seed, err)
	}
	if err := p.introduce(card.Puzzle.Type); err != nil {
		return err
	}
	p.count++
	view.Number = p.count
	return templates.ExecuteTemplate(p.w, "card", view)
}

// End closes the page. It does not close the writer.
func (p *Page) End() error { return templates.ExecuteTemplate(p.w, "end", p.count) }

func (p *Page) introduce(t puzzle.Type) (err error) {
	if p.introduced[t] {
		return nil
	}
	p.introduced[t] = true
	rules := struct {
		draw.Guide
		Bare, Solved picture
	}{Guide: draw.GuideTo(t)}
	if rules.Bare, rules.Solved, err = pictures(rules.Example, rules.Answer); err != nil {
		return err
	}
	return templates.ExecuteTemplate(p.w, "rules", rules)
}

func viewOf(card draw.Card, steps []explain.Step) (view cardView, err error) {
	if err := card.Puzzle.Check(card.Solution); err != nil {
		return view, err
	}
	view = cardView{
		Card:      card,
		Name:      draw.GuideTo(card.Puzzle.Type).Name,
		URL:       puzzlink.Format(card.Puzzle),
		ShownSeed: shown(card.Seed),
		Data:      cardData{Seed: card.Seed},
	}
	if view.Board, view.Answer, err = pictures(card.Puzzle, card.Solution); err != nil {
		return view, err
	}
	view.Data.Hints, err = hintsOf(card, steps)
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
