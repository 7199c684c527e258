package prose

import "github.com/proofleaf/proofleaf/internal/seal"

// Prune drops every text with a piece that is not live, and gives its room back.
func (c *Cache) Prune(live map[seal.Hash]bool) {
	var size int64
	for id, t := range c.texts.Range {
		if madeOf(id.(string), live) {
			size += int64(t.(*Text).Size())
		} else {
			c.texts.Delete(id)
		}
	}
	c.size.Store(size)
}

func madeOf(id string, live map[seal.Hash]bool) bool {
	for id != "" {
		var hash seal.Hash
		if id = id[copy(hash[:], id):]; hash != (seal.Hash{}) && !live[hash] {
			return false
		}
	}
	return true
}
