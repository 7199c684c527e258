package main

import (
	"crypto/x509"
	"encoding/pem"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestNginxRecipe(t *testing.T) {
	requirePrograms(t, "nginx", "openssl", "sh")
	f := newFolder(t)
	f.must(os.Chmod(filepath.Dir(f.dir), 0o755)) // for nginx's workers
	f.write("w/alpha/SKILL.md", skillWith("alpha", "First."))
	f.run("proofleaf", "keygen", "publisher.pem")
	f.run("proofleaf", "build", "w", "--audience", "auditor", "--key", "publisher.pem", "--purpose", "Yearly audit")
	account, group := workerAccount(f)
	for range 2 {
		f.run("sh", project(t).path("docs/recipes/deploy.sh"), "site/auditor", f.path("srv/auditor"), group)
	}
	if entries, _ := os.ReadDir(f.path("srv")); len(entries) != 2 {
		t.Errorf("a second deployment leaves %v", entries)
	}
	if info, err := os.Stat(f.path("srv/auditor")); err != nil || info.Mode().Perm() != 0o750 {
		t.Errorf("the copy is %v: %v", info, err)
	}
	f.write("auditor.passwords", "reader-1:"+f.run("openssl", "passwd", "-6", "right"))
	get, stop := startNginx(f, account)
	for _, c := range []struct {
		path, reader, password string
		want                   int
	}{
		{"/", "", "", 401}, {"/manifest.json", "", "", 401}, {"/skills/alpha.html", "reader-1", "wrong", 401},
		{"/skills/alpha.html", "reader-1", "right", 200}, {"/", "reader-1", "right", 200},
	} {
		if status, body := get(c.path, c.reader, c.password); status != c.want || strings.Contains(body, "A skill for tests.") != (c.want == 200) {
			t.Errorf("%v: %d %s", c, status, body)
		}
	}
	if status, body := get("/no/such.html", "reader-1", "right"); status != 404 || !strings.Contains(body, "Page not found") {
		t.Errorf("a missing page gives %d %s", status, body)
	}
	stop()
	f.wantIn(f.read("auditor-reads.log"), `"reader":"reader-1","status":200,"path":"/skills/alpha.html"`, `"reader":"","status":401,"path":"/manifest.json"`)
}

// workerAccount returns nginx's user directive and its workers' group. Only root can give them another account.
func workerAccount(f folder) (directive, group string) {
	if os.Geteuid() != 0 {
		return "", strconv.Itoa(os.Getgid())
	}
	nobody, err := user.Lookup("nobody")
	f.must(err)
	g, err := user.LookupGroupId(nobody.Gid)
	f.must(err)
	return "user nobody " + g.Name + ";", g.Name
}

// startNginx runs the recipe with only its address and folders changed.
func startNginx(f folder, account string) (get func(path, reader, password string) (int, string), stop func()) {
	lender := httptest.NewTLSServer(nil) // of a free port, a certificate and a client that trusts it
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	f.must(err)
	f.write("certificate.key", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	f.write("certificate.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})))
	recipe := strings.NewReplacer("listen 443", "listen "+lender.Listener.Addr().String(), "/etc/proofleaf", f.dir, "/srv/proofleaf", f.path("srv"), "/var/log/nginx", f.dir).
		Replace(project(f.TB).read("docs/recipes/nginx.conf"))
	f.write("nginx.conf", account+" daemon off; pid nginx.pid; events {} http { access_log off; client_body_temp_path tmp; proxy_temp_path tmp;"+
		" fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;\n"+recipe+"}\n")
	args := []string{"-p", f.dir, "-e", f.path("error.log"), "-c", f.path("nginx.conf")}
	f.run("nginx", append(args, "-t")...)
	f.must(os.RemoveAll(f.path("nginx.pid")))
	cmd := f.command("nginx", args...)
	f.must(cmd.Start())
	stop = sync.OnceFunc(func() { _, _ = cmd.Process.Signal(os.Interrupt), cmd.Wait() })
	f.Cleanup(stop)
	// nginx writes this file once it listens.
	for start := time.Now(); time.Since(start) < 30*time.Second; time.Sleep(10 * time.Millisecond) {
		if _, err := os.Stat(f.path("nginx.pid")); err == nil {
			break
		}
	}
	return func(path, reader, password string) (int, string) {
		request, err := http.NewRequest(http.MethodGet, lender.URL+path, nil)
		if f.must(err); reader != "" {
			request.SetBasicAuth(reader, password)
		}
		response, err := lender.Client().Do(request)
		f.must(err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		f.must(err)
		return response.StatusCode, string(body)
	}, stop
}
