package encode

import (
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// dataModel is all the code of package puzzle that an encoder may call. None of it
// states a rule: a slip in a shared rule would fool the checker and the proof alike.
var dataModel = []string{
	"Clue.ArrowCount", "Clue.Number", "Clue.Runs", "Puzzle.Lattice", "Puzzle.Touched", "Puzzle.Validate",
	"Size.Area", "Size.Cell", "Size.Contains", "Size.Index",
}

func TestEncodersCallOnlyTheDataModel(t *testing.T) {
	called := map[string]bool{}
	for _, object := range usedNames(t) {
		function, isFunction := object.(*types.Func)
		if !isFunction || function.Pkg() == nil || function.Pkg().Name() != "puzzle" {
			continue
		}
		called[strings.NewReplacer(function.Pkg().Path()+".", "", "(", "", ")", "", "*", "").Replace(function.FullName())] = true
	}
	if !called["Puzzle.Validate"] {
		t.Errorf("the search for calls found only %v", called)
	}
	for name := range called {
		if !slices.Contains(dataModel, name) {
			t.Errorf("an encoder calls %s: state the rule again here, or list it if it is plain data", name)
		}
	}
}

// usedNames resolves every name in the package's source, tests apart.
func usedNames(t *testing.T) map[*ast.Ident]types.Object {
	t.Helper()
	source, err := build.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	positions := token.NewFileSet()
	files := make([]*ast.File, len(source.GoFiles))
	for i, name := range source.GoFiles {
		files[i], err = parser.ParseFile(positions, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
	}
	compiled := func(path string) (io.ReadCloser, error) {
		name, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(name)))
	}
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	config := types.Config{Importer: importer.ForCompiler(positions, "gc", compiled)}
	if _, err := config.Check("encode", positions, files, info); err != nil {
		t.Fatal(err)
	}
	return info.Uses
}
