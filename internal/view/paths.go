package view

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/proofleaf/proofleaf/internal/blob"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
)

// Skills share one folder, because a folder apiece would cost more than their pages. Each agent has its own.

// Page returns the path of the package's page, which moves with its latest revision.
func (p *Package) Page() string {
	if p.Kind == Skill {
		return "skills/" + p.Slug + ".html"
	}
	return "agents/" + p.Slug + "/index.html"
}

// Part returns the path of another file about the package, such as "ledger.json".
func (p *Package) Part(name string) string {
	if p.Kind == Skill {
		return "skills/" + p.Slug + "--" + name
	}
	return "agents/" + p.Slug + "/" + name
}

// Page returns the path of the revision's page, which is permanent once it has a version.
func (r *Revision) Page() string {
	switch {
	case r.Version == "":
		return r.Package.Page()
	case r.Package.Kind == Skill:
		return r.Package.Part(r.Version + ".html")
	}
	return r.Part("index.html")
}

// Part returns the path of another file about the revision, such as "instructions.html".
func (r *Revision) Part(name string) string {
	switch {
	case r.Version == "":
		return r.Package.Part(name)
	case r.Package.Kind == Skill:
		return r.Package.Part(r.Version + "--" + name)
	}
	return r.Package.Part(r.Version + "/" + name)
}

// Disclosure returns the path of the revision's sealed document.
func (r *Revision) Disclosure() string { return r.Part("disclosure.json") }

// DocumentationDisclosure returns the path of its sealed prose, where that is not a record of the ledger.
func (r *Revision) DocumentationDisclosure() string { return r.Part("documentation.json") }

// Ledger returns the path of the package's sealed history.
func (p *Package) Ledger() string { return p.Part("ledger.json") }

// HistoryPage returns the path of the page that shows that history, which a package with records has.
func (p *Package) HistoryPage() string { return p.Part("history.html") }

// DigestPage returns the permanent path that leads to the revision with a digest.
func DigestPage(digest seal.Digest) string { return "digests/" + digest.Hex() + ".html" }

// Anchor returns the id of a field on its revision's page. No heading of a text starts as it does.
func Anchor(pointer string) string { return "_" + strings.ReplaceAll(pointer, "/", "-") }

// A File is an item of a revision's files, with the places where the site has it.
type File struct {
	Node
	Path string // within the package; empty if withheld
	Page string // the page that shows it, if it is Markdown
	Blob string // where its bytes are served, unless it is withheld or in passages
	Main bool   // it is a skill's SKILL.md, which the revision's own page shows
}

// Files returns the revision's bundled files in order, withheld ones too.
func (r *Revision) Files() ([]File, error) {
	items := r.Get("files").Items()
	files, slugs := make([]File, len(items)), Slugs{}
	for i, item := range items {
		files[i] = File{Node: item, Path: item.Get("path").Text()}
	}
	if i := mainFile(files); i >= 0 && r.Package.Kind == Skill {
		files[i].Main = true
	}
	for i := range files {
		if err := files[i].place(r, slugs); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func mainFile(files []File) int {
	if i := slices.IndexFunc(files, func(f File) bool { return f.Path == "SKILL.md" }); i >= 0 {
		return i
	}
	return slices.IndexFunc(files, func(f File) bool { return strings.EqualFold(f.Path, "SKILL.md") })
}

func (f *File) place(r *Revision, slugs Slugs) error {
	content := f.Get("content")
	isMarkdown := content.Shown()
	if b := content.Blob(); b != nil {
		var err error
		if f.Blob, err = BlobPath(b); err != nil {
			return err
		}
		isMarkdown = text.IsMarkdown(f.Path) && strings.HasSuffix(f.Blob, ".txt")
	}
	switch {
	case isMarkdown && f.Main:
		f.Page = r.Page()
	case isMarkdown:
		f.Page = r.Part("file-" + slugs.Take(strings.TrimSuffix(f.Path, path.Ext(f.Path))) + ".html")
	}
	return nil
}

// BlobPath returns where a blob is served. Neither ending lets a browser run it.
func BlobPath(b *blob.Blob) (string, error) {
	facts, err := b.Facts()
	if facts.IsText {
		return "blobs/" + b.Hash.String() + ".txt", err
	}
	return "blobs/" + b.Hash.String() + ".bin", err
}

// Slugs hands out names that are safe, and distinct, in a URL and on every file system.
type Slugs map[string]int

// Take returns an unused slug for a name.
func (taken Slugs) Take(name string) string {
	base := slug(name)
	for s := base; ; s = base + "-" + strconv.Itoa(taken[base]) {
		if taken[s] == 0 {
			taken[s] = 1
			return s
		}
		taken[base]++
	}
}

func slug(name string) string {
	folded := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))
	s := strings.Join(strings.FieldsFunc(folded, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }), "-")
	s = strings.TrimSuffix(s[:min(len(s), 64)], "-")
	switch strings.TrimRight(s, "0123456789") {
	case "con", "prn", "aux", "nul", "com", "lpt": // devices on Windows
		return s + "-1"
	}
	if s == "" {
		return "untitled"
	}
	return s
}
