package build

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/card"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/discovery"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/view"
)

// checkDiscovery reports the cards and skills that authors mean to offer, and that clients will not get.
func (s *Survey) checkDiscovery() error {
	if err := s.checkCards(); err != nil {
		return err
	}
	return s.checkSkillIndex()
}

// markDisabled tells discovery what an incident took out of service, since the public has no bindings to read it from.
func (h *history) markDisabled() {
	var held []*document.Document
	for _, p := range h.packages {
		for _, r := range p.Revisions {
			held = append(held, r.Document)
		}
	}
	recalls := h.store.Recalls(h.ledger, held...)
	for p, c := range h.chains {
		disabled := c.Disabled(&h.ledger.Policy().Rules)
		for _, r := range p.Revisions {
			r.Disabled = disabled(r.Document.Digest()) || recalls.Of(r.Document.Digest()) != nil
		}
	}
}

func isSkill(p *disclose.Package) bool { return p.Revisions[0].Document.Schema.Name == "skill" }

func declaresCard(r *disclose.Revision) bool { return r.Document.Root.Get("card") != nil }

// A cardCheck reads each card as each audience would get it, drafts too, so that a fault is known before a release fixes it in place.
type cardCheck struct {
	origins
	reported map[cardFault]bool
	drafts   map[*disclose.Package]bool // whose working tree is published only by a release, which gives it a version
}

type cardFault struct {
	in *disclose.Package
	card.Problem
}

func (s *Survey) checkCards() error {
	c := cardCheck{reported: map[cardFault]bool{}, drafts: map[*disclose.Package]bool{}}
	var agents []*disclose.Package
	wanted := s.Workspace.Settings.Primary != ""
	for _, p := range s.history.packages {
		if len(p.Revisions) > 0 && !isSkill(p) {
			agents, c.drafts[p] = append(agents, withDraftsShown(p)), p.Revisions[0].OwnerOnly
			wanted = wanted || slices.ContainsFunc(p.Revisions, declaresCard)
		}
	}
	if !wanted {
		return nil
	}
	c.origins = s.origins()
	catalogue := disclose.New(s.history.policy, agents)
	for _, a := range s.history.policy.All() {
		site, _, err := catalogue.View(view.Site{Preview: s.Workspace.Preview}, a, s.Workspace.Settings.Primary)
		if err != nil {
			return err
		}
		if c.site(site); site.IsPublic() {
			s.checkPrimary(site.Primary)
		}
	}
	return nil
}

// withDraftsShown copies a package's revisions, as they would stand if all were published.
func withDraftsShown(p *disclose.Package) *disclose.Package {
	shown := &disclose.Package{Path: p.Path}
	for _, r := range p.Revisions {
		published := *r
		published.OwnerOnly, published.Documentation = false, nil
		shown.Revisions = append(shown.Revisions, &published)
	}
	return shown
}

func (c cardCheck) site(site *view.Site) {
	for _, p := range site.Packages {
		for _, r := range slices.Compact([]*view.Revision{p.Latest(), discovery.Current(site, p)}) {
			if r == nil || !card.Declared(r) {
				continue
			}
			_, problems := card.Read(r)
			for _, o := range c.origins[r.Digest()] {
				c.report(o, r, site.Audience, problems)
			}
		}
	}
}

// report names each problem once, for the lowest audience that meets it.
func (c cardCheck) report(o origin, r *view.Revision, audience string, problems []card.Problem) {
	for _, problem := range problems {
		fault := cardFault{o.Package, problem}
		if c.reported[fault] || problem.Pointer == card.VersionPointer && c.drafts[o.Package] {
			continue
		}
		c.reported[fault] = true
		subject, whose, fix := "the agent", "", problem.Fix
		if o.value == nil {
			subject, fix = "release "+r.Version, "release a revision with a valid card"
		}
		if problem.Withheld {
			whose = " on the " + audience + " site"
		}
		o.Findings.Add(finding.Card, o.position(problem.Pointer, 0), fmt.Sprintf("%s gets no card%s: %s", subject, whose, problem.Message), fix)
	}
}

// checkPrimary is given the primary agent as the public sees it, if it does. An invalid card has findings of its own.
func (s *Survey) checkPrimary(public *view.Package) {
	primary := s.Workspace.Source.Get("primary")
	i := slices.IndexFunc(s.history.packages, func(p *disclose.Package) bool {
		return len(p.Revisions) > 0 && !isSkill(p) && p.Revisions[0].Document.Name() == primary.String()
	})
	if i < 0 || public != nil && card.Declared(public.Latest()) {
		return
	}
	why, fix := "is withheld from the public", "give the agent and its card the visibility public, or remove primary"
	if !declaresCard(s.history.packages[i].Revisions[0]) {
		why, fix = "has no card", "add card to its configuration, with an endpoint, media types and skills; or remove primary"
	}
	s.history.packages[i].Findings.Add(finding.PrimaryCard, primary.At,
		fmt.Sprintf("the primary agent %q %s, so nothing is served at /%s", primary.Text, why, discovery.CardPath), fix)
}

// checkSkillIndex looks at the widest site short of the owner's, whose skills include those of every other.
func (s *Survey) checkSkillIndex() error {
	if !s.mayShareSkills() {
		return nil
	}
	site, _, err := s.View(s.history.policy.All()[audience.Owner-1])
	if err != nil {
		return err
	}
	skills, err := discovery.Skills(site)
	skills = slices.DeleteFunc(skills, func(skill *discovery.Skill) bool { return skill.Obstacle == "" })
	if err != nil || len(skills) == 0 {
		return err
	}
	all := s.origins()
	for _, skill := range skills {
		pointer, why, fix := obstacle(skill, skills, all)
		for _, o := range all[skill.Revision.Digest()] {
			o.Findings.Add(finding.SkillIndex, o.position(pointer, 0), "the skill is left out of the skills index: "+why, fix)
		}
	}
	return nil
}

// mayShareSkills reports whether any setting could let someone other than the owner read a skill.
func (s *Survey) mayShareSkills() bool {
	shares := func(c audience.Class) bool { return c.Readers() < audience.Owner }
	policy := s.history.policy
	return shares(policy.Confidentiality) || slices.ContainsFunc(policy.Rules, func(r audience.Rule) bool { return shares(r.Confidentiality) }) ||
		slices.ContainsFunc(s.history.packages, func(p *disclose.Package) bool {
			return slices.ContainsFunc(p.Revisions, func(r *disclose.Revision) bool {
				return isSkill(p) && shares(audience.Class(r.Document.Root.Get("confidentiality").Text()))
			})
		})
}

func obstacle(skill *discovery.Skill, barred []*discovery.Skill, all origins) (pointer, why, fix string) {
	switch skill.Obstacle {
	case discovery.InvalidName:
		return "/name", fmt.Sprintf("installers refuse the name %q", skill.Name), "use at most 64 of a-z, 0-9 and single hyphens, like pdf-tools"
	case discovery.Clash:
		return "/name", fmt.Sprintf("the name %q is also that of %s", skill.Name, namesakes(skill, barred, all)), "rename one of them; a site that holds only one still offers it"
	case discovery.NoDescription:
		return "/description", "it has no description", "add description: to the frontmatter"
	case discovery.TooLarge:
		return "", "installers unpack at most 1,000 files and 50 MiB", "move large files out of the skill, or split it"
	case discovery.UnsafePath:
		return "", "installers refuse a path with a backslash or a drive letter", "rename the file"
	}
	return "", "installers cannot read its frontmatter", "start SKILL.md with a --- line, then valid YAML that gives name and description as text; quote a value that holds a colon"
}

func namesakes(skill *discovery.Skill, barred []*discovery.Skill, all origins) string {
	const most = 3
	var paths []string
	for _, other := range barred {
		if digest := other.Revision.Digest(); other.Name == skill.Name && digest != skill.Revision.Digest() && !slices.Contains(paths, all[digest][0].Path) {
			if paths = append(paths, all[digest][0].Path); len(paths) > most {
				return strings.Join(paths[:most], ", ") + " and more"
			}
		}
	}
	return strings.Join(paths, ", ")
}
