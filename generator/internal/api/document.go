package api

// Document is the struct for the parameters of an SSM document.
type Document struct {
	Package string
	Name    string // the struct is <Name>Parameters
	// DeployedName is empty unless it is known.
	DeployedName string
	Fields       map[string]*DocumentField
	Enums        map[string]*Enum
}

// DocumentField is one parameter.
type DocumentField struct {
	Key     string
	Type    Type
	Comment []string
}
