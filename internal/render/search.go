package render

import "github.com/proofleaf/proofleaf/internal/search"

func init() { register(kind{site: (*site).writeSearchTitles}) }

// writeSearchTitles lets a search result name a field in the site's language.
func (s *site) writeSearchTitles() error {
	return search.WriteTitles(s.output, s.words.forScripts("title."))
}
