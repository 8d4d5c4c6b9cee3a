// Package ssmdoc reads the content of SSM documents. It needs no CDK, so the generator can use it too.
package ssmdoc

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/l2gen/l2gen/internal/problem"
	"github.com/l2gen/l2gen/internal/text"
	"github.com/l2gen/l2gen/internal/yamlfile"
)

// Parse turns JSON or YAML text into maps, slices, strings, int64s, float64s and bools. Nulls are left
// out, since a template cannot hold them.
//
// What it returns is hashed into documents' names, so it must never change for text that it accepts.
func Parse(name string, data []byte) (any, error) {
	data, err := text.Decode(name, data)
	if err != nil {
		return nil, err
	}
	// JSON is not left to the YAML parser, which refuses some of its escapes and its tabs.
	if json.Valid(data) {
		var decoded any
		if err := text.DecodeJSON(name, data, &decoded); err != nil {
			return nil, err
		}
		return fromJSON(decoded), nil
	}
	root, err := yamlfile.Parse(name, data)
	if err != nil && bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return nil, text.DecodeJSON(name, data, new(any))
	}
	if err != nil || root == nil {
		return nil, err
	}
	reader := yamlReader{name: name}
	value := reader.value(root)
	return value, reader.problems.Err()
}

func fromJSON(value any) any {
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			if value[key] = fromJSON(member); member == nil {
				delete(value, key)
			}
		}
	case []any:
		items := value[:0]
		for _, item := range value {
			if item != nil {
				items = append(items, fromJSON(item))
			}
		}
		return items
	case json.Number:
		return number(value.String())
	}
	return value
}

// number keeps as text what a float would round or overflow.
func number(literal string) any {
	const largestExact = 1 << 53
	if whole, err := strconv.ParseInt(literal, 10, 64); err == nil && whole <= largestExact && whole >= -largestExact {
		return whole
	}
	if fraction, err := strconv.ParseFloat(literal, 64); err == nil && strings.ContainsAny(literal, ".eE") {
		return fraction
	}
	return literal
}

type yamlReader struct {
	name     string
	problems problem.List
}

// jsonNumber matches the numbers that JSON has too. YAML's others, such as 0755 and 1_000, stay as written.
var jsonNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$`)

func (r *yamlReader) at(node *yaml.Node) problem.Place {
	return problem.Place{File: r.name, Line: node.Line}
}

func (r *yamlReader) value(node *yaml.Node) any {
	if tag := node.ShortTag(); !strings.HasPrefix(tag, "!!") {
		r.problems.Addf(r.at(node), "the tag %s means nothing in a document; quote the value, or use a document parameter", tag)
	}
	switch node.Kind {
	case yaml.MappingNode:
		return r.mapping(node)
	case yaml.SequenceNode:
		items := []any{}
		for _, item := range node.Content {
			if value := r.value(item); value != nil {
				items = append(items, value)
			}
		}
		return items
	}
	switch tag := node.ShortTag(); {
	case tag == "!!null":
		return nil
	case tag == "!!bool":
		return strings.EqualFold(node.Value, "true")
	case (tag == "!!int" || tag == "!!float") && jsonNumber.MatchString(node.Value):
		return number(node.Value)
	}
	return node.Value
}

func (r *yamlReader) mapping(node *yaml.Node) any {
	object, lines := map[string]any{}, map[string]int{}
	for _, pair := range yamlfile.Pairs(node) {
		key := pair.Key.Value
		if pair.Key.Kind != yaml.ScalarNode {
			r.problems.Addf(r.at(pair.Key), "YAML reads an unquoted {{ reference }} as a mapping; put the value in quotes")
			continue
		}
		if line, repeated := lines[key]; repeated {
			r.problems.Addf(r.at(pair.Key), "%q is already set on line %d; keep one", key, line)
		}
		lines[key] = pair.Key.Line
		if value := r.value(pair.Value); value != nil {
			object[key] = value
		}
	}
	return object
}
