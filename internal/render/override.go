package render

import (
	"encoding/base64"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/text"
)

const themeFolder = "theme/"

// logoType returns the media type for the name of a logo, or "".
func logoType(name string) string {
	switch name {
	case "logo.svg":
		return "image/svg+xml"
	case "logo.jpg", "logo.jpeg":
		return "image/jpeg"
	case "logo.png", "logo.webp":
		return "image/" + path.Ext(name)[1:]
	}
	return ""
}

func (t *Theme) override(folder fs.FS) (err error) {
	if t.overrides, err = readAll(folder); err != nil {
		return fmt.Errorf("reading %s: %w", themeFolder, err)
	}
	var found finding.List
	for _, name := range under(t.overrides, "") {
		found.Join(t.admit(name))
	}
	if logos := t.logos(); len(logos) > 1 {
		found.Add(finding.Theme, finding.Top(themeFolder+logos[1]), "the theme already has "+logos[0], "keep one logo")
	}
	if found.Failed() || len(t.overrides) == 0 {
		return found.Err()
	}
	for _, name := range t.named("messages/") {
		if _, err := t.locale(path.Base(path.Dir(name))); err != nil {
			return err
		}
	}
	return nil
}

// admit checks the name of an override, and makes its text canonical.
func (t *Theme) admit(name string) (found finding.List) {
	folder, _ := path.Split(name)
	_, replaces := t.files[name]
	switch {
	case logoType(name) != "":
	case replaces && (folder == "html/" || folder == "css/"),
		strings.HasPrefix(folder, "messages/") && len(t.named(folder)) > 0 && folder != "messages/" && path.Ext(name) == ".yaml":
		t.overrides[name], found = text.Decode(themeFolder+name, t.overrides[name])
	default:
		known := slices.Concat([]string{"logo.svg", "logo.png", "logo.jpg", "logo.webp"}, t.named("css/"), t.named("html/"))
		found.Add(finding.Theme, finding.Top(themeFolder+name), "this file overrides nothing in the theme",
			"remove it, or name it messages/LANGUAGE/NAME.yaml or one of "+strings.Join(known, ", "))
	}
	return found
}

// reword applies the workspace's messages. Any title or value may be given, since those fall back to the schema.
func (t *Theme) reword(w words) error {
	var found finding.List
	faults := readMessages(t.overrides, "messages/"+w.language+"/", func(key string, v *data.Value) {
		if _, known := w.messages[key]; !known && !strings.HasPrefix(key, "title.") && !strings.HasPrefix(key, "value.") {
			found.Add(finding.Theme, v.At, fmt.Sprintf("the theme has no message %q", key), "use a key of the files in Proofleaf's templates/messages/en/")
		} else if !v.Scalar() {
			found.Add(finding.Theme, v.At, fmt.Sprintf("the message %q is not text", key), "put it in quotes")
		}
		w.messages[key] = v.Text
	})
	return append(faults, found...).Err()
}

func (t *Theme) logos() []string {
	return slices.DeleteFunc(under(t.overrides, "logo."), func(name string) bool { return logoType(name) == "" })
}

// logoStyle puts the logo in the style sheet. There it is only ever an image: no URL opens it as a document that could run.
func (t *Theme) logoStyle() []byte {
	logos := t.logos()
	if len(logos) == 0 {
		return nil
	}
	encoded := base64.StdEncoding.EncodeToString(t.overrides[logos[0]])
	return fmt.Appendf(nil, ".logo { content: url(\"data:%s;base64,%s\"); width: auto; mask: none; background: none }\n", logoType(logos[0]), encoded)
}

// blame turns an error in one of the workspace's templates into a finding.
func (t *Theme) blame(err error) error {
	m := regexp.MustCompile(`(?s)template: ?([\w-]+\.html)(?::(\d+))?(?::\d+)?: (.*)`).FindStringSubmatch(err.Error())
	if m == nil || t.overrides["html/"+m[1]] == nil {
		return err
	}
	at := finding.Top(themeFolder + "html/" + m[1])
	if line, err := strconv.Atoi(m[2]); err == nil {
		at.Line = line
	}
	var found finding.List
	found.Add(finding.Theme, at, m[3], "mend the template, or remove it to get the built-in one")
	return found.Err()
}
