package lifecycle

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/ledger/store"
	"github.com/proofleaf/proofleaf/internal/parallel"
	"github.com/proofleaf/proofleaf/internal/record"
)

// A loss is content that a disposal removed on one branch, while another came to need it. Git merges the two cleanly.
type loss struct {
	chain    *ledger.Chain
	proposal *record.Proposal
	hold     *claim // nil where the revision is retained
	files    []string
}

// losses returns what is missing of the revisions that are retained or held.
func (r *Reader) losses() (all []loss, err error) {
	chains := r.Ledger.Packages()
	if !slices.ContainsFunc(chains, func(c *ledger.Chain) bool { return len(c.Dispositions) > 0 }) {
		return nil, nil
	}
	claims, err := r.claims()
	for _, c := range chains {
		for _, p := range c.Proposals() {
			d := c.Now().Disposition(p.Revision)
			if d == nil {
				all = append(all, loss{chain: c, proposal: p})
			} else if i := slices.IndexFunc(claims, func(h claim) bool { return h.needs(c, p) && r.overlooked(h, d) }); i >= 0 {
				all = append(all, loss{chain: c, proposal: p, hold: &claims[i]})
			}
		}
	}
	parallel.Each(len(all), func(i int) {
		for _, digest := range objects(all[i].proposal) {
			all[i].files = append(all[i].files, r.Store.Missing(digest)...)
		}
	})
	return slices.DeleteFunc(all, func(l loss) bool { return len(l.files) == 0 }), err
}

// overlooked reports whether a hold was placed without knowledge of a disposal. Between two chains only time can tell.
func (r *Reader) overlooked(h claim, d *record.Disposition) bool {
	if h.Package == d.Package {
		return !r.Ledger.Follows(h.Hold, d)
	}
	return h.paths != nil && !r.Ledger.Moment(h.Hold).After(r.Ledger.Moment(d))
}

// mend puts back the lost files that the working tree holds. Each has its hash for a name, so it can be nothing else.
func (s *Session) mend() error {
	losses, err := s.losses()
	if len(losses) == 0 || s.DryRun {
		return err
	}
	sources := s.Store.Sources(s.documents())
	for _, l := range losses {
		for _, file := range l.files {
			if keep := sources[file]; keep != nil {
				if err := keep(); err != nil {
					return err
				}
				delete(sources, file)
				s.Notes = append(s.Notes, "Restored "+file+" from the working tree")
			}
		}
	}
	return err
}

// restorations returns the step that undoes each loss, by the id of its chain.
func (r *Reader) restorations() (map[string][]Step, error) {
	losses, err := r.losses()
	if len(losses) == 0 {
		return nil, err
	}
	steps, sources := map[string][]Step{}, r.Store.Sources(r.documents())
	for _, l := range losses {
		revision := record.Short(l.proposal.Revision)
		because := fmt.Sprintf("the ledger's copy of %s lacks %s, as after a merge with a disposal", revision, finding.Plural(len(l.files), "file"))
		if l.hold != nil {
			because = fmt.Sprintf("conflict: %s was disposed of on one branch, and the legal hold %s from another covers it; once restored, its content stays while the hold does", revision, l.hold.Reference)
		}
		step := r.step("proofleaf propose --changed", &record.Proposal{}, because)
		if i := slices.IndexFunc(l.files, func(file string) bool { return sources[file] == nil }); i >= 0 {
			step = &Step{r.fromGit(l.files[i]), []string{}, because}
		}
		if !slices.ContainsFunc(steps[l.chain.ID], func(s Step) bool { return s.Because == because }) {
			steps[l.chain.ID] = append(steps[l.chain.ID], *step)
		}
	}
	return steps, err
}

// fromGit words the command that brings back the objects as they were before a file was deleted.
func (r *Reader) fromGit(file string) string {
	place := func(name string) string { return ledger.Quote(filepath.ToSlash(r.Workspace.Path(name))) }
	return fmt.Sprintf(`git checkout "$(git log -1 --full-history --diff-filter=D --format=%%H -- %s)^" -- %s`, place(file), place(store.Folder+"/objects"))
}
