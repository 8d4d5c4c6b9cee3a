// Package describe defines the description that generated code hands to the runtime: what to check
// and how to render one resource type.
//
// Its JSON form sits in users' generated code, so a key may be added but never changed. Adding one
// that an older runtime must not ignore needs a new version constant in cfnimpl.
package describe

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Resource describes one resource type.
type Resource struct {
	Type       string      `json:"type"`
	Tags       []Tags      `json:"tags,omitempty"` // the first takes the tags of enclosing scopes
	HashedName *HashedName `json:"hashedName,omitempty"`
	Retain     bool        `json:"retain,omitempty"`
	Transform  string      `json:"transform,omitempty"`
	Removed    bool        `json:"removed,omitempty"`
	// Relations is keyed by struct name, which is "" for the resource itself.
	Relations map[string][]Relation `json:"relations,omitempty"`
	// Properties is keyed as by [Key], and holds only those with something to check.
	Properties map[string]Property `json:"properties,omitempty"`
}

// Key names a property of a struct in [Resource.Properties].
func Key(structName, property string) string {
	if structName == "" {
		return property
	}
	return structName + "." + property
}

// SplitKey undoes [Key].
func SplitKey(key string) (structName, property string) {
	if structName, property, nested := strings.Cut(key, "."); nested {
		return structName, property
	}
	return "", key
}

// Property describes the checks on one property.
type Property struct {
	Required   Level    `json:"required,omitempty"`
	Depth      int      `json:"depth,omitempty"` // how many lists and maps surround the innermost values
	Struct     string   `json:"struct,omitempty"`
	Enum       []string `json:"enum,omitempty"`
	Limits     []Limit  `json:"limits,omitempty"`
	NoText     bool     `json:"noText,omitempty"`
	OmitEmpty  bool     `json:"omitEmpty,omitempty"`
	ReadOnly   bool     `json:"readOnly,omitempty"`
	Deprecated bool     `json:"deprecated,omitempty"`
}

// Tags says where and how a resource takes its tags.
type Tags struct {
	Property string   `json:"property" yaml:"property"`
	Shape    TagShape `json:"shape" yaml:"shape"`
	// OptIn withholds scope tags until the resource's own map is non-nil. It is set where a spec update
	// made a type taggable, so that existing templates stay as they were.
	OptIn bool `json:"optIn,omitempty" yaml:"-"`
	// Retired says that the tags come from a field which a spec update left behind.
	Retired bool `json:"retired,omitempty" yaml:"-"`
}

// TagShape is the form that tags take in a template.
type TagShape string

// The tag shapes.
const (
	TagList        TagShape = "list"        // [{Key, Value}]
	TagMap         TagShape = "map"         // {key: value}
	TagPropagating TagShape = "propagating" // [{Key, Value, PropagateAtLaunch}]
	TagItems       TagShape = "items"       // {Items: [{Key, Value}]}
)

// UnmarshalText accepts the known shapes.
func (s *TagShape) UnmarshalText(text []byte) error {
	return OneOf(s, text, TagList, TagMap, TagPropagating, TagItems)
}

// HashedName is the trait that names a resource after the properties that force its replacement.
type HashedName struct {
	Property   string   `json:"property" yaml:"property"`
	Properties []string `json:"properties" yaml:"properties"`
	MaxLength  int      `json:"maxLength" yaml:"maxLength"`
	// ReservedPrefixes never start a derived name, in any case.
	ReservedPrefixes []string `json:"reservedPrefixes,omitempty" yaml:"reservedPrefixes,omitempty"`
	// OffWhen lists the values under which the resource is updated in place.
	OffWhen map[string]string `json:"offWhen,omitempty" yaml:"offWhen,omitempty"`
	// DeployTimeFix tells users what to do instead of putting a deploy-time value in a hashed property.
	DeployTimeFix string `json:"deployTimeFix,omitempty" yaml:"deployTimeFix,omitempty"`
}

// The fields that the hashed-name trait adds to a resource's props.
const (
	NamePrefixField = "NamePrefix"
	ExtraHashField  = "ExtraHash"
)

// Encode writes r as JSON with one property on a line, so that a regeneration diffs well.
func (r Resource) Encode() string {
	properties := r.Properties
	r.Properties = nil
	head := compact(r)
	if len(properties) == 0 {
		return head
	}
	lines := make([]string, 0, len(properties))
	for _, key := range slices.Sorted(maps.Keys(properties)) {
		lines = append(lines, compact(key)+":"+compact(properties[key]))
	}
	return strings.TrimSuffix(head, "}") + `,"properties":{` + "\n" + strings.Join(lines, ",\n") + "\n}}"
}

func compact(value any) string {
	var buf bytes.Buffer
	encoder := json.NewEncoder(&buf)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(fmt.Sprintf("describe: %v", err)) // the readers admit only finite numbers
	}
	return strings.TrimSuffix(buf.String(), "\n")
}

// OneOf sets target to text if that is one of the choices.
func OneOf[T ~string](target *T, text []byte, choices ...T) error {
	if !slices.Contains(choices, T(text)) {
		return fmt.Errorf("%q is not one of %q", text, choices)
	}
	*target = T(text)
	return nil
}
