package disk

import (
	"fmt"
	"strings"
)

// Unportable says why Windows cannot have a file or folder of this name, or returns "".
func Unportable(name string) string {
	if i := strings.IndexFunc(name, func(r rune) bool { return r < ' ' || strings.ContainsRune(`<>:"\|?*`, r) }); i >= 0 {
		return fmt.Sprintf("Windows allows no %q in a name", name[i])
	}
	if strings.HasSuffix(name, ".") || strings.HasSuffix(name, " ") {
		return "Windows drops a dot or a space at the end of a name"
	}
	stem, _, _ := strings.Cut(name, ".")
	if stem = strings.TrimRight(stem, " "); len(stem) <= len("conout$") && isDevice(strings.ToUpper(stem)) {
		return "Windows keeps the name " + stem + " for a device"
	}
	return ""
}

func isDevice(name string) bool {
	switch name {
	case "CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$":
		return true
	}
	return len(name) == 4 && (name[:3] == "COM" || name[:3] == "LPT") && '1' <= name[3] && name[3] <= '9'
}
