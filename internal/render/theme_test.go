package render

import (
	"bytes"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/view"
)

func folder(files ...string) fstest.MapFS {
	all := fstest.MapFS{}
	for pair := range slices.Chunk(files, 2) {
		all[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return all
}

func TestOverrides(t *testing.T) {
	site, err := tryBuild(t, siteFor(audience.Public, plainSkill(t, "a")), folder(
		"html/footer.html", "\ufeff<p>Imprint</p>\r\n", "css/custom.css", ":root { --accent: teal }", ".DS_Store", "\x00",
		"logo.svg", "<svg><script>alert(1)</script></svg>", "messages/en/mine.yaml", "catalogue: {title: Register}"))
	if err != nil {
		t.Fatal(err)
	}
	site.open("skills/a.html").want("footer", "Imprint")
	site.open("skills/a.html").want(".crumbs a", "Register")
	for _, rule := range []string{"--accent: teal", `url("data:image/svg+xml;base64,`} {
		if !bytes.Contains(site.files["assets/site.css"], []byte(rule)) {
			t.Errorf("the style sheet lacks %s", rule)
		}
	}
	for path, content := range site.files {
		if bytes.Contains(content, []byte("alert(1)")) {
			t.Errorf("%s serves the logo's script", path)
		}
	}
}

func TestFaultyOverridesNameTheirPlace(t *testing.T) {
	for place, overrides := range map[string]fstest.MapFS{
		"theme/html/foter.html:1":       folder("html/foter.html", ""),
		"theme/footer.html:1":           folder("footer.html", ""),
		"theme/js/verify.js:1":          folder("js/verify.js", ""),
		"theme/logo.svg:1":              folder("logo.png", "", "logo.svg", ""),
		"theme/messages/nl/mine.yaml:1": folder("messages/nl/mine.yaml", ""),
		"theme/messages/de/mine.yaml:2": folder("messages/de/mine.yaml", "catalogue:\n  titel: Register"),
		"theme/html/footer.html:2":      folder("html/footer.html", "\n{{end}}"),
		"theme/html/footer.html:3":      folder("html/footer.html", "\n\n{{t \"no.such\"}}"),
		"theme/html/layout.html:1":      folder("html/layout.html", `{{slot "main"}}`),
		"theme/html/skill.html:1":       folder("html/skill.html", `{{slot "nosuch"}}`),
	} {
		_, err := tryBuild(t, siteFor(audience.Public, plainSkill(t, "a")), overrides)
		if failure, ok := errors.AsType[*finding.Failure](err); !ok || !strings.HasPrefix(failure.Findings[0].String(), place+":") {
			t.Errorf("want a finding at %s, got %v", place, err)
		}
	}
}

func TestLanguagesHaveTheSameMessages(t *testing.T) {
	theme, err := LoadTheme(nil)
	if err != nil {
		t.Fatal(err)
	}
	placeholders := regexp.MustCompile(`\{\d\}`)
	shapes := func(language string) map[string]string {
		all := map[string]string{}
		found := readMessages(theme.files, "messages/"+language+"/", func(key string, v *data.Value) {
			if _, twice := all[key]; twice || v.Text == "" {
				t.Errorf("%s: %s is empty or given twice", v.At, key)
			}
			all[key] = strings.Join(slices.Sorted(slices.Values(placeholders.FindAllString(v.Text, -1))), "")
		})
		if len(found) > 0 {
			t.Error(found)
		}
		maps.DeleteFunc(all, func(key, _ string) bool { return strings.HasPrefix(key, "title.") })
		return all
	}
	english := shapes("en")
	for _, language := range []string{"de", "fr"} {
		other := shapes(language)
		for key, shape := range english {
			if got, ok := other[key]; !ok || got != shape {
				t.Errorf("%s lacks %s, or has other placeholders", language, key)
			}
			delete(other, key)
		}
		if len(other) > 0 {
			t.Errorf("only %s has %v", language, slices.Sorted(maps.Keys(other)))
		}
	}
}

func TestGermanPage(t *testing.T) {
	p := agent(t, "name: z\ntools: [{name: pay, risk: high}]\nlogging: {retention: P6M}\nusers: hush\n", "/users")
	v := siteFor(audience.Deployer, p, packaged(view.Skill, everyField(t, "skill")))
	v.Language = "de"
	page := build(t, v).open(p.Page())
	page.want("html @lang", "de")
	page.want("#_-tools-0-risk", "Hoch")
	page.want("#_-logging-retention > *", "Aufbewahrung der Protokolle", "6 Monate")
	page.want("#_-users .withheld", "Zurückgehalten Geschäftsgeheimnis · Prüfern und höheren Stufen vorbehalten")
}
