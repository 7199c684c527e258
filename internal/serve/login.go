package serve

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"strconv"
)

// A Login keeps the machine's other accounts out, since loopback is open to them all.
type Login struct{ cookie, token string }

// NewLogin returns a Login with a new token. Browsers share cookies between ports, so each port's has its own name.
func NewLogin(port int) Login { return Login{"proofleaf-" + strconv.Itoa(port), rand.Text()} }

// Path returns the path and query by which a browser logs in.
func (l Login) Path() string { return "/?token=" + l.token }

// Guard passes on the requests of a browser that has opened Path.
func (l Login) Guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch cookie, err := r.Cookie(l.cookie); {
		case l.accepts(r.URL.Query().Get("token")):
			http.SetCookie(w, &http.Cookie{Name: l.cookie, Value: l.token, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
			http.Redirect(w, r, "/", http.StatusFound)
		case err == nil && l.accepts(cookie.Value):
			next.ServeHTTP(w, r)
		default:
			http.Error(w, "Open the link that proofleaf serve printed. It is new each time that serve starts.", http.StatusForbidden)
		}
	})
}

func (l Login) accepts(token string) bool {
	return subtle.ConstantTimeCompare([]byte(token), []byte(l.token)) == 1
}
