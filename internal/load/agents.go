package load

import (
	"bytes"
	"path"
	"path/filepath"
	"slices"

	"github.com/proofleaf/proofleaf/internal/agentfile"
	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// discoverAgents makes a package of each agent file that no skill holds and no manifest names.
func (l *loader) discoverAgents() {
	var candidates, agents []string
	for _, name := range l.Paths {
		if owner := l.ownerOf(name); (owner == nil || !owner.IsSkill()) && !isMain(path.Base(name)) {
			candidates = append(candidates, name)
		}
	}
	spoken := l.spokenFor(candidates)
	doubts := map[string]agentfile.Verdict{}
	for _, name := range candidates {
		verdict := agentfile.Recognise(l.inContext(name), func() []byte { return l.peek(l.entries[name]) })
		if verdict.Is || spoken[name] {
			agents = append(agents, name)
		} else if verdict.Why != "" {
			doubts[name] = verdict
		}
	}
	for _, name := range l.withSubAgents(agents, candidates) {
		if e := l.entries[name]; !spoken[name] && (e.mode.IsRegular() || !spoken[l.target(e)]) {
			l.claim(&Package{Path: name, Main: name, Schema: schema.Get("configuration"), read: (*loader).readAgent})
		}
	}
	folders := map[string]bool{}
	for _, name := range agents {
		folders[path.Dir(name)] = true
	}
	for name, verdict := range doubts {
		if !verdict.AmongAgents || folders[path.Dir(name)] && l.ownerOf(name) == nil {
			l.Findings.Add(finding.Unclaimed, finding.Top(name), "this file is not read as an agent: "+verdict.Why, verdict.Fix)
		}
	}
	l.Findings = l.Findings.Sorted()
}

// inContext puts the workspace's folder before a path if that is itself a folder of agents.
func (l *loader) inContext(name string) string {
	if filepath.Base(l.real) == "agents" {
		return "agents/" + name
	}
	return name
}

// spokenFor returns the files that manifests name. A manifest with a misspelt key or a syntax error still speaks for
// its source, which would otherwise be published without the manifest's policy.
func (l *loader) spokenFor(candidates []string) map[string]bool {
	spoken := map[string]bool{}
	for _, p := range l.Packages {
		if p.IsSkill() {
			continue
		}
		source := l.peek(l.entries[p.Main])
		manifest, _ := data.Parse(p.Main, source) // its faults are reported when it is read in earnest
		if manifest == nil {
			for _, name := range candidates {
				spoken[name] = spoken[name] || bytes.Contains(source, []byte(path.Base(name)))
			}
		}
		manifest.Take("extends")
		manifest.Take("handoffs")
		manifest.Walk(func(v *data.Value) {
			if e := l.entries[agentfile.Resolve(p.Main, v.String())]; e != nil {
				spoken[e.path], spoken[l.target(e)] = true, true
			}
		})
	}
	return spoken
}

// withSubAgents adds the files that ADK agents lead to, which need not look like agents by themselves.
func (l *loader) withSubAgents(agents, candidates []string) []string {
	for i := 0; i < len(agents); i++ {
		if agentfile.RuntimeOf(agents[i]) != agentfile.ADK {
			continue
		}
		file, _ := agentfile.Import(agents[i], l.peek(l.entries[agents[i]]), l.reader(agents[i], nil)) // likewise
		if file == nil {
			continue
		}
		for _, sub := range file.SubAgents {
			if _, free := slices.BinarySearch(candidates, sub.Path); free && !slices.Contains(agents, sub.Path) {
				agents = append(agents, sub.Path)
			}
		}
	}
	return agents
}

// reader lets an agent file see the files that it may depend on. No text is taken out from under another package's
// policy; of a sub-agent only the name is taken.
func (l *loader) reader(from string, p *Package) agentfile.Reader {
	return func(name string) ([]byte, bool) {
		e := l.entries[name]
		if e == nil {
			return nil, false
		}
		if owner := l.ownerOf(path.Dir(name)); owner != nil && owner != p && owner != l.ownerOf(path.Dir(from)) && (owner.IsSkill() || agentfile.IsPartial(name)) {
			return nil, false
		}
		content, found := l.readText(e)
		return content, !found.Failed()
	}
}

// readAgent reads an agent file that is a package by itself.
func (l *loader) readAgent(p *Package) {
	if file := l.importAgent(p, l.entries[p.Main]); file != nil {
		p.Value = file.Value
		l.attachPartials(p, file)
	}
}

// importAgent reads an agent file on a package's behalf, with the policy that the file sets.
func (l *loader) importAgent(p *Package, e *entry) *agentfile.File {
	source, ok := l.input(p, e)
	if !ok {
		return nil
	}
	file, found := agentfile.Import(e.path, source, l.reader(e.path, p))
	if p.Findings.Join(found); file == nil {
		return nil
	}
	p.Findings.Join(readPolicy(withoutArguments(file.Settings), file.Value))
	p.Findings.Join(unreadPolicy(e.path, file.Preamble))
	for _, sub := range file.SubAgents {
		policy := data.NewMap(sub.Item.At)
		if sub.Settings.Is(data.Map) {
			readPolicy(sub.Settings, policy) // its faults are its own
		}
		ruled, _ := l.ruled(sub.Path, p)
		hide(sub.Item, max(rungOf(policy.Get("visibility")), ruled), handoffReaders)
	}
	return file
}

// withoutArguments moves a template's arguments a level down, where one may be called visibility without being policy.
func withoutArguments(settings *data.Value) *data.Value {
	settings = settings.Clone()
	for _, key := range []string{"inputs", "outputs", "sample"} {
		if arguments := settings.Get(key); arguments != nil {
			wrapper := data.NewMap(arguments.At)
			wrapper.Set(key, arguments)
			settings.Set(key, wrapper)
		}
	}
	return settings
}

// attachPartials bundles the templates that a prompt includes, so that its digest covers them.
func (l *loader) attachPartials(p *Package, file *agentfile.File) {
	for _, partial := range file.Partials {
		if p.Value.Get("files") == nil {
			p.Value.Set("files", data.NewList(p.Value.At))
		}
		if item := l.partialItem(p, partial); item != nil {
			l.checkWithheld(p, partial.Path, finding.Top(p.Main))
			visibility, readers := l.ruled(partial.Path, p)
			hide(item, max(partial.Rung, visibility, readers), audience.Public)
			sortFiles(p.Value.Get("files"))
		}
	}
}

func (l *loader) partialItem(p *Package, partial agentfile.Partial) *data.Value {
	files := p.Value.Get("files")
	if i := slices.IndexFunc(files.Items, func(item *data.Value) bool { return item.At.File == partial.Path }); i >= 0 {
		return files.Items[i]
	}
	if _, taken := p.contents[partial.Name]; taken {
		p.Findings.Add(finding.PathClash, finding.Top(partial.Path), "the package "+p.Path+" includes this partial, and bundles another file of its name", "rename one of the two")
		return nil
	}
	content, ok := l.input(p, l.entries[partial.Path])
	if !ok {
		return nil
	}
	p.Findings.Join(unreadPolicy(partial.Path, content))
	item := p.attach(partial.Name, File{partial.Path, content})
	files.Items = append(files.Items, item)
	return item
}

// group gives each package the plugin that it belongs to.
func (l *loader) group() {
	var collections agentfile.Collections
	for _, name := range l.Paths {
		if !agentfile.IsPluginManifest(name) {
			continue
		}
		manifest, found := data.Parse(name, l.peek(l.entries[name]))
		if manifest == nil {
			l.Findings.Add(finding.Unclaimed, found[0].Position, "this plugin manifest does not group the catalogue: "+found[0].Message, found[0].Fix)
			continue
		}
		l.entries[name].used = true
		collections.Add(name, manifest)
	}
	for _, p := range l.Packages {
		p.Collection = collections.Of(p.Path)
	}
}
