package puzzlink

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
)

// splitQuery returns the slug, width, height and whatever follows them.
func splitQuery(text string) ([]string, error) {
	query, err := url.PathUnescape(strings.TrimSpace(text))
	if err != nil {
		return nil, fmt.Errorf("bad percent-escape in the URL: %w", err)
	}
	if _, after, found := strings.Cut(query, "?"); found {
		query = after
	}
	// Sites that share links add fragments and tracking parameters.
	if end := strings.IndexAny(query, "#&"); end >= 0 {
		query = query[:end]
	}
	fields := strings.Split(strings.TrimRight(strings.ToLower(query), "/"), "/")
	if len(fields) < 3 {
		return nil, errors.New("not a puzz.link URL: expected TYPE/WIDTH/HEIGHT/CLUES")
	}
	return fields, nil
}
