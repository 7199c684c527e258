package disk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestReadArgumentStopsAtItsLimit(t *testing.T) {
	for kind, holding := range map[string]func(*testing.T, string) string{"file": fileOf, "pipe": pipeOf} {
		t.Run(kind, func(t *testing.T) {
			if got, err := ReadArgument(holding(t, "four"), 4); string(got) != "four" || err != nil {
				t.Errorf("at the limit: %q, %v", got, err)
			}
			if got, err := ReadArgument(holding(t, "fives"), 4); !errors.Is(err, ErrTooLarge) {
				t.Errorf("past the limit: %q, %v", got, err)
			}
		})
	}
}

func fileOf(t *testing.T, content string) string {
	name := filepath.Join(t.TempDir(), "file")
	if err := Create(name, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func pipeOf(t *testing.T, content string) string {
	if runtime.GOOS == "windows" {
		t.Skip("a pipe has no name under /dev/fd here")
	}
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = r.Close() })
	_, err = w.WriteString(content)
	if err = errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint("/dev/fd/", r.Fd())
}
