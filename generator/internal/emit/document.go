package emit

import (
	"github.com/dave/jennifer/jen"

	"github.com/l2gen/l2gen/generator/internal/api"
	"github.com/l2gen/l2gen/internal/spec"
)

// Document prints the struct for the parameters of an SSM document.
func Document(d *api.Document) ([]byte, error) {
	p := printer{Resource: &api.Resource{}, file: newFile(d.Package)}
	name := d.Name + "Parameters"
	lists := func() *jen.Statement { return jen.Map(jen.String()).Index().String() }
	if d.DeployedName != "" {
		p.declare(d.Name + "DocumentName is the name of the document that [" + name + "] is for.").
			Const().Id(d.Name + "DocumentName").Op("=").Lit(d.DeployedName)
	}
	values := jen.Dict{}
	p.declare(name + " holds the parameters of the document " + d.Name + ".").Type().Id(name).StructFunc(func(group *jen.Group) {
		group.Id("_").Index(jen.Lit(0)).Func().Params()
		for fieldName, field := range spec.Sorted(d.Fields) {
			group.Line()
			comment(group, field.Comment...)
			group.Id(fieldName).Add(p.goType(field.Type))
			values[jen.Lit(field.Key)] = parameterValue(fieldName, field.Type)
		}
		group.Line()
		comment(group, "Extra holds parameters that the document has gained since this struct was generated.")
		group.Id("Extra").Add(lists())
	})
	p.declare("Map returns the parameters that are set, as an association or a task takes them.").
		Func().Params(jen.Id("p").Id(name)).Id("Map").Params().Add(lists()).
		Block(jen.Return(jen.Qual(implPath, "Parameters").Call(jen.Id("p").Dot("Extra"), lists().Values(values))))
	for enumName, enum := range spec.Sorted(d.Enums) {
		p.enum(enumName, enum)
	}
	return render(p.file, name)
}

func parameterValue(field string, t api.Type) jen.Code {
	value := jen.Id("p").Dot(field)
	switch {
	case t.Wrap != "":
		return jen.Qual(implPath, "Many").Call(value)
	case t.Leaf == api.Int || t.Leaf == api.Bool:
		value.Dot("String").Call()
	}
	return jen.Qual(implPath, "One").Call(value)
}
