package main

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"filippo.io/age"
	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"

	"github.com/proofleaf/proofleaf/internal/browser"
)

// TestPack runs scripts in the workspace of team.txtar, with an age recipient in $AGE.
func TestPack(t *testing.T) {
	identity, err := age.GenerateHybridIdentity()
	if err != nil {
		t.Fatal(err)
	}
	params := teamScripts("testdata/pack")
	setup := params.Setup
	params.Setup = func(env *testscript.Env) error {
		env.Setenv("AGE", identity.Recipient().String())
		env.Setenv("AGE_SECRET", identity.String())
		return setup(env)
	}
	params.Cmds["unpack"] = func(ts *testscript.TestScript, _ bool, args []string) { // unpack ZIP DIR
		writeTree(t, ts.MkAbs(args[1]), readPack(t, ts.MkAbs(args[0])))
	}
	params.Cmds["decrypt"] = func(ts *testscript.TestScript, _ bool, args []string) { // decrypt FROM TO
		r, err := age.Decrypt(strings.NewReader(ts.ReadFile(args[0])), identity)
		ts.Check(err)
		content, err := io.ReadAll(r)
		ts.Check(err)
		ts.Check(os.WriteFile(ts.MkAbs(args[1]), content, 0o600))
	}
	params.Cmds["private"] = func(ts *testscript.TestScript, _ bool, args []string) { // private FILE
		info, err := os.Stat(ts.MkAbs(args[0]))
		if ts.Check(err); runtime.GOOS != "windows" && info.Mode() != 0o600 {
			ts.Fatalf("the mode is %v", info.Mode())
		}
	}
	testscript.Run(t, params)
}

// readPack returns the files of a zip, with each PDF's text in its place.
func readPack(t testing.TB, name string) map[string]string {
	t.Helper()
	archive, err := zip.OpenReader(name)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	files := map[string]string{}
	for _, f := range archive.File {
		content, err := fs.ReadFile(archive, f.Name)
		if err != nil {
			t.Fatal(err)
		}
		if files[f.Name] = string(content); path.Ext(f.Name) == ".pdf" {
			files[f.Name] = pdfText(content)
		}
	}
	return files
}

var (
	pdfStream = regexp.MustCompile(`(?s)>>\nstream\n(.*?)\nendstream`)
	pdfString = regexp.MustCompile(`(?s)\(((?:[^\\()]|\\.)*)\)`)
)

// pdfText joins every string of a PDF: those drawn on its pages, then its links, bookmarks and metadata.
func pdfText(pdf []byte) string {
	var source []byte
	for _, m := range pdfStream.FindAllSubmatch(pdf, -1) {
		if r, err := zlib.NewReader(bytes.NewReader(m[1])); err == nil {
			if page, _ := io.ReadAll(r); bytes.Contains(page, []byte(") Tj ET")) {
				source = append(source, page...)
			}
		}
	}
	var text strings.Builder
	unescape := strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
	for _, m := range pdfString.FindAllSubmatch(append(source, pdfStream.ReplaceAll(pdf, nil)...), -1) {
		s := unescape.Replace(string(m[1]))
		if strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
			s, _ = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().String(s)
		}
		text.WriteString(s)
	}
	return text.String()
}

// unpackExample returns a folder that holds the example's pack for auditors, unpacked as a root.
func unpackExample(t *testing.T) string {
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "content"), os.DirFS("../../content")); err != nil {
		t.Fatal(err)
	}
	pack := exec.Command("proofleaf", "pack", "--audience", "auditor", "--purpose", "Annual audit", "--out", "pack.zip")
	pack.Dir = dir
	if output, err := pack.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	writeTree(t, filepath.Join(dir, "out", "auditor"), readPack(t, filepath.Join(dir, "pack.zip")))
	return filepath.Join(dir, "out")
}

func TestNoLinkOfAPackIsBroken(t *testing.T) { followEveryLink(t, unpackExample(t)) }

func TestBrowserStartPage(t *testing.T) {
	axe, tab := browser.LoadAxe(t), browser.Open(t)
	tab.Visit(strings.TrimSuffix(browser.FileURL(unpackExample(t)), "/") + "/auditor/START-HERE.html")
	for selector, want := range map[string]string{".harm": "request_medical_report", ".runs": "production", ".changed": "Steps", ".untested": "Left out", ".listing": "Trade secret"} {
		if got := strings.Join(tab.Texts(selector), "\n"); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q: %s", selector, want, got)
		}
	}
	for scheme, width := range map[string]int64{"dark": 1280, "light": 320} {
		tab.Prefer(scheme)
		tab.Resize(width, 800)
		if violations := axe.Violations(tab); len(violations) > 0 || browser.Eval[int64](tab, "document.documentElement.scrollWidth") > width {
			t.Errorf("%s, at %d pixels, is too wide or has %v", scheme, width, violations)
		}
	}
}
