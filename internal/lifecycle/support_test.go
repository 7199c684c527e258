package lifecycle

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/signature"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// A team is a workspace in which ada proposes and administers, ben approves, and ops releases and operates.
type team struct {
	testing.TB
	dir  string
	keys map[string]signature.PrivateKey
}

func newTeam(tb testing.TB, settings ...string) *team {
	t := &team{tb, tb.TempDir(), map[string]signature.PrivateKey{}}
	for _, name := range []string{"ada", "ben", "ops", "eve"} {
		key, err := signature.Generate()
		t.check(err)
		t.keys[name] = key
	}
	t.write("proofleaf.salt", "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff\n")
	t.write("proofleaf.yaml", fmt.Sprintf(`principals:
  - {id: ada, keys: %s, rights: [propose, approve, administer]}
  - {id: ben, keys: %s, rights: [approve]}
  - {id: ops, keys: %s, rights: [publish, operate, dispose]}
`, t.keys["ada"].Public(), t.keys["ben"].Public(), t.keys["ops"].Public())+strings.Join(settings, "\n"))
	t.as("ada", func(s *Session) error { return s.Policy("") })
	return t
}

func (t *team) check(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t *team) write(name, content string) {
	t.check(os.MkdirAll(filepath.Dir(filepath.Join(t.dir, name)), 0o777))
	t.check(os.WriteFile(filepath.Join(t.dir, name), []byte(content), 0o666))
}

func (t *team) edit(skill, text string) {
	t.write(skill+"/SKILL.md", "---\nname: "+skill+"\ndescription: A skill.\n---\n"+text+"\n")
}

func (t *team) workspace() *workspace.Workspace {
	w, err := workspace.Open(t.dir)
	t.check(err)
	return w
}

func (t *team) as(name string, act func(*Session) error) *Session {
	t.Helper()
	s, err := Run(t.workspace(), Options{Command: "test", Key: t.keys[name]}, act)
	t.check(err)
	return s
}

var everything = Selection{All: true}

func propose(s *Session) error { return s.Propose(everything, "", Origin{}) }
func release(s *Session) error { return s.Release(everything) }

func approve(s *Session) error {
	_, err := s.Approve(everything, Decision{})
	return err
}

// force stores a record that follows a skill's history, signed by a key, and lets no guard see it. alter has the last word.
func (t *team) force(name, skill string, r record.Record, alter func(*record.Header)) {
	t.as(name, func(s *Session) error {
		target := s.Governance()
		if skill != "" {
			targets, err := s.Select(Selection{Names: []string{skill}})
			t.check(err)
			target = targets[0]
		}
		if s.draft(target.Chain, r); alter != nil {
			alter(r.Head())
		}
		t.check(record.Seal(r, s.Workspace.Salt, s.Key))
		return s.Store.Append(r)
	})
}

// newest returns the last record of a type that a command added.
func newest[R record.Record](s *Session) (found R) {
	for _, r := range s.Records {
		if r, ok := r.(R); ok {
			found = r
		}
	}
	return found
}
