package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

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
		Cmds: scriptCommands(),
	})
}

// scriptCommands returns the commands that every script has.
func scriptCommands() map[string]func(*testscript.TestScript, bool, []string) {
	return map[string]func(*testscript.TestScript, bool, []string){
		"exits": exits, "holds": holds, "sametree": sameTree, "copytree": copyTree, "write": write, "replace": replace,
		"day": day, "result": result, "capture": capture, "glob": glob,
	}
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

// capture VARIABLE PATTERN keeps the pattern's first group in the last output.
func capture(ts *testscript.TestScript, _ bool, args []string) {
	m := regexp.MustCompile(args[1]).FindStringSubmatch(ts.ReadFile("stdout"))
	if m == nil {
		ts.Fatalf("the output does not match %s", args[1])
	}
	ts.Setenv(args[0], m[1])
}

// [!] glob VARIABLE PATTERN keeps the last file that matches, or wants there to be none.
func glob(ts *testscript.TestScript, negated bool, args []string) {
	names, err := filepath.Glob(ts.MkAbs(args[1]))
	if ts.Check(err); (len(names) == 0) != negated {
		ts.Fatalf("%s matches %q", args[1], names)
	}
	if !negated {
		ts.Setenv(args[0], names[len(names)-1])
	}
}
