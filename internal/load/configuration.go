package load

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// readConfiguration reads a manifest and the files that it names.
func (l *loader) readConfiguration(p *Package) {
	source, ok := l.input(p, l.entries[p.Main])
	if !ok {
		return
	}
	manifest, found := data.Parse(p.Main, source)
	if p.Findings.Join(found); manifest == nil {
		return
	}
	p.Findings.Join(p.Schema.Adapt(manifest))
	if p.Value = manifest; !manifest.Is(data.Map) {
		return
	}
	agent := l.readSource(p)
	l.readInputs(p)
	l.readBlocks(p, manifest)
	l.readProse(p)
	l.listFiles(p)
	if agent != nil {
		l.attachPartials(p, agent)
	}
}

// readBlocks gives each instruction block that names a file that file's text, in overlays and variants too.
func (l *loader) readBlocks(p *Package, v *data.Value) {
	for _, block := range v.Get("instructions").Elements() {
		switch file := block.Get("file"); {
		case !block.Is(data.Map) || file != nil && !file.Scalar(): // validation reports these
		case (file == nil) == (block.Get("text") == nil):
			p.Findings.Add(finding.Schema, block.At, "an instruction block needs either text or a file", "give it one of the two")
		case file != nil:
			l.readBlock(p, block, file)
		}
	}
	for _, item := range slices.Concat(v.Get("overlays").Elements(), v.Get("variants").Elements()) {
		l.readBlocks(p, item.Get("set"))
	}
}

func (l *loader) readBlock(p *Package, block, file *data.Value) {
	if e := l.resolve(p, file); e != nil {
		if content, ok := l.input(p, e); ok {
			p.Findings.Join(carriedPolicy(e.path, content, "set visibility on its block, or "+byRule))
			block.Set("text", data.NewString(string(content), finding.Top(e.path)))
		}
	}
}

// listFiles replaces the manifest's list of files, which only sets visibilities, with all of them.
func (l *loader) listFiles(p *Package) {
	files := l.bundle(p)
	for _, listed := range p.Value.Get("files").Elements() {
		name := path.Clean(strings.ReplaceAll(listed.Get("path").String(), `\`, "/"))
		i, bundled := slices.BinarySearchFunc(files.Items, name, func(f *data.Value, name string) int { return strings.Compare(f.Get("path").Text, name) })
		switch {
		case !bundled:
			p.Findings.Add(finding.Policy, listed.At, fmt.Sprintf("%q is not a bundled file of this package", name),
				"write its path relative to the manifest; for an instruction file, set visibility on its block")
		case files.Items[i].Get("visibility") != nil:
			p.Findings.Add(finding.Policy, listed.At, fmt.Sprintf("%q is listed twice", name), "keep one of the two")
		default:
			files.Items[i].Set("visibility", listed.Get("visibility"))
		}
	}
	p.Value.Set("files", files)
}
