package build

// A build stays within a gibibyte. Each package takes its share whatever happens, and what is left holds files and
// rendered texts, which can otherwise be read again.
const (
	memoryForContent = 500 << 20
	packageShare     = 14 << 10
)

func room(packages int) int64 { return max(0, memoryForContent-packageShare*int64(packages)) }

// rootsAtOnce is two where there is room, so that one fills the cores while the other is at a step that takes only one.
func rootsAtOnce(packages int) int {
	if room(2*packages) > 0 {
		return 2
	}
	return 1
}
