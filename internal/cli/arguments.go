package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// checkValues refuses a flag whose value was left out. Values may start with a
// hyphen, as in --sort -score, so the parser would take the next flag for one.
func checkValues(app *kong.Application, arguments []string) error {
	flags := map[string]*kong.Flag{}
	_ = kong.Visit(app, func(node kong.Visitable, next kong.Next) error {
		if flag, ok := node.(*kong.Flag); ok {
			flags["--"+flag.Name] = flag
			if flag.Tag.Negatable != "" {
				flags["--no-"+flag.Name] = flag
			}
		}
		return next(nil)
	})
	for i := 0; i < len(arguments) && arguments[i] != "--"; i++ {
		flag := flags[arguments[i]]
		if flag == nil || flag.IsBool() {
			continue
		}
		i++
		if i == len(arguments) {
			return fmt.Errorf("--%s needs a value", flag.Name)
		}
		name, _, _ := strings.Cut(arguments[i], "=")
		isPath := slices.Contains([]string{"FILE", "DIR", "PATH"}, flag.PlaceHolder)
		if flags[name] != nil || isPath && (name == "-h" || strings.HasPrefix(name, "--")) {
			return fmt.Errorf("--%s needs a value, but the flag %.60s follows; if that is the value, write --%[1]s=%.60[2]s", flag.Name, arguments[i])
		}
	}
	return nil
}
