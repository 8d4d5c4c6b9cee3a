package engine

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A tree is a resource's properties as Go data. Its nodes are Object, []any, string, int64, float64,
// bool, Text, Invalid, and CDK's resolvable objects.

// Object is a JSON object in a tree.
type Object = map[string]any

// Text is text that came from a named file, so that a mistake in it can be placed. It is sent as a string
// unless a service's rules parse it.
type Text struct {
	Source string
	Data   []byte
	Err    error // from reading it
}

// Invalid stands where a value was already reported as a mistake. It counts as set, is checked no
// further, and is not sent.
type Invalid struct{}

const (
	stringTokenMarker = "${Token["
	listTokenMarker   = "#{Token["
	dynamicReference  = "{{resolve:"
)

// numberTokenText is a number token that was formatted into a string.
var numberTokenText = regexp.MustCompile(`-1\.\d{10,16}e\+289`)

// IsNumberToken reports whether f is one of the huge negative floats that CDK uses as number tokens.
func IsNumberToken(f float64) bool {
	const markerBits = 0xFBFF
	return math.Float64bits(f)>>48 == markerBits
}

// HasToken reports whether s holds a CDK token.
func HasToken(s string) bool {
	return strings.Contains(s, stringTokenMarker) || strings.Contains(s, listTokenMarker) ||
		strings.Contains(s, "e+289") && numberTokenText.MatchString(s)
}

// intrinsic returns the function that object calls, if it is a CloudFormation intrinsic.
func intrinsic(object Object) (name string, argument any, ok bool) {
	if len(object) == 1 {
		for name, argument := range object {
			return name, argument, name == "Ref" || strings.HasPrefix(name, "Fn::")
		}
	}
	return "", nil, false
}

func isListToken(list []any) bool {
	if len(list) != 1 {
		return false
	}
	first, _ := list[0].(string)
	return strings.Contains(first, listTokenMarker)
}

// needsResolving reports whether the node itself is a token, as against holding one deeper down.
func needsResolving(node any) bool {
	switch node := node.(type) {
	case nil, bool, int64, Invalid, Text, deletion:
		return false
	case string:
		return HasToken(node)
	case float64:
		return IsNumberToken(node)
	case []any:
		return isListToken(node)
	case Object:
		for key := range node {
			if HasToken(key) {
				return true
			}
		}
		return false
	}
	return true
}

// transform copies a tree. Where replace answers true, its value stands for the node; nil removes it.
func transform(node any, replace func(any) (any, bool)) any {
	if replaced, ok := replace(node); ok {
		return replaced
	}
	switch node := node.(type) {
	case Object:
		copied := make(Object, len(node))
		for _, key := range slices.Sorted(maps.Keys(node)) {
			if value := transform(node[key], replace); value != nil {
				copied[key] = value
			}
		}
		return copied
	case []any:
		copied := make([]any, 0, len(node))
		for _, item := range node {
			if value := transform(item, replace); value != nil {
				copied = append(copied, value)
			}
		}
		return copied
	}
	return node
}

func clone(object Object) Object {
	copied, _ := transform(object, func(any) (any, bool) { return nil, false }).(Object)
	return copied
}

// sendable copies a tree without the nodes that CDK does not know.
func sendable(node any) any {
	return transform(node, func(node any) (any, bool) {
		switch node := node.(type) {
		case Invalid:
			return nil, true
		case Text:
			return string(node.Data), true
		}
		return nil, false
	})
}

// Node is a place in a resource's properties. Every method is safe on a place that holds nothing.
type Node struct {
	Path  string
	Value any
	// hidden is set below a token, where nothing can be said of what is set.
	hidden bool
}

// IsSet reports whether the place surely holds a value, be it a token.
func (n Node) IsSet() bool { return n.Value != nil }

// IsUnset reports whether the place surely holds nothing.
func (n Node) IsUnset() bool { return n.Value == nil && !n.hidden }

// IsKnown reports whether the place holds a literal, a list or an object, and not a token, an intrinsic
// function or a dynamic reference.
func (n Node) IsKnown() bool {
	switch value := n.Value.(type) {
	case string:
		return !HasToken(value) && !strings.Contains(value, dynamicReference)
	case Object:
		_, _, isIntrinsic := intrinsic(value)
		return !isIntrinsic
	case nil, Invalid:
		return false
	}
	return !needsResolving(n.Value)
}

// Get follows keys down from n.
func (n Node) Get(keys ...string) Node {
	for _, key := range keys {
		object, _ := n.Value.(Object)
		child := Node{Path: joinPath(n.Path, key), hidden: n.hidden || n.IsSet() && !n.IsKnown()}
		if !child.hidden {
			child.Value = object[key]
		}
		n = child
	}
	return n
}

func joinPath(path, key string) string {
	switch {
	case key == "" || strings.ContainsAny(key, ".[] \n"):
		return fmt.Sprintf("%s[%q]", path, key)
	case path == "":
		return key
	}
	return path + "." + key
}

// Keys lists the keys of a known object in order.
func (n Node) Keys() ([]string, bool) {
	object, ok := n.Value.(Object)
	if !ok || !n.IsKnown() {
		return nil, false
	}
	return slices.Sorted(maps.Keys(object)), true
}

// List returns the items of a known list.
func (n Node) List() ([]Node, bool) {
	list, ok := n.Value.([]any)
	if !ok || isListToken(list) {
		return nil, false
	}
	items := make([]Node, len(list))
	for i, item := range list {
		items[i] = Node{Path: n.Path + "[" + strconv.Itoa(i) + "]", Value: item}
	}
	return items, true
}

// Items returns the items of a known list, or the values of a known object.
func (n Node) Items() []Node {
	items, _ := n.List()
	keys, _ := n.Keys()
	for _, key := range keys {
		items = append(items, n.Get(key))
	}
	return items
}

// Text returns a known scalar as CloudFormation would spell it.
func (n Node) Text() (string, bool) {
	if !n.IsKnown() {
		return "", false
	}
	switch value := n.Value.(type) {
	case string:
		return value, true
	case Text:
		return string(value.Data), true
	case bool:
		return strconv.FormatBool(value), true
	case int64:
		return strconv.FormatInt(value, 10), true
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64), true
	}
	return "", false
}

// Is reports whether the place holds a known scalar that is spelled as one of the values.
func (n Node) Is(values ...string) bool {
	text, ok := n.Text()
	return ok && slices.Contains(values, text)
}

// Number returns a known number, which may be written as text.
func (n Node) Number() (float64, bool) {
	text, _ := n.Text()
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil
}

// String shows the value in a message, cut short if it is long.
func (n Node) String() string {
	const longest = 80
	if !n.IsKnown() {
		return "a deploy-time value"
	}
	var shown strings.Builder
	encoder := json.NewEncoder(&shown)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(sendable(n.Value)) != nil {
		return "the value"
	}
	runes := []rune(strings.TrimSpace(shown.String()))
	if len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return string(runes)
}
