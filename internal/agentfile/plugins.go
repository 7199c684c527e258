package agentfile

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
)

// Collections says which plugin each package belongs to.
type Collections struct {
	listed  map[string]string // packages that a manifest names, or their folders
	folders map[string]string // the plugins' own folders
}

// IsPluginManifest reports whether a file is where Claude Code, Copilot, Codex or Cursor keep a plugin's or a marketplace's manifest.
func IsPluginManifest(file string) bool {
	name := path.Base(file)
	return (name == "plugin.json" || name == "marketplace.json") && pluginRoot(file) != ""
}

func pluginRoot(manifest string) string {
	dir := path.Dir(manifest)
	switch {
	case slices.Contains([]string{".claude-plugin", ".codex-plugin", ".cursor-plugin"}, path.Base(dir)):
		return path.Dir(dir)
	case strings.HasSuffix("/"+dir, "/.github/plugin"):
		return path.Dir(path.Dir(dir))
	}
	return ""
}

// Add reads the parsed manifest of a plugin or a marketplace. Plugins kept in other repositories are passed over.
func (c *Collections) Add(file string, manifest *data.Value) {
	root := pluginRoot(file)
	if path.Base(file) == "plugin.json" {
		c.plugin(root, cmp.Or(manifest.Get("name").String(), path.Base(root)), manifest, true)
		return
	}
	for _, entry := range manifest.Get("plugins").Elements() {
		source, base := entry.Get("source").String(), manifest.Get("metadata", "pluginRoot").String()
		if strings.HasPrefix(path.Clean(source)+"/", path.Clean(base)+"/") {
			base = ""
		}
		// Several entries may share one folder, each with the part of it that it lists.
		if source != "" {
			c.plugin(path.Join(root, base, source), entry.Get("name").String(), entry, entry.Get("skills") == nil && entry.Get("agents") == nil)
		}
	}
}

func (c *Collections) plugin(dir, name string, manifest *data.Value, whole bool) {
	if c.listed == nil {
		c.listed, c.folders = map[string]string{}, map[string]string{}
	}
	if whole {
		c.folders[dir] = cmp.Or(c.folders[dir], name)
	}
	for _, key := range []string{"skills", "agents"} {
		manifest.Get(key).Walk(func(v *data.Value) {
			if member := path.Join(dir, v.String()); v.Scalar() {
				c.listed[member] = cmp.Or(c.listed[member], name)
			}
		})
	}
}

// Of returns the name of the nearest plugin that holds a package, or "".
func (c *Collections) Of(name string) string {
	for ; ; name = path.Dir(name) {
		if plugin := cmp.Or(c.listed[name], c.folders[name]); plugin != "" || name == path.Dir(name) {
			return plugin
		}
	}
}
