// Package templates embeds the theme. A workspace's theme/ folder has the same layout, and replaces single files.
package templates

import "embed"

// Files holds the theme.
//
//go:embed html css js messages icon.svg
var Files embed.FS
