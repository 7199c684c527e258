package view

import (
	"hash/crc32"
	"slices"

	"github.com/proofleaf/proofleaf/internal/seal"
)

// WriteHashed is like out.Write, and spares an Output that keeps hashes from working this one out again.
func WriteHashed(out Output, path string, content []byte, hash seal.Hash) error {
	if hashed, ok := out.(interface {
		WriteHashed(string, []byte, seal.Hash) error
	}); ok {
		return hashed.WriteHashed(path, content, hash)
	}
	return out.Write(path, content)
}

// A Task writes some files from a part of a site, and may return bytes for its caller.
type Task func(part *Site, out Output) ([]byte, error)

// A Reuser is an Output that can keep what an earlier build wrote, in place of running a Task again.
type Reuser interface {
	// Reuse knows a task by its name, and by all that part holds.
	Reuse(name string, part *Site, task Task) ([]byte, error)
}

// Run runs a task on some of the site's packages. Skills with no history owe nothing to other packages, so a task on those
// is given a Site of them alone, and may be reused. Its name must then hold whatever else decides its files.
func (s *Site) Run(name string, packages []*Package, out Output, task Task) ([]byte, error) {
	if slices.ContainsFunc(packages, func(p *Package) bool { return !p.StandsAlone() }) {
		return task(s, out)
	}
	part := *s
	part.Packages, part.Primary, part.Findings, part.Governance, part.Regimes, part.Answers = packages, nil, nil, nil, nil, nil
	if reuser, ok := out.(Reuser); ok {
		return reuser.Reuse(name, &part, task)
	}
	return task(&part, out)
}

// StandsAlone reports whether the package is a skill with no history.
func (p *Package) StandsAlone() bool {
	return p.Kind == Skill && len(p.Records) == 0 && p.Revisions[len(p.Revisions)-1].Version == ""
}

// Groups cuts the packages into groups for Run: about 16 that stand alone, or any other by itself.
// Names decide the cuts, so that adding a skill changes one group.
func (s *Site) Groups() (groups [][]*Package) {
	from := 0
	for i, p := range s.Packages {
		if i+1 == len(s.Packages) || !p.StandsAlone() || !s.Packages[i+1].StandsAlone() || crc32.ChecksumIEEE([]byte(p.Slug))%16 == 0 {
			groups, from = append(groups, s.Packages[from:i+1]), i+1
		}
	}
	return groups
}
