package emit

import (
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/l2gen/l2gen/generator/internal/api"
	"github.com/l2gen/l2gen/internal/spec"
)

func expand(template string) *jen.Statement { return core().Dot("Expand").Call(jen.Lit(template)) }

func (p *printer) features() {
	if p.Arn != "" {
		source := core()
		for _, attribute := range spec.Sorted(p.Attributes) {
			if attribute.Retired && strings.Contains(p.Arn, "${Attr:"+attribute.Key+"}") {
				source.Dot("Retired").Call(jen.Lit("Arn"), jen.Lit("AWS has removed or changed the attribute "+attribute.Key))
			}
		}
		p.arnAndGrant(p.Name, source.Dot("Expand").Call(jen.Lit(p.Arn)))
	}
	for name, metric := range spec.Sorted(p.Metrics) {
		p.metric(p.Name, name, metric, metric.Dimensions)
	}
}

func (p *printer) arnAndGrant(receiver string, arn jen.Code) {
	p.method(receiver, "Arn", "Arn returns the resource's ARN.").Params().String().Add(returns(arn))
	p.method(receiver, "Grant", "Grant allows grantee the IAM actions on the resource's ARN.").
		Params(jen.Id("grantee").Qual(iamPath, "IGrantable"), jen.Id("actions").Op("...").String()).Qual(iamPath, "Grant").
		Block(jen.Return(jen.Qual(iamImplPath, "Grant").Call(jen.Id("grantee"), jen.Id("r").Dot("Arn").Call(), jen.Id("actions"))))
}

func (p *printer) metric(receiver, name string, metric *api.Metric, dimensions map[string]string) {
	arguments := []jen.Code{core(), jen.Id("options"), jen.Lit(metric.Namespace), jen.Lit(metric.Name), jen.Lit(metric.Statistic)}
	for dimension, template := range spec.Sorted(dimensions) {
		arguments = append(arguments, jen.Lit(dimension), jen.Lit(template))
	}
	p.method(receiver, name, name+" returns the "+metric.Statistic+" of "+metric.Name+" in "+metric.Namespace+". Options may be nil.").
		Params(jen.Id("options").Op("*").Qual(cloudwatchPath, "MetricOptions")).Qual(cloudwatchPath, "Metric").
		Block(jen.Return(jen.Qual(metricImplPath, "New").Call(arguments...)))
}

func (p *printer) handle() {
	if p.Existing == nil {
		return
	}
	name := p.Name + api.ExistingSuffix
	p.declare(name + " is a handle on a [" + p.Name + "] that this app does not create.").
		Type().Id(name).Struct(jen.Id("core").Qual(implPath, "Existing"))
	from := func(suffix, runtime, parameter, doc string) {
		p.declare(p.Name+suffix+" returns a handle on the "+p.Name+" with that "+doc+".").
			Func().Id(p.Name+suffix).Params(scopeParameter(), jen.Id(parameter).String()).Op("*").Id(name).
			Block(jen.Return(jen.Op("&").Id(name).Values(
				jen.Qual(implPath, runtime).Call(jen.Id("scope"), jen.Lit(p.Existing.Template), jen.Id(parameter)))))
	}
	from(api.FromArnSuffix, "FromArn", "arn", "ARN")
	for _, suffix := range p.Existing.By {
		parameter := strings.ToLower(strings.TrimPrefix(suffix, "_From"))
		from(suffix, "FromName", parameter, parameter+", in the account and region of scope")
	}
	p.arnAndGrant(name, core().Dot("Arn").Call())
	for method, metric := range spec.Sorted(p.Metrics) {
		if metric.ExistingDimensions != nil {
			p.metric(name, method, metric, metric.ExistingDimensions)
		}
	}
}

func (p *printer) stockAdapter() {
	if p.Stock == nil {
		return
	}
	path, adapter := cdkPath+"/interfaces/"+p.Stock.Package, "stockRefOf"+p.Name
	p.file.ImportName(path, p.Stock.Package)
	reference := func() *jen.Statement { return jen.Qual(path, p.Stock.Name+"Reference") }
	fields := jen.Dict{}
	for field, template := range p.Stock.Fields {
		fields[jen.Id(field)] = jen.New(expand(template))
	}
	p.method(p.Name, "StockRef", "StockRef returns the resource as stock constructs take it.").
		Params().Qual(path, "I"+p.Stock.Name+"Ref").
		Block(jen.Return(jen.Op("&").Id(adapter).Values(jen.Qual(implPath, "NewStockRef").Call(jen.Id("r")), jen.Op("&").Add(reference()).Values(fields))))
	p.declare().Type().Id(adapter).Struct(jen.Qual(implPath, "StockRef"), jen.Id("reference").Op("*").Add(reference()))
	p.method(adapter, p.Stock.Getter).Params().Op("*").Add(reference()).Add(returns(jen.Id("r").Dot("reference")))
}
