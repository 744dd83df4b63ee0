package lines

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
)

func TestALineComesAsSoonAsItEnds(t *testing.T) {
	for _, text := range []string{"first\r", "first\n"} {
		more := strings.NewReader("second\n")
		l, ok := NewReader(io.MultiReader(strings.NewReader(text), more)).Next()
		if !ok || l.Text != "first" || int64(more.Len()) != more.Size() {
			t.Errorf("%q: %+v, with %d bytes left", text, l, more.Len())
		}
	}
}

func TestAnErrorComesLastWithItsLine(t *testing.T) {
	broken := errors.New("broken")
	var got []any
	for l, err := range All(io.MultiReader(strings.NewReader("\ufeffone\r\n\ntwo\r"), iotest.ErrReader(broken))) {
		got = append(got, l.Number, l.Text, err)
	}
	if want := []any{1, "one", nil, 2, "", nil, 3, "two", nil, 4, "", broken}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
