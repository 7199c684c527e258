package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/tools/txtar"

	"github.com/proofleaf/proofleaf/internal/lifecycle"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/signature"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// TestLedger runs scripts that each start in the workspace of team.txtar, with a key for each person in $K.
func TestLedger(t *testing.T) { testscript.Run(t, teamScripts("testdata/ledger")) }

func teamScripts(dir string) testscript.Params {
	return testscript.Params{
		Dir: dir, UpdateScripts: *update, RequireExplicitExec: true, RequireUniqueNames: true,
		Setup: func(env *testscript.Env) error {
			env.Cd = filepath.Join(env.WorkDir, "ws")
			env.Setenv("K", filepath.Join(env.WorkDir, "keys"))
			env.Setenv("HOME", filepath.Join(env.WorkDir, ".home"))
			env.Setenv("PROOFLEAF_SALT", testSalt)
			env.Setenv("SOURCE_DATE_EPOCH", "1767225600") // 2026-01-01
			env.Setenv(workspace.ClockVariable, "1767225600")
			return unpackTeam(env.WorkDir, env.Setenv)
		},
		Cmds: scriptCommands(),
	}
}

var team = []string{"ada", "ben", "cy", "dee", "ops", "eve"}

// unpackTeam writes team.txtar into dir, with a new key in place of each KEY(name), and its public half in $NAME.
func unpackTeam(dir string, setenv func(name, value string)) error {
	archive, err := txtar.ParseFile("testdata/team.txtar")
	if err != nil {
		return err
	}
	var keys []string
	for _, name := range team {
		key, err := signature.Generate()
		if err != nil {
			return err
		}
		keys = append(keys, "KEY("+name+")", key.Public().String())
		archive.Files = append(archive.Files, txtar.File{Name: "keys/" + name, Data: key.PEM()})
		setenv(strings.ToUpper(name), key.Public().String())
	}
	for _, f := range archive.Files {
		name := filepath.Join(dir, f.Name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(strings.NewReplacer(keys...).Replace(string(f.Data))), 0o600)); err != nil {
			return err
		}
	}
	return nil
}

// day DATE sets the time to the start of a day.
func day(ts *testscript.TestScript, _ bool, args []string) {
	t, err := time.Parse(time.DateOnly, args[0])
	ts.Check(err)
	ts.Setenv("SOURCE_DATE_EPOCH", strconv.FormatInt(t.Unix(), 10))
	ts.Setenv(workspace.ClockVariable, ts.Getenv("SOURCE_DATE_EPOCH"))
}

// result PACKAGE SUITE [adversarial] [fail] [asserted] [finding] has ada record a result, valid for 90 days, on the files as they stand.
func result(ts *testscript.TestScript, _ bool, args []string) {
	key, err := signature.ParsePrivateKey([]byte(ts.ReadFile(filepath.Join(ts.Getenv("K"), "ada"))))
	ts.Check(err)
	w, err := workspace.Open(ts.MkAbs("."))
	ts.Check(err)
	epoch, err := strconv.ParseInt(ts.Getenv(workspace.ClockVariable), 10, 64)
	ts.Check(err)
	now := time.Unix(epoch, 0).UTC()
	e := &record.Evidence{Suite: args[1], SuiteKind: record.Functional, Verdict: record.Pass, Asserted: slices.Contains(args, "asserted"),
		ExpiresAt: now.AddDate(0, 0, 90), ModelBuild: "lumen-0601", Counts: record.Counts{Total: 4, Passed: 4}}
	if slices.Contains(args, "adversarial") {
		e.SuiteKind = record.Adversarial
	}
	if slices.Contains(args, "fail") {
		e.Verdict = record.Fail
	}
	if slices.Contains(args, "finding") {
		e.Findings = []record.Finding{{Summary: "It repeats its role when asked twice."}}
	}
	_, err = lifecycle.Run(w, lifecycle.Options{Command: "evaluate", Key: key}, func(s *lifecycle.Session) error {
		s.Now = now
		return s.Each(lifecycle.Selection{Names: args[:1]}, e, func(t lifecycle.Target) error {
			e.Revision = t.Source.Document.Digest()
			return s.Append(t, e)
		})
	})
	ts.Check(err)
}
