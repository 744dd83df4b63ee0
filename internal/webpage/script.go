package webpage

import (
	"embed"
	"html/template"
	"regexp"
	"strings"
)

//go:embed script/*.js
var modules embed.FS

var (
	importLine    = regexp.MustCompile(`(?m)^import \{.*\} from "\./(.*)";\r?\n`)
	exportKeyword = regexp.MustCompile(`(?m)^export `)
)

// joinedScript gives the page's modules as one, each after those that it imports.
// A page that is one file has nothing to import from, so the modules come to share
// one scope, and their top-level names must all differ.
func joinedScript() (template.JS, error) {
	var out strings.Builder
	joined := map[string]bool{}
	var join func(name string) error
	join = func(name string) error {
		if joined[name] {
			return nil
		}
		joined[name] = true
		source, err := modules.ReadFile("script/" + name)
		if err != nil {
			return err
		}
		for _, match := range importLine.FindAllSubmatch(source, -1) {
			if err := join(string(match[1])); err != nil {
				return err
			}
		}
		out.Write(exportKeyword.ReplaceAll(importLine.ReplaceAll(source, nil), nil))
		return nil
	}
	err := join("main.js")
	return template.JS(out.String()), err
}
