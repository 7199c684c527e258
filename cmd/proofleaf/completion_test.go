package main

import (
	"strings"
	"testing"
)

func TestBashCompletes(t *testing.T) {
	requirePrograms(t, "bash")
	const script = `eval "$(proofleaf completion bash)"; COMP_WORDS=(proofleaf "$@"); COMP_CWORD=$#; _proofleaf; echo "${COMPREPLY[*]}"`
	for typed, want := range map[string]string{
		"ser":                      "serve",
		"help ser":                 "serve",
		"build dir --skip":         "--skip-invalid",
		"build --audience a":       "auditor all",
		"serve --audience a":       "auditor",
		"build --audience = pu":    "public",
		"check --strict --form":    "--format",
		"check --confidentiality ": "public internal confidential",
		"completion z":             "zsh",
		"build --out s":            "", // bash then offers files
		"verify ":                  "",
	} {
		if got := newFolder(t).run("bash", append([]string{"--norc", "-c", script, "bash"}, strings.Split(typed, " ")...)...); got != want+"\n" {
			t.Errorf("%q completes to %q, want %q", typed, got, want)
		}
	}
}

func TestOtherShellsComplete(t *testing.T) {
	for shell, c := range map[string]struct{ script, want string }{
		"fish": {`proofleaf completion fish | source; complete -C 'proofleaf ser'; complete -C 'proofleaf build --audience au'`, "auditor"},
		"zsh":  {`autoload compinit; compinit -u -D; eval "$(proofleaf completion zsh)"; echo $_comps[proofleaf]`, "_proofleaf"},
	} {
		t.Run(shell, func(t *testing.T) {
			requirePrograms(t, shell)
			f := newFolder(t)
			f.wantIn(f.run("env", "HOME="+f.dir, shell, "-c", c.script), c.want)
		})
	}
}
