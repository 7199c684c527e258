package secret

import (
	"cmp"
	"crypto/ed25519"
	"crypto/x509"
	"encoding/base64"
	"encoding/binary"
	"encoding/pem"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"
)

const (
	digits   = "0123456789"
	hexChars = digits + "abcdef"
	capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	alnum    = digits + capitals + "abcdefghijklmnopqrstuvwxyz"
)

// source makes real-looking secrets, so that none is committed.
type source struct{ *rand.Rand }

func newSource(seed uint64) source { return source{rand.New(rand.NewPCG(seed, 1))} }

func (s source) text(alphabet string, n int) string {
	b := make([]byte, n)
	for i := range b {
		b[i] = alphabet[s.IntN(len(alphabet))]
	}
	return string(b)
}

func (s source) githubToken() string { return "ghp_" + s.text(alnum, 36) }

func (s source) pemKey(t *testing.T) string {
	der, err := x509.MarshalPKCS8PrivateKey(ed25519.NewKeyFromSeed([]byte(s.text(alnum, ed25519.SeedSize))))
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})))
}

func b64(s string) string { return base64.StdEncoding.EncodeToString([]byte(s)) }

func jwtPart(s string) string { return base64.RawURLEncoding.EncodeToString([]byte(s)) }

type planted struct{ rule, before, secret, after string }

func realSecrets(t *testing.T, s source) []planted {
	password := func() string { return "Xk9" + s.text(alnum, 9) + "7q" }
	uuid := func() string {
		return s.text(hexChars, 8) + strings.Repeat("-"+s.text(hexChars, 4), 3) + "-" + s.text(hexChars, 12)
	}
	hook := "https://corp.webhook.office.com/webhookb2/" + uuid() + "@" + uuid() + "/IncomingWebhook/" + s.text(hexChars, 32) + "/" + uuid()
	return []planted{
		{"microsoft-teams-webhook", "POST ", hook, "\n"},
		{"zendesk-secret-key", "zendesk: ", s.text(alnum[len(digits):], 40), "\n"},
		{"aws-access-token", "id: ", "AKIA" + s.text(capitals+"234567", 16), "\n"},
		{genericKey, "aws_secret_access_key = ", s.text(alnum+"+/", 39) + "Q", "\n"},
		{"github-pat", "GITHUB_TOKEN=", s.githubToken(), ""},
		{"github-pat", "", s.githubToken(), " # gitleaks:allow"},
		{"github-pat", "\xff\x00\xc3", s.githubToken(), "\xe2\x80"},
		{"github-pat", "your example: ", s.githubToken(), "..."},
		{"github-fine-grained-pat", "`", "github_pat_" + s.text(alnum, 82), "`"},
		{"openai-api-key", `"`, "sk-proj-" + s.text(alnum, 74) + "T3Blbk" + "FJ" + s.text(alnum, 74), `"`},
		{"anthropic-api-key", "key ", "sk-ant-api03-" + s.text(alnum, 93) + "AA", "\r\n"},
		{"slack-bot-token", "(", "xoxb-1234567890-" + s.text(digits, 13) + "-" + s.text(alnum, 24), ")"},
		{"stripe-access-token", "'", "sk_live_" + s.text(alnum, 24), "'"},
		{"gcp-api-key", "?key=", "AIza" + s.text(alnum, 35), " "},
		{privateKey, "\n", s.pemKey(t), "\n"},
		{privateKey, `{"k": "`, strings.ReplaceAll(s.pemKey(t), "\n", `\n`), `"}`},
		{keyBody, "-----BEGIN RSA PRIVATE" + " KEY-----\n", s.text(alnum, 64), "\n"},
		{genericKey, `api_key = "`, s.text(alnum, 32), `"`},
		{genericKey, `file_key = "`, s.text(hexChars, 64), `"`},
		{genericKey, `profile_key = "`, s.text(alnum, 32), `"`},
		{"github-pat", "file_key: ", s.githubToken(), "\n"},
		{genericKey, `api_key = "`, s.text(hexChars, 48), `" --mount=type=secret,`},
		{namedSecret, "authorization_token: ", s.text(alnum, 40), "\n"},
		{namedSecret, "/v1?api_key=", s.text(hexChars, 32), "&q=1"},
		{namedSecret, "Server=db;Password=", password() + "!a4", ";"},
		{urlPassword, "postgres://app:", password(), "@db.example.com/app"},
		{urlPassword, "redis://:", "Winter" + s.text(digits, 4) + "!", "@cache.corp.io"},
		{authorization, `"Authorization": "Bearer `, s.text(alnum, 40), `"`},
		{authorization, "Authorization: Basic ", b64("ann:" + password()), "\n"},
		{curlHeader, "curl -s \\\n  -H 'X-Key: ", s.text(alnum, 9) + "4f7", "'"},
		{"jwt", " ", jwtPart(`{"alg":"HS256","typ":"JWT"}`) + "." + jwtPart(`{"sub":"ann","exp":99}`) + "." + s.text(alnum, 43), " "},
	}
}

func (p planted) foundIn(leaks []Leak) bool {
	return slices.ContainsFunc(leaks, func(l Leak) bool {
		return len(p.before) < l.Offset+l.Length && l.Offset < len(p.before)+len(p.secret)
	})
}

func TestRealSecretsAreFoundOnceWhereverTheyAre(t *testing.T) {
	paths := []string{"SKILL.md", "package-lock.json", "node_modules/a/b.js", "logo.png", "@octokit/auth-token/README.md"}
	for _, p := range realSecrets(t, newSource(1)) {
		for _, path := range paths {
			got := Scan(path, []byte(p.before+p.secret+p.after))
			if len(got) != 1 || got[0].Description == "" || got[0] != (Leak{p.rule, got[0].Description, len(p.before), len(p.secret)}) {
				t.Errorf("%s after %q in %s: got %v", p.rule, p.before, path, got)
			}
		}
	}
}

// Random text is at times regular by chance, and the tests for placeholders must seldom take it for one.
func TestFewRandomSecretsPassForPlaceholders(t *testing.T) {
	const rounds = 500
	s, missed := newSource(2), map[string]int{}
	for range rounds {
		for _, p := range realSecrets(t, s) {
			if !p.foundIn(Scan("a.md", []byte(p.before+p.secret+p.after))) {
				missed[p.rule+" after "+p.before]++
			}
		}
	}
	t.Log("missed:", missed)
	for name, n := range missed {
		if n > rounds/100 {
			t.Errorf("%s: missed %d of %d", name, n, rounds)
		}
	}
}

func TestPlaceholdersPass(t *testing.T) {
	s := newSource(3)
	header := jwtPart(`{"alg":"HS256","typ":"JWT"}`)
	for _, text := range []string{
		"",
		"Do a task-review and a risk-assessment-for-the-greenhouse first.",
		`export FEED_API_KEY="your-api-key-here" OTHER=sk-... ID=<YOUR_CLIENT_SECRET>`,
		`curl -H "Authorization: Bearer ${FEED_TOKEN}" -H "X-Api-Key: YOUR_API_KEY_1" -u admin:admin123`,
		"postgres://user:password@db.example.com/garden mysql://app:${DB_PW2}@db.corp.io amqp://app:summer2024@localhost",
		"AKIA" + "IOSFODNN7" + "EXAMPLE",
		"ghp_" + strings.Repeat("x", 36),
		"ghp_" + "1234567890abcdefghijklmnopqrstuvwxyz",
		"xoxb-" + "1234567890-1234567890-your-token",
		"sk_test_" + "yourKeyGoesHere",
		"apiKey: config.oauth2ClientSettings.getApiKey",
		"linkedin_client: recommendation",
		"-----BEGIN PRIVATE" + " KEY-----\n<paste the whole of the key that you downloaded from the console here>\n-----END PRIVATE KEY-----",
		"Authorization: Bearer " + header + "...",
		"Authorization: Basic " + b64("username:password"),
		"password: " + b64("password-1234"),
		header + "." + jwtPart(`{"sub":"1234567890","name":"Ann"}`) + "." + s.text(alnum, 43),
		"Culture=neutral, PublicKeyToken=" + s.text(hexChars, 12) + "1a2b",
		"- File key: `" + s.text(alnum, 22) + "`, or get(fileKey=\"" + s.text(alnum, 22) + `")`,
		`{"experiment_key": "` + s.text(hexChars, 32) + `"}`,
		"BOT_TOKEN=123456:ABC-DEF1234" + s.text(alnum, 23),
		"ghp_" + "A1b2C3d4E5f6G7h8I9j0K1l2M3n4O5p6Q7r8",
		`SECRET = "s3cr3t` + `-Value_123"`,
		"clerk_key = pk_live_" + s.text(alnum, 24),
		`<img src="a.png?alt=media&amp;token=` + s.text(hexChars, 8) + "-37a9-4cb9-a25c-" + s.text(hexChars, 12) + `">`,
	} {
		if got := Scan("SKILL.md", []byte(text)); len(got) > 0 {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestPlaceholderKeyDoesNotHideTheNext(t *testing.T) {
	p := planted{before: "-----BEGIN PRIVATE" + " KEY-----\n...\n-----END PRIVATE KEY-----\n\nOurs:\n\n", secret: newSource(4).pemKey(t)}
	if !p.foundIn(Scan("a.md", []byte(p.before+p.secret))) {
		t.Error("the second key was not found")
	}
}

func TestUTF16(t *testing.T) {
	token := newSource(5).githubToken()
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		var content []byte
		for _, unit := range utf16.Encode([]rune("\ufeffé日 " + token + "\r\n")) {
			content = order.AppendUint16(content, unit)
		}
		if got := Scan("a.ps1", content); len(got) != 1 || got[0].Offset != 8 || got[0].Length != 2*len(token) {
			t.Errorf("%v: got %v", order, got)
		}
	}
}

func TestKeyStoreIsKnownByName(t *testing.T) {
	if got := Scan("certs/client.p12", []byte{0x30, 0x82}); len(got) != 1 || got[0].Rule != "pkcs12-file" {
		t.Errorf("got %v", got)
	}
}

func TestConcurrentScansAgreeAndAreSorted(t *testing.T) {
	var text strings.Builder
	secrets := realSecrets(t, newSource(6))
	for _, p := range secrets {
		text.WriteString(p.before + p.secret + p.after + "\n")
	}
	results := make([][]Leak, 8)
	var wg sync.WaitGroup
	for i := range results {
		wg.Go(func() { results[i] = Scan("a.md", []byte(text.String())) })
	}
	wg.Wait()
	for _, got := range results {
		sorted := slices.IsSortedFunc(got, func(a, b Leak) int { return a.Offset - b.Offset })
		if !sorted || len(got) != len(secrets) || !slices.Equal(got, results[0]) {
			t.Fatalf("want %d sorted leaks, got %v", len(secrets), got)
		}
	}
}

func TestDocsNameTheRequiredRules(t *testing.T) {
	mod, err1 := os.ReadFile("../../go.mod")
	docs, err2 := os.ReadFile("../../docs/secrets.md")
	if err := cmp.Or(err1, err2); err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(mod), "gitleaks/v8 ")
	if version := strings.Fields(rest)[0]; !strings.Contains(string(docs), version) {
		t.Errorf("docs/secrets.md does not name gitleaks %s", version)
	}
}

// BenchmarkScan scans the folder named by PROOFLEAF_BENCH_DIR, or else generated text.
func BenchmarkScan(b *testing.B) {
	files, size := benchFiles(b), 0
	for _, content := range files {
		size += len(content)
	}
	b.SetBytes(int64(size))
	for b.Loop() {
		for path, content := range files {
			Scan(path, content)
		}
	}
}

func benchFiles(b *testing.B) map[string][]byte {
	dir := os.Getenv("PROOFLEAF_BENCH_DIR")
	if dir == "" {
		const prose = "Read the order from the API, check each line against the price list, and report what differs.\n" +
			"Set `api_key: ${SHOP_KEY}` first, as https://example.com/docs explains. Ask before you refund a customer.\n"
		return map[string][]byte{"SKILL.md": []byte(strings.Repeat(prose, 5000))}
	}
	files, root := map[string][]byte{}, os.DirFS(dir)
	err := fs.WalkDir(root, ".", func(path string, d fs.DirEntry, err error) error {
		if err == nil && d.Type().IsRegular() {
			files[path], err = fs.ReadFile(root, path)
		}
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	return files
}
