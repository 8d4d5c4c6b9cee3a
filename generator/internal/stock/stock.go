// Package stock knows the I…Ref interfaces of the pinned CDK release, without importing it.
package stock

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/l2gen/l2gen/generator/internal/api"
)

//go:generate go run ./extract refs_gen.txt

// table has a line for each type: its name, the Go package, the interface's stem, its getter, and then
// Field=template for each field of the reference.
//
//go:embed refs_gen.txt
var table string

var lines = sync.OnceValue(func() map[string]string {
	byType := map[string]string{}
	for line := range strings.Lines(table) {
		typeName, rest, _ := strings.Cut(line, " ")
		byType[typeName] = rest
	}
	return byType
})

// For returns the adapter for a resource type, if stock CDK has an interface for it.
func For(typeName string) (*api.Stock, bool) {
	words := strings.Fields(lines()[typeName])
	const fixedWords = 3
	if len(words) < fixedWords {
		return nil, false
	}
	adapter := &api.Stock{Package: words[0], Name: words[1], Getter: words[2], Fields: map[string]string{}}
	for _, word := range words[fixedWords:] {
		field, template, _ := strings.Cut(word, "=")
		adapter.Fields[field] = template
	}
	return adapter, true
}
