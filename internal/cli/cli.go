// Package cli is what the three commands share: flags, exit statuses, signals,
// progress and safe text for terminals.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"

	"github.com/gridproof/gridproof/internal/verifier"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// Status is a command's exit status. As an error, it ends the command without a message.
type Status int

// The exit statuses.
const (
	OK          Status = 0
	ClaimFailed Status = 1 // not unique, a mismatch or a damaged row
	BadInput    Status = 2 // also bad usage and I/O errors
	Unfinished  Status = 3 // something stayed undecided
)

func (s Status) Error() string { return "exit status " + strconv.Itoa(int(s)) }

// Raise takes in another outcome: the lowest status above 0 wins.
func (s *Status) Raise(other Status) {
	if *s == OK || other != OK && other < *s {
		*s = other
	}
}

// With returns the outcome of a command that had reached this status when it
// ended with err, which may be nil. It prints err and returns a Status, or nil.
func (s Status) With(err error) error {
	var last Status
	switch {
	case err == nil || errors.As(err, &last):
	case errors.Is(err, context.Canceled) || errors.Is(err, errInterrupted):
		last = Unfinished
		Notice("interrupted")
	default:
		last = BadInput
		if isDamage(err) {
			last = ClaimFailed
		}
		Failure(err)
	}
	s.Raise(last)
	if s == OK {
		return nil
	}
	return s
}

func isDamage(err error) bool {
	_, damaged := errors.AsType[*store.DamageError](err)
	return damaged || store.IsCorrupt(err)
}

// Notice writes one message to standard error. A command may replace it.
var Notice = func(format string, args ...any) {
	fmt.Fprintln(os.Stderr, Printable(fmt.Sprintf(format, args...)))
}

// Failure reports the error that ends a command. A command may replace it.
var Failure = func(err error) { Notice("error: %v", err) }

// Main parses the command line into a kong grammar, calls the Run method of the
// chosen command, and exits. Run may take a context, which ends on an interrupt.
func Main(name, description string, grammar any) {
	verifier.ServeIfChild()
	ctx := interruptible()
	parser := kong.Must(grammar, kong.Name(name), kong.Description(description),
		kong.Vars{"version": "gridproof " + name + " " + Version(), "types": joined(puzzle.Types())},
		kong.WithHyphenPrefixedParameters(true), kong.ConfigureHelp(kong.HelpOptions{NoExpandSubcommands: true}),
		kong.BindFor(ctx))
	err := parseAndRun(ctx, parser)
	status, _ := errors.AsType[Status](OK.With(err))
	os.Exit(int(status))
}

func parseAndRun(ctx context.Context, parser *kong.Kong) error {
	var command *kong.Context
	err := checkValues(parser.Model, os.Args[1:])
	if err == nil {
		command, err = parser.Parse(os.Args[1:])
	}
	if err != nil {
		return fmt.Errorf("%w (see %s --help)", err, parser.Model.Name)
	}
	if err := readExclusions(ctx, command); err != nil {
		return err
	}
	return command.Run()
}

// release is the version of the source. A release build may set it.
var release = "0.1.0"

// Version is the release, with the commit if the build recorded it.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s+%.12s", release, setting.Value)
			}
		}
	}
	return release
}

// Printable escapes whatever in a line of text could steer a terminal.
func Printable(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return safe.String()
}

// ShellQuote returns a word as a POSIX shell needs it.
func ShellQuote(word string) string {
	needsQuotes := func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./,:=+", r)
	}
	if word != "" && !strings.ContainsFunc(word, needsQuotes) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// Plural gives a count with its noun, such as "1 puzzle" or "2 puzzles".
func Plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return strconv.Itoa(count) + " " + noun
}

func joined[T ~string](names []T) string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = string(name)
	}
	return strings.Join(texts, ", ")
}
