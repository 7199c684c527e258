package render

func init() { register(kind{site: (*site).writeVerifier}) }

func (s *site) writeVerifier() error {
	p := s.page("verify.html", s.words.get("verify.title"))
	p.Section = "verify"
	return p.write("verify.html", nil)
}
