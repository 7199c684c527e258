package markdown

import (
	"bytes"
	"sync"

	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// An engine is a parser and the buffers that one text after another can reuse.
type engine struct {
	parser     parser.Parser
	meter      meter
	paragraphs paragraphParser
	buffers    buffers
}

var engines = sync.Pool{New: func() any { return newEngine() }}

// newEngine leaves out goldmark's HTML parsers, which swallow the Markdown
// between tags, and its extensions, which drop cells and run regexps.
func newEngine() *engine {
	e := &engine{}
	m := &e.meter
	e.paragraphs = paragraphParser{BlockParser: parser.NewParagraphParser(), meter: m, isSimple: isSimple}
	e.parser = parser.NewParser(
		parser.WithBlockParsers(inOrder(
			parser.NewSetextHeadingParser(),
			parser.NewThematicBreakParser(),
			meteredContainer{parser.NewListParser(), m},
			itemParser{parser.NewListItemParser()},
			parser.NewCodeBlockParser(),
			parser.NewATXHeadingParser(),
			fenceParser{parser.NewFencedCodeBlockParser()},
			meteredContainer{parser.NewBlockquoteParser(), m},
			tagLineParser{},
			&e.paragraphs,
		)...),
		parser.WithInlineParsers(inOrder(
			meteredCodeSpans{parser.NewCodeSpanParser(), m},
			meteredLinks{parser.NewLinkParser(), m},
			tagParser{parser.NewAutoLinkParser(), m},
			delimiterParser{m},
		)...),
		parser.WithParagraphTransformers(inOrder(&e.paragraphs)...),
	)
	return e
}

func inOrder(parsers ...any) []util.PrioritizedValue {
	values := make([]util.PrioritizedValue, len(parsers))
	for i, p := range parsers {
		values[i] = util.Prioritized(p, i)
	}
	return values
}

// render returns nil if the text is too costly, or if goldmark fails on it:
// plain text is a true rendering of anything.
func (e *engine) render(source []byte, gaps []int) *Document {
	defer func() { _ = recover() }()
	return e.mustRender(source, gaps)
}

func (e *engine) mustRender(source []byte, gaps []int) *Document {
	e.meter = meter{left: budget(len(source))}
	e.meter.spend(lineCost * bytes.Count(source, []byte("\n")))
	root := e.parser.Parse(text.NewReader(source))

	r := renderer{source: source, gaps: gaps, meter: &e.meter, buffers: e.buffers.emptied()}
	r.blocks(root)
	r.blockGaps(len(source))
	e.buffers = r.buffers
	e.paragraphs.reset()
	return r.document()
}
