package spec

import (
	"fmt"
	"regexp"
	"strings"
)

// Kind is the kind of the innermost value of a type.
type Kind string

// The kinds. JSON is free-form but not text; Mixed is a union of JSON types, or anything at all.
const (
	String  Kind = "string"
	Integer Kind = "integer"
	Number  Kind = "number"
	Boolean Kind = "boolean"
	JSON    Kind = "json"
	Mixed   Kind = "any"
	Object  Kind = "object"
)

// Type is an innermost value inside any number of lists and maps. Types compare with ==.
type Type struct {
	Wrap   Wrap
	Kind   Kind
	Struct string // the nested type's name, for Object
}

// Wrap spells the containers of a type from the outside in, one letter for each.
type Wrap string

// The containers.
const (
	List Wrap = "l"
	Map  Wrap = "m"
)

// In returns t as the element of a container.
func (t Type) In(container Wrap) Type {
	t.Wrap = container + t.Wrap
	return t
}

// StructType is the type of the named nested struct.
func StructType(name string) Type { return Type{Kind: Object, Struct: name} }

// IsFreeForm reports whether the innermost value has no one shape.
func (t Type) IsFreeForm() bool { return t.Kind == JSON || t.Kind == Mixed }

// String spells t as patches do, for instance map<list<string>>.
func (t Type) String() string {
	text := string(t.Kind)
	if t.Kind == Object {
		text = t.Struct
	}
	opening := strings.NewReplacer(string(List), "list<", string(Map), "map<").Replace(string(t.Wrap))
	return opening + text + strings.Repeat(">", len(t.Wrap))
}

// MaxWrap is how many lists and maps may surround a value.
const MaxWrap = 16

// UnmarshalText parses the spelling of [Type.String].
func (t *Type) UnmarshalText(text []byte) error {
	*t = Type{}
	rest := strings.ReplaceAll(string(text), " ", "")
	for strings.HasSuffix(rest, ">") && len(t.Wrap) < MaxWrap {
		if inner, ok := strings.CutPrefix(rest[:len(rest)-1], "list<"); ok {
			t.Wrap, rest = t.Wrap+List, inner
		} else if inner, ok := strings.CutPrefix(rest[:len(rest)-1], "map<"); ok {
			t.Wrap, rest = t.Wrap+Map, inner
		} else {
			break
		}
	}
	switch kind := Kind(rest); kind {
	case String, Integer, Number, Boolean, JSON, Mixed:
		t.Kind = kind
	default:
		if !IsName(rest) {
			return fmt.Errorf("%q is not a type; use string, integer, number, boolean, json, any, "+
				"the name of a nested type, list<T> or map<T>", text)
		}
		t.Kind, t.Struct = Object, rest
	}
	return nil
}

var typeNamePattern = regexp.MustCompile(`^[A-Za-z0-9]{1,64}::[A-Za-z][A-Za-z0-9]{0,63}::[A-Za-z][A-Za-z0-9]{0,99}$`)

// IsTypeName reports whether s has the form Organization::Service::Resource. Only such names become
// folders and files.
func IsTypeName(s string) bool { return typeNamePattern.MatchString(s) }

// IsName reports whether s can name a property or a nested type.
func IsName(s string) bool {
	const longest = 255
	return s != "" && len(s) <= longest && !strings.ContainsFunc(s, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '_' && r != '-'
	})
}

// IsPath reports whether s is names joined by dots.
func IsPath(s string) bool {
	for part := range strings.SplitSeq(s, ".") {
		if !IsName(part) {
			return false
		}
	}
	return true
}
