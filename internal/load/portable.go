package load

import (
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// maxPath leaves 60 of the 260 characters that Windows allows for the folder of the checkout.
const maxPath = 200

// checkPortable warns of each path of a package that a checkout on Windows or macOS would lose or change.
func (l *loader) checkPortable() {
	seen, folded := map[string]bool{".": true}, map[string]string{}
	for _, file := range l.Paths {
		owner := l.entries[file].owner
		if owner == nil {
			continue
		}
		warn := func(name, why string) {
			if why != "" {
				owner.Findings.Add(finding.Unportable, finding.Top(name), why, "rename it, so that the package is the same on every system")
			}
		}
		if utf8.RuneCountInString(file) > maxPath {
			warn(file, fmt.Sprintf("this path has more than %d characters, and Windows allows 260 in all", maxPath))
		}
		for name := file; !seen[name]; name = path.Dir(name) {
			warn(name, disk.Unportable(path.Base(name)))
			key := path.Dir(name) + "/" + strings.ToLower(path.Base(name))
			if other, clash := folded[key]; clash {
				warn(name, fmt.Sprintf("on Windows and macOS this is the same name as %q", path.Base(other)))
			}
			seen[name], folded[key] = true, name
		}
	}
}
