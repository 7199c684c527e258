package governance

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lazy"
)

// BootstrapFile is where an agent that opens a package starts.
const BootstrapFile = "AGENTS.md"

var bootstrapFields = []string{"Name", "Type", "Specification URL", "Storage type URL", "Interface URL", "Processes URL"}

// A Guide is one AGENTS.md.
type Guide struct {
	Path    string
	Content []byte
}

type entry struct {
	value string
	at    finding.Position
}

// Bootstrap checks the AGENTS.md files at and above a package, nearest first.
func Bootstrap(manifest string, guides []Guide) (found finding.List) {
	var missing []string
	for _, field := range bootstrapFields {
		switch e := nearest(guides, field); {
		case e == nil:
			missing = append(missing, field)
		case strings.HasSuffix(field, "URL") && !address().MatchString(e.value):
			found.Add(finding.Bootstrap, e.at, fmt.Sprintf("the %s is not a URL", field), "write a URL, a relative path or a Markdown link")
		}
	}
	switch fix := fmt.Sprintf("a line for each, such as %q", "Processes URL: https://example.com/releases"); {
	case len(guides) == 0:
		found.Add(finding.Bootstrap, finding.Top(manifest), "no "+BootstrapFile+" is in this package or above it, to give "+strings.Join(missing, ", "), "write one at the top of the workspace, with "+fix)
	case missing != nil:
		found.Add(finding.Bootstrap, finding.Top(guides[0].Path), "neither this file nor one above it gives "+strings.Join(missing, ", "), "add "+fix)
	}
	return found
}

var (
	// A field stands as "Name: value", in a list, a table or frontmatter, or as a heading with its value below.
	fieldLine = lazy.Regexp("^[\\s>#|*_`+-]*([A-Za-z][A-Za-z_ -]*?)[\\s*_`]*(?:[:|][*_`]*(.*)|$)")
	address   = lazy.Regexp(`^(\[.*\]\(\S+\)|<?[a-zA-Z][a-zA-Z0-9+.-]*:\S+|\S*[/#]\S*|\S+\.\w+)(\s|\.?$)`)
)

func nearest(guides []Guide, field string) *entry {
	for _, guide := range guides {
		if e := guide.find(field); e != nil {
			return e
		}
	}
	return nil
}

func (g Guide) find(field string) *entry {
	at, heading := finding.Top(g.Path), false
	for line := range bytes.Lines(g.Content) {
		text := strings.TrimSpace(string(line))
		if heading && text != "" && text[0] != '#' {
			return &entry{trim(text), at}
		}
		heading = heading && text == ""
		if m := fieldLine().FindStringSubmatch(text); m != nil && strings.EqualFold(strings.NewReplacer("_", " ", "-", " ").Replace(m[1]), field) {
			if trim(m[2]) != "" {
				return &entry{trim(m[2]), at}
			}
			heading = text[0] == '#'
		}
		at.Line++
	}
	return nil
}

func trim(value string) string { return strings.Trim(value, " \t|`\"'") }
