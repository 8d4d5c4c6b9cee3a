package spec

import (
	"cmp"
	"slices"

	"github.com/l2gen/l2gen/internal/describe"
)

// Tagging returns the property that holds the resource's own tags, and its shape. The shape is read
// from the property's type, because the specs' labels are often missing or wrong. A type that a map
// of strings cannot express in full stays an ordinary property.
func (r *Resource) Tagging() (describe.Tags, bool) {
	if r.Tags != nil {
		return *r.Tags, true
	}
	name := cmp.Or(r.TagProperty, "Tags")
	property, ok := r.Root.Properties[name]
	if !ok {
		return describe.Tags{}, false
	}
	shape := r.tagShape(property.Type)
	return describe.Tags{Property: name, Shape: shape}, shape != ""
}

func (r *Resource) tagShape(t Type) describe.TagShape {
	switch {
	case t == Type{Wrap: Map, Kind: String}, t == Type{Kind: JSON}:
		return describe.TagMap
	case r.hasExactly(t, List, "Key", "Value"):
		return describe.TagList
	case r.hasExactly(t, List, "Key", "PropagateAtLaunch", "Value"):
		return describe.TagPropagating
	case r.hasExactly(t, "", "Items") && r.hasExactly(r.Structs[t.Struct].Properties["Items"].Type, List, "Key", "Value"):
		return describe.TagItems
	}
	return ""
}

func (r *Resource) hasExactly(t Type, wrap Wrap, members ...string) bool {
	if t.Kind != Object || t.Wrap != wrap {
		return false
	}
	properties := r.Structs[t.Struct].Properties
	if value, ok := properties["Value"]; ok && value.Type != (Type{Kind: String}) {
		return false
	}
	return slices.Equal(Keys(properties), members)
}
