// Package emit prints a settled API as Go source.
package emit

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/l2gen/l2gen/generator/internal/api"
	"github.com/l2gen/l2gen/generator/internal/output"
)

const (
	modulePath     = "github.com/l2gen/l2gen/constructs"
	cfnPath        = modulePath + "/cfn"
	implPath       = cfnPath + "/cfnimpl"
	iamImplPath    = implPath + "/cfniam"
	metricImplPath = implPath + "/cfnmetric"
	regexpImplPath = implPath + "/cfnregexp"
	cdkPath        = "github.com/aws/aws-cdk-go/awscdk/v2"
	iamPath        = cdkPath + "/awsiam"
	cloudwatchPath = cdkPath + "/awscloudwatch"
	constructsPath = "github.com/aws/constructs-go/constructs/v10"

	runtimeVersion = "IfUndefinedUpgradeL2genInGoMod_V1"
)

// RulePackages lists the services whose hand-written rules generated code can refer to. A patch picks
// from these, so that no patch can name an import of its own.
var RulePackages = []string{"appstream", "ssm"}

var importNames = map[string]string{
	cfnPath: "cfn", implPath: "cfnimpl", iamImplPath: "cfniam", metricImplPath: "cfnmetric",
	cdkPath: "awscdk", iamPath: "awsiam", cloudwatchPath: "awscloudwatch", constructsPath: "constructs",
}

// Options are the choices that change the printed code.
type Options struct {
	Descriptions bool
}

// printer prints one resource's file.
type printer struct {
	*api.Resource
	Options
	file *jen.File
}

func newFile(packageName string) *jen.File {
	file := jen.NewFile(packageName)
	file.HeaderComment(output.Header)
	file.ImportNames(importNames)
	return file
}

// Resource prints the file of one resource.
func Resource(r *api.Resource, options Options) ([]byte, error) {
	p := printer{r, options, newFile(r.Package)}
	p.construct()
	p.structure(r.PropsName())
	p.constructor()
	p.accessors()
	p.attributes()
	p.features()
	p.handle()
	p.stockAdapter()
	p.nestedTypes()
	p.description()
	return render(p.file, r.Type)
}

// Package prints the file that documents a package and ties it to the runtime's version.
func Package(name, holds string) ([]byte, error) {
	file := newFile(name)
	file.PackageComment(fmt.Sprintf("// Package %s holds %s.", name, holds))
	file.Comment("// This fails to compile if the l2gen module is older than the generator that wrote this package.")
	file.Const().Id("_").Op("=").Qual(implPath, runtimeVersion)
	return render(file, name)
}

func render(file *jen.File, what string) ([]byte, error) {
	var source bytes.Buffer
	if err := file.Render(&source); err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		return nil, fmt.Errorf("%s: the generated code does not parse, which is a bug in l2gen: %s", what, first)
	}
	return source.Bytes(), nil
}

// declare starts a top-level declaration under its doc comment.
func (p *printer) declare(paragraphs ...string) *jen.Statement {
	p.file.Line()
	comment(p.file.Group, paragraphs...)
	return p.file.Add()
}

// method starts a method of the named type, whose receiver is r.
func (p *printer) method(receiver, name string, paragraphs ...string) *jen.Statement {
	return p.declare(paragraphs...).Func().Params(jen.Id("r").Op("*").Id(receiver)).Id(name)
}

func core() *jen.Statement { return jen.Id("r").Dot("core") }

func scopeParameter() *jen.Statement { return jen.Id("scope").Qual(constructsPath, "Construct") }
