package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite golden files")

// testSalt makes digests the same in every run.
const testSalt = "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff"

// TestMain puts this binary on PATH as proofleaf, so that every test here drives the real main.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"proofleaf": main})
}

func TestScripts(t *testing.T) {
	example, err := filepath.Abs("../../content")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", UpdateScripts: *update, RequireExplicitExec: true, RequireUniqueNames: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("EXAMPLE", example)
			env.Setenv("HOME", filepath.Join(env.WorkDir, ".home"))
			env.Setenv("PROOFLEAF_SALT", testSalt)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "holds": holds, "sametree": sameTree, "copytree": copyTree, "write": write, "replace": replace,
		},
	})
}

// exits CODE COMMAND… runs a command, and wants that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if exit, ok := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...)); ok {
		code = exit.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d, want %s", code, args[0])
	}
}

// [!] holds DIR TEXT… wants each text in some file or path under DIR, or in none.
func holds(ts *testscript.TestScript, negated bool, args []string) {
	files, err := readTree(ts.MkAbs(args[0]))
	ts.Check(err)
	for _, text := range args[1:] {
		where := ""
		for name, content := range files {
			if strings.Contains(name+"\x00"+content, text) {
				where = name
			}
		}
		if (where == "") != negated {
			ts.Fatalf("%s: %q is in %q", args[0], text, where)
		}
	}
}

// sametree A B wants two folders to hold the same bytes.
func sameTree(ts *testscript.TestScript, _ bool, args []string) {
	a, err := readTree(ts.MkAbs(args[0]))
	ts.Check(err)
	b, err := readTree(ts.MkAbs(args[1]))
	ts.Check(err)
	ts.Check(difference(a, b))
}

// copytree FROM TO copies a folder.
func copyTree(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.CopyFS(ts.MkAbs(args[1]), os.DirFS(ts.MkAbs(args[0]))))
}

// write FILE TEXT… joins texts with Go's escapes, for bytes and secrets that a script may not hold.
func write(ts *testscript.TestScript, _ bool, args []string) {
	content, err := strconv.Unquote(`"` + strings.ReplaceAll(strings.Join(args[1:], ""), `"`, `\"`) + `"`)
	ts.Check(err)
	ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(args[0])), 0o777))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(content), 0o666))
}

// replace FILE OLD NEW edits the first match in a file.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	content := ts.ReadFile(args[0])
	if !strings.Contains(content, args[1]) {
		ts.Fatalf("%s does not hold %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(content, args[1], args[2], 1)), 0o666))
}

// readTree returns the content of each file under dir, by slash-separated path.
func readTree(dir string) (map[string]string, error) {
	files, fsys := map[string]string{}, os.DirFS(dir)
	return files, fs.WalkDir(fsys, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		content, err := fs.ReadFile(fsys, name)
		files[name] = string(content)
		return err
	})
}

// difference describes the first way in which two trees differ.
func difference(a, b map[string]string) error {
	for name, ours := range a {
		theirs, ok := b[name]
		if !ok {
			return fmt.Errorf("%s is in the first only", name)
		}
		if ours != theirs {
			i := 0
			for i < min(len(ours), len(theirs)) && ours[i] == theirs[i] {
				i++
			}
			from := max(0, i-150)
			return fmt.Errorf("%s differs:\n%s\n%s", name, ours[from:min(len(ours), i+150)], theirs[from:min(len(theirs), i+150)])
		}
	}
	if len(a) != len(b) {
		return fmt.Errorf("the first has %d files and the second %d", len(a), len(b))
	}
	return nil
}
