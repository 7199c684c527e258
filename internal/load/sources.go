package load

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/proofleaf/proofleaf/internal/agentfile"
	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// The lowest audiences of the lists whose items can be hidden for another file's sake. Hiding must never widen them.
const (
	handoffReaders = audience.Deployer
	serverReaders  = audience.Auditor
)

// readSource merges the agent file that a manifest names into it. Path rules on that file are applied at disclosure.
func (l *loader) readSource(p *Package) *agentfile.File {
	e := l.resolveInput(p, p.Value.Get("source"))
	if e == nil {
		return nil
	}
	file := l.importAgent(p, e)
	if file == nil {
		return nil
	}
	narrow(p.Value, "visibility", file.Value.Take("visibility"), audience.Rungs)
	narrow(p.Value, "confidentiality", file.Value.Take("confidentiality"), audience.Classes)
	p.Findings.Join(agentfile.Merge(p.Value, file.Value, ""))
	return file
}

// readInputs merges a manifest's MCP configuration files and its Agent Card into it.
func (l *loader) readInputs(p *Package) {
	for _, name := range p.Value.Get("mcp").Elements() {
		if part := l.readInput(p, name, agentfile.Servers); part != nil {
			p.Findings.Join(agentfile.Merge(p.Value, part, name.Text))
			l.hideServers(p, part)
		}
	}
	name := p.Value.Get("card", "file")
	if part := l.readInput(p, name, agentfile.Card); part != nil {
		visibility, readers := l.ruled(part.At.File, p)
		if visibility = max(visibility, readers); visibility > rungOf(p.Value.Get("visibility")) {
			p.Findings.Add(finding.Policy, name.At, "a path rule hides this card, but its fields would be shown with the package",
				"set visibility: "+visibility.String()+" here, or take the file out of the rule")
		}
		p.Findings.Join(agentfile.Merge(p.Value, part, name.Text))
	}
}

func (l *loader) hideServers(p *Package, part *data.Value) {
	rung, _ := l.ruled(part.At.File, p)
	for _, server := range p.Value.Get("servers").Elements() {
		if slices.ContainsFunc(part.Get("servers").Elements(), func(v *data.Value) bool { return v.Get("name").Text == server.Get("name").String() }) {
			hide(server, rung, serverReaders)
		}
	}
}

func (l *loader) readInput(p *Package, name *data.Value, read func(*data.Value) (*data.Value, finding.List)) *data.Value {
	e := l.resolveInput(p, name)
	if e == nil {
		return nil
	}
	source, ok := l.input(p, e)
	if !ok {
		return nil
	}
	settings, found := data.Parse(e.path, source)
	if p.Findings.Join(found); settings == nil {
		return nil
	}
	p.Findings.Join(strayPolicy(settings))
	part, found := read(settings)
	p.Findings.Join(found)
	return part
}

// strayPolicy reports policy keys in a file that has no policy of its own.
func strayPolicy(settings *data.Value) (found finding.List) {
	settings.Walk(func(v *data.Value) {
		for _, m := range v.Members {
			if m.Key == visibilityKey || m.Key == confidentialityKey || m.Key == "metadata" && m.Value.Get("internal").String() == "true" {
				found.Add(finding.Policy, m.At, "a policy key has no effect in this file", "set visibility in the manifest, on the package or on an item of servers")
			}
		}
	})
	return found
}

// resolveInput returns the file that a field names.
func (l *loader) resolveInput(p *Package, name *data.Value) *entry {
	if !name.Scalar() {
		return nil // absent, or validation reports it
	}
	e := l.resolve(p, name)
	if e != nil {
		l.checkWithheld(p, e.path, name.At)
	}
	return e
}

// checkWithheld reports a file that is merged into a package, if an audience loses it by a pattern that the package escapes.
func (l *loader) checkWithheld(p *Package, file string, at finding.Position) {
	for _, a := range l.workspace.Policy.Audiences {
		withholds := func(name string) bool {
			return slices.ContainsFunc(a.Withhold.Packages, func(pattern string) bool { return audience.Covers(pattern, name) })
		}
		if withholds(file) && !withholds(p.Main) {
			p.Findings.Add(finding.Policy, at, fmt.Sprintf("%q is withheld from the audience %s, but this package is not", file, a.Name),
				"add "+p.Path+" to the packages withheld from that audience")
		}
	}
}

// ruled returns the strictest that path rules say of a file, and do not also say of the package that reads it.
func (l *loader) ruled(name string, p *Package) (visibility, readers audience.Rung) {
	for _, rule := range l.workspace.Policy.Rules {
		if !audience.Covers(rule.Path, name) || audience.Covers(rule.Path, p.Main) {
			continue
		}
		if rule.Visibility != nil {
			visibility = max(visibility, *rule.Visibility)
		}
		if rule.Confidentiality != "" {
			readers = max(readers, rule.Confidentiality.Readers())
		}
	}
	return visibility, readers
}

// narrow sets a policy key, unless it is as strict already. The scale runs from open to strict.
func narrow(v *data.Value, key string, setting *data.Value, scale []string) {
	own := v.Get(key)
	if i := slices.Index(scale, own.String()); own == nil || i >= 0 && i < slices.Index(scale, setting.String()) {
		v.Set(key, setting)
	}
}

// hide keeps a value from audiences below a rung, if that is above those who read it anyway.
func hide(v *data.Value, rung, readers audience.Rung) {
	if rung > readers {
		narrow(v, "visibility", data.NewString(rung.String(), v.At), audience.Rungs)
	}
}

func rungOf(visibility *data.Value) audience.Rung {
	rung, _ := audience.ParseRung(cmp.Or(visibility.String(), audience.Public.String())) // an unknown one is the strictest
	return rung
}
