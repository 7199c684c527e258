package build

import (
	"bytes"
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"github.com/proofleaf/proofleaf/internal/access"
	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/pack"
	"github.com/proofleaf/proofleaf/internal/publish"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/sheet"
	"github.com/proofleaf/proofleaf/internal/verify"
	"github.com/proofleaf/proofleaf/internal/view"
)

// An Order asks for a pack.
type Order struct {
	Publisher
	Audience  audience.Audience
	File      string
	Package   string // the path of the only one, or "" for all
	Recipient string
	EncryptTo []pack.Recipient
	Reveal    []string // pointers, each after its document's digest unless it is into a newest revision
}

// A Packed says what a pack holds.
type Packed struct {
	Result
	access.Pack
}

// Pack writes a pack. It gets its name only when it is whole, is logged, and record has succeeded.
func (s *Survey) Pack(o Order, record func(Packed) error) (packed Packed, err error) {
	if err := s.checkPlace(o.File); err != nil {
		return packed, err
	}
	site, tally, narrowed, err := s.viewFor(o)
	if err != nil {
		return packed, err
	}
	result, content, err := narrowed.archive(o, site, tally)
	if err != nil {
		return packed, err
	}
	packed = Packed{result, access.Pack{Recipient: o.Recipient, Path: o.Package}}
	for _, r := range o.EncryptTo {
		packed.EncryptedTo = append(packed.EncryptedTo, r.Text)
	}
	for _, r := range site.Pack.Revealed {
		packed.Revealed = append(packed.Revealed, r.String())
	}
	o.Pack = &packed.Pack
	return packed, publish.File(o.File, content, func() error {
		if err := s.logAccess(o.Publisher, []Result{result}); err != nil {
			return err
		}
		return record(packed)
	})
}

// checkPlace keeps a pack out of the packages, where the next build would publish it as one of their files.
func (s *Survey) checkPlace(file string) error {
	folder, err := filepath.Abs(filepath.Dir(file))
	if err != nil {
		return err
	}
	within, err := s.Workspace.PathOf(disk.Existing(folder))
	for _, p := range s.Tree.Packages {
		if err == nil && filepath.IsLocal(within) && p.Path == p.Dir() && (within == p.Path || p.Encloses(within)) {
			return fmt.Errorf("%s lies within the package %s, whose readers would get it with the next build; write it outside", file, path.Clean(s.Workspace.Path(p.Path)))
		}
	}
	return pack.CheckPlace(file)
}

// viewFor returns the site that an order asks for, and a copy of the survey that gives just that.
func (s *Survey) viewFor(o Order) (site *view.Site, tally disclose.Tally, narrowed *Survey, err error) {
	narrowed = new(*s)
	if o.Package != "" {
		narrowed.catalogue, narrowed.general, narrowed.partial = s.catalogue.Only(s.packageAt(o.Package)), nil, true
	}
	if site, tally, err = narrowed.site(o.Audience); err != nil {
		return nil, tally, nil, err
	}
	if o.Package != "" && tally.Shown == 0 {
		return nil, tally, nil, &Unseen{Result{Audience: o.Audience, Tally: tally}}
	}
	revealed, err := findWithheld(site, o.Reveal)
	if err == nil && revealed != nil {
		narrowed.catalogue = narrowed.catalogue.Revealing(revealed)
		if site, tally, err = narrowed.site(o.Audience); err == nil {
			err = checkOpen(site, revealed)
		}
	}
	if err != nil {
		return nil, tally, nil, err
	}
	site.Pack = &view.Pack{Recipient: o.Recipient, Purpose: o.Purpose, Partial: o.Package != "", Revealed: revealed}
	return site, tally, narrowed, narrowed.checkPackEchoes(site, o.Audience)
}

// packageAt goes by the ledger too, since a package that was moved stays in its old place until it is released again.
func (s *Survey) packageAt(dir string) *disclose.Package {
	for _, match := range []func(*disclose.Package) bool{
		func(p *disclose.Package) bool { return s.history.chains[p] != nil && s.history.chains[p].Path == dir },
		func(p *disclose.Package) bool { return p.Path == dir },
	} {
		if i := slices.IndexFunc(s.history.packages, match); i >= 0 {
			return s.history.packages[i]
		}
	}
	return new(disclose.Package)
}

// An Unseen is the error for a pack of one package, of which its audience sees nothing.
type Unseen struct{ Result }

func (u *Unseen) Error() string { return "the " + u.Audience.Name + " site holds nothing to pack" }

func (s *Survey) archive(o Order, site *view.Site, tally disclose.Tally) (result Result, content []byte, err error) {
	theme, err := s.theme()
	if err != nil {
		return result, nil, err
	}
	root := &memory{files: map[string][]byte{}}
	if err := sheet.Write(site, theme, root); err != nil {
		return result, nil, err
	}
	if result, err = s.fill(root, site, tally, o.Audience, theme, o.Key); err != nil {
		return result, nil, err
	}
	var archive bytes.Buffer
	if err := pack.Zip(&archive, root.files, site.AsOf); err != nil {
		return result, nil, err
	}
	if _, err := verify.ReadPack(bytes.NewReader(archive.Bytes()), int64(archive.Len())); err != nil {
		return result, nil, fmt.Errorf("its recipient would be told that the pack %w; pack one --package at a time", err)
	}
	if content = archive.Bytes(); o.EncryptTo != nil {
		content, err = pack.Encrypt(content, o.EncryptTo)
	}
	return result, content, err
}

// Policy returns the digest of the policy in force.
func (s *Survey) Policy() seal.Digest { return s.history.policyDigest }
