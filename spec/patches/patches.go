// Package patches holds the reviewed corrections that l2gen applies to every spec.
package patches

import "embed"

// Files holds the patch files, in the format of docs/patches.md.
//
//go:embed *.yaml
var Files embed.FS
