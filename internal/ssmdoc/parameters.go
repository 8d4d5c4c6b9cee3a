package ssmdoc

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// The types of a parameter.
const (
	String     = "String"
	StringList = "StringList"
	Integer    = "Integer"
	Boolean    = "Boolean"
	StringMap  = "StringMap"
	MapList    = "MapList"
)

// Types lists them.
var Types = []string{String, StringList, Integer, Boolean, StringMap, MapList}

// Parameter is what a document declares of one parameter. A part that is malformed is left zero.
type Parameter struct {
	Type               string
	Description        string
	Required           bool
	Default            any
	AllowedValues      []string
	AllowedPattern     string
	MinChars, MaxChars *int
	MinItems, MaxItems *int
	SecondHand         bool
}

// IsList reports whether the parameter takes any number of values.
func (p Parameter) IsList() bool { return p.Type == StringList || p.Type == MapList }

// Parameters reads the declarations in a document's content.
func Parameters(content map[string]any) map[string]Parameter {
	declarations, _ := content["parameters"].(map[string]any)
	parameters := make(map[string]Parameter, len(declarations))
	for name, value := range declarations {
		keys, isObject := value.(map[string]any)
		p := Parameter{
			Default: keys["default"], SecondHand: keys["secondHand"] == true,
			MinChars: count(keys["minChars"]), MaxChars: count(keys["maxChars"]),
			MinItems: count(keys["minItems"]), MaxItems: count(keys["maxItems"]),
		}
		p.Type, _ = keys["type"].(string)
		p.Required = isObject && p.Type != "" && p.Default == nil
		p.Description, _ = keys["description"].(string)
		p.AllowedPattern, _ = keys["allowedPattern"].(string)
		allowed, _ := keys["allowedValues"].([]any)
		for _, value := range allowed {
			p.AllowedValues = append(p.AllowedValues, fmt.Sprint(value))
		}
		parameters[name] = p
	}
	return parameters
}

func count(value any) *int {
	switch value := value.(type) {
	case int64:
		return new(int(value))
	case float64:
		return new(int(value))
	}
	return nil
}

//go:embed aws/*.yaml
var awsFiles embed.FS

var awsOwned = map[string]map[string]Parameter{}

// AWSOwned returns the parameters of an AWS-owned document, if they are known. It is not safe for concurrent use.
func AWSOwned(name string) (map[string]Parameter, bool) {
	if known, ok := awsOwned[name]; ok {
		return known, true
	}
	data, err := awsFiles.ReadFile("aws/" + name + ".yaml")
	if err != nil {
		return nil, false
	}
	parsed, _ := Parse(name, data) // generating their structs reports any mistake in them
	content, _ := parsed.(map[string]any)
	awsOwned[name] = Parameters(content)
	return awsOwned[name], true
}

// AWSOwnedNames lists the documents that AWSOwned knows.
func AWSOwnedNames() []string {
	names, _ := fs.Glob(awsFiles, "aws/*.yaml")
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), ".yaml")
	}
	return names
}
