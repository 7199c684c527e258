package verify

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"
)

// zipped returns the intact root of the vectors in a folder of a zip, followed by empty entries.
func zipped(t *testing.T, folder string, more ...zip.FileHeader) []byte {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for name, f := range readVectors(t).root(nil) {
		must(must(w.Create(folder + name)).Write(f.Data))
	}
	for _, h := range more {
		must(w.CreateRaw(&h))
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func readPack(content []byte) (fs.FS, error) {
	return ReadPack(bytes.NewReader(content), int64(len(content)))
}

func TestPackAsOtherProgramsZipIt(t *testing.T) {
	for _, folder := range []string{"", "auditor/"} {
		if r := Ordinary.Site(must(readPack(zipped(t, folder, zip.FileHeader{Name: folder + "blobs/"})))); !r.OK() {
			t.Errorf("in %q: %v", folder, r.Integrity.Problems)
		}
	}
}

func TestRefusedPacks(t *testing.T) {
	with := func(h ...zip.FileHeader) []byte { return zipped(t, "", h...) }
	named := func(name string) []byte { return with(zip.FileHeader{Name: name}) }
	link, many := zip.FileHeader{Name: "link"}, make([]zip.FileHeader, maxPackEntries)
	link.SetMode(fs.ModeSymlink | 0o777)
	for i := range many {
		many[i].Name = fmt.Sprint(i)
	}
	for want, packs := range map[string][][]byte{
		"could lead elsewhere": {named("../a"), named("/a"), named("a/../../b"), named(`..\a`), named("C:a"), named("a//b"), named("a\x00"), named("a/.. /b"), named("index.html.")},
		"is there twice":       {named("manifest.json"), named("MANIFEST.json"), named("manifest.json/a"), named("blobs")},
		"is a link":            {with(link)},
		"has a password":       {with(zip.FileHeader{Name: "a", Flags: 1})},
		"has a second name":    {with(zip.FileHeader{Name: "a", Extra: []byte{0x75, 0x70, 0, 0}})},
		"32 folders":           {named(strings.Repeat("a/", 40) + "b")},
		"would unpack to more": {with(zip.FileHeader{Name: "a", UncompressedSize64: 1 << 30}), with(zip.FileHeader{Name: "a", UncompressedSize64: 1<<64 - 1})},
		"lists more than":      {with(many...)},
		"as the directory says": {
			bytes.Replace(named("xx/a"), []byte("xx/a"), []byte("../a"), 1),                  // only its own header escapes
			with(zip.FileHeader{Name: "a", CompressedSize64: 31}, zip.FileHeader{Name: "b"}), // a overlaps b
		},
		"does not list":   {bytes.Repeat(named("a"), 2), append(named("a"), 0)},
		"not a whole zip": {nil, named("a")[:900]},
		"is encrypted":    {[]byte("age-encryption.org/v1\n"), []byte("-----BEGIN AGE ENCRYPTED FILE-----\n")},
	} {
		for i, content := range packs {
			if _, err := readPack(content); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s, case %d: got %v", want, i, err)
			}
		}
	}
}

func TestEntryLargerThanItSays(t *testing.T) {
	content := zipped(t, "")
	size := bytes.LastIndex(content, []byte("manifest.json")) - 46 + 24 // in the directory
	copy(content[size:], []byte{1, 0, 0, 0})
	wantProblem(t, Ordinary.Site(must(readPack(content))), "cannot be read")
}
