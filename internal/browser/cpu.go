package browser

import (
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

// CPUTime returns how much processor time the page's process has used, which a busy machine changes little.
func (tab *Tab) CPUTime() time.Duration {
	tab.t.Helper()
	_, err := chromedp.Call(tab.ctx, performance.Enable, performance.EnableParams{})
	tab.must(err)
	result, err := chromedp.Call(tab.ctx, performance.GetMetrics, cdp.Empty{})
	tab.must(err)
	i := slices.IndexFunc(result.Metrics, func(m *performance.Metric) bool { return m.Name == "ProcessTime" })
	return time.Duration(result.Metrics[i].Value * float64(time.Second))
}
