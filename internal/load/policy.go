package load

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lazy"
	"github.com/proofleaf/proofleaf/internal/text"
)

const (
	visibilityKey      = "proofleaf-visibility"
	confidentialityKey = "proofleaf-confidentiality"
	policyFix          = "put " + visibilityKey + ", " + confidentialityKey + " or internal: true on a line of its own, indented under metadata:"
)

// readPolicy sets visibility and confidentiality on a package from the metadata of its frontmatter.
// Whatever looks like policy and would have no effect is an error.
func readPolicy(front, into *data.Value) (found finding.List) {
	metadata := front.Get("metadata")
	into.Set("visibility", choice(metadata.Get(visibilityKey), audience.Rungs, &found))
	into.Set("confidentiality", choice(metadata.Get(confidentialityKey), audience.Classes, &found))
	if internal := metadata.Get("internal"); internal != nil {
		if hidden, ok := internal.Truth(); !ok {
			found.Add(finding.Policy, internal.At, "metadata.internal is neither true nor false", "write true to show the package to its owner only")
		} else if hidden {
			into.Set("visibility", data.NewString(audience.Owner.String(), internal.At))
		}
	}
	misplaced(front, metadata, 0, &found)
	return found
}

func choice(v *data.Value, known []string, found *finding.List) *data.Value {
	if v == nil {
		return nil
	}
	chosen := strings.ToLower(strings.TrimSpace(v.String()))
	if !slices.Contains(known, chosen) {
		found.Add(finding.Policy, v.At, fmt.Sprintf("%q is not a value that this key takes", v.String()), finding.Suggest(chosen, known))
	}
	return data.NewString(chosen, v.At)
}

func misplaced(v, metadata *data.Value, depth int, found *finding.List) {
	if v.Is(data.String) && strings.Contains(v.Text, ":") && policyText().MatchString(v.Text) {
		found.Add(finding.Policy, v.At, "a policy key is part of this value, where it has no effect", policyFix)
	}
	for _, item := range v.Items {
		misplaced(item, metadata, depth, found)
	}
	for _, m := range v.Members {
		inEffect := v == metadata && slices.Contains([]string{visibilityKey, confidentialityKey, "internal"}, m.Key)
		if !inEffect && looksLikePolicy(m, depth) {
			found.Add(finding.Policy, m.At, fmt.Sprintf("%q looks like a policy key, but has no effect here", m.Key), policyFix)
		}
		misplaced(m.Value, metadata, depth+1, found)
	}
}

func looksLikePolicy(m data.Member, depth int) bool {
	switch key := strings.TrimPrefix(strings.ToLower(m.Key), "metadata."); {
	case strings.HasPrefix(key, "proofleaf"), len(key) > 16 && finding.Nearest(key, []string{visibilityKey, confidentialityKey}) != "":
		return true
	case depth > 1:
		return false
	case key == "internal":
		hidden, _ := m.Value.Truth()
		return hidden
	default: // other tools use these two keys, and "public" restricts nothing
		return (key == "visibility" || key == "confidentiality") && !strings.EqualFold(m.Value.String(), "public")
	}
}

var policyText = lazy.Regexp(`(?im)proofleaf[-_](visibility|confidentiality)\s*:|^\s*internal\s*:\s*true\s*$`)

// carriedPolicy reports policy keys in the frontmatter of a file that is no package, but a part of one.
// Such frontmatter may be any tool's, so only our own keys count, and faults in it do not.
func carriedPolicy(file string, content []byte, fix string) (found finding.List) {
	from, to, _, _ := text.SplitFrontmatter(content)
	if head := bytes.ToLower(content[from:to]); !bytes.Contains(head, []byte("proofleaf")) && !bytes.Contains(head, []byte("internal")) {
		return nil
	}
	report := func(at finding.Position) {
		found.Add(finding.Policy, at, "a policy key has no effect in a file that is only part of a package", "remove the key, and "+fix)
	}
	front, _, _ := data.ParseFrontmatter(finding.Top(file), content)
	if at := policyText().FindIndex(content[from:to]); front == nil && at != nil {
		report(finding.Top(file).After(content[:from+at[0]]))
	}
	for _, m := range slices.Concat(front.Entries(), front.Get("metadata").Entries()) {
		if looksLikePolicy(m, 0) && !strings.EqualFold(m.Key, "visibility") && !strings.EqualFold(m.Key, "confidentiality") {
			report(m.At)
		}
	}
	return found
}

const byRule = "restrict the file by a rule on its path in proofleaf.yaml"

// unreadPolicy reports policy in a file whose frontmatter was not found, as when a comment stands above it.
func unreadPolicy(file string, source []byte) (found finding.List) {
	if at := policyText().FindIndex(source); at != nil {
		start := at[1] - len(bytes.TrimLeft(source[at[0]:at[1]], " \t\n"))
		found.Add(finding.Policy, finding.Top(file).After(source[:start]), "this policy key is not in frontmatter, so it has no effect", "start the file with a --- line, and close the frontmatter with another")
	}
	return found
}

var hidingText = lazy.Regexp(`(?i)visibility["']?\s*:\s*["']?(\w+)|internal["']?\s*:\s*["']?(true)`)

// SeemsHidden reports whether a package's main file tries to restrict its visibility in a way that could not be read.
func (p *Package) SeemsHidden() bool {
	if len(p.Files) == 0 || p.Value.Get("visibility") != nil || p.Value != nil && !p.Findings.Has(finding.Policy) {
		return false
	}
	return slices.ContainsFunc(hidingText().FindAllSubmatch(p.Files[0].Content, -1), func(m [][]byte) bool { return !bytes.EqualFold(m[1], []byte("public")) })
}
