// Package cfnregexp gives the runtime a second engine, for the patterns that Go's regexp cannot run.
// Generated code that has such a pattern imports it.
package cfnregexp

import (
	"github.com/l2gen/l2gen/constructs/internal/engine"
	"github.com/l2gen/l2gen/internal/pattern/backtrack"
)

func init() { engine.Backtracking = backtrack.Compile }
