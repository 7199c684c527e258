package main

import (
	"encoding/json"

	"github.com/proofleaf/proofleaf/internal/browser"
)

// An answer is what the search dialog shows, and what that took.
type answer struct {
	Results []struct {
		Title, Href, Place, Text string
		Marks                    []string
	}
	Status       string
	Milliseconds float64
	Loaded       []string // the files of the search that the page has loaded so far
}

const askScript = `(query => new Promise(resolve => {
	const started = performance.now(), root = document.documentElement.dataset.root;
	document.querySelector(".search-open").click();
	const dialog = document.querySelector("dialog.search"), input = dialog.querySelector("input");
	const texts = (selector, within) => all(selector, within).map(e => e.textContent);
	new MutationObserver(() => dialog.offsetHeight && resolve({
		Milliseconds: performance.now() - started,
		Status: texts("[role=status]", dialog)[0],
		Loaded: all("script[src*=search]").map(e => e.getAttribute("src").slice(root.length)),
		Results: all("[role=option]", dialog).map(e => ({
			Title: texts(".search-title", e)[0], Href: e.getAttribute("href").slice(root.length),
			Place: texts(".search-place", e)[0], Text: texts(".search-text", e)[0], Marks: texts("mark", e),
		})),
	})).observe(dialog, {attributeFilter: ["data-answered"]});
	input.value = query;
	input.dispatchEvent(new Event("input"));
}))`

// ask opens the dialog and pastes a query, which must differ from the one before.
func ask(tab *browser.Tab, query string) answer {
	quoted, _ := json.Marshal(query) // strings always marshal
	return browser.Eval[answer](tab, askScript+"("+string(quoted)+")")
}
