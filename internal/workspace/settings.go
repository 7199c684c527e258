package workspace

import (
	"cmp"
	"os"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// Settings is what proofleaf.yaml says, apart from the audience policy.
type Settings struct {
	Title       string   `json:"title"`
	Description string   `json:"description"`
	BaseURL     string   `json:"base_url"`
	Language    string   `json:"language"`
	Primary     string   `json:"primary"`
	Publish     string   `json:"publish"`
	Ignore      []string `json:"ignore"`
	Waivers     []Waiver `json:"waivers"`
}

// PublishesWorkingTree reports whether audiences get the files as they stand, with no release.
func (w *Workspace) PublishesWorkingTree() bool {
	return w.Preview || w.Settings.Publish == "working-tree"
}

func (w *Workspace) readSettings(name string) error {
	raw, err := readRegular(w.Path(name))
	if err != nil {
		return err
	}
	source, found := data.Parse(name, raw)
	if source != nil {
		s := schema.Get("workspace")
		found.Join(s.Adapt(source))
		found.Join(s.Validate(source))
	}
	if found.Failed() {
		return w.Locate(found).Err()
	}
	w.Source = source
	if err := cmp.Or(source.Decode(&w.Settings), w.decodePolicy()); err != nil {
		return err
	}
	found.Join(w.checkPolicy())
	found.Join(w.checkWaivers())
	return w.Locate(found).Err()
}

func (w *Workspace) decodePolicy() error {
	for _, term := range w.Source.Get("terms").Elements() {
		term.Set("visibility", cmp.Or(term.Get("visibility"), data.NewString(audience.Owner.String(), finding.Position{})))
	}
	w.Policy = audience.Policy{Visibility: audience.Auditor, Confidentiality: "confidential"}
	return cmp.Or(w.Source.Decode(&w.Policy), w.Source.Get("defaults").Decode(&w.Policy))
}

// readRegular reads a file of the workspace's own, which may not be a link, a pipe or a device.
func readRegular(name string) ([]byte, error) {
	info, err := os.Lstat(name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > 16<<20 {
		return nil, &irregular{name}
	}
	return os.ReadFile(name)
}

type irregular struct{ name string }

func (e *irregular) Error() string {
	return e.name + " must be an ordinary file of at most 16 MiB, not a link, a pipe or a folder"
}
