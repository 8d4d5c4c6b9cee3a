// Package ssm has hand-written helpers for documents and associations: [CommandDocument] and [ContentFile] for
// content, [TargetTag] and [Every] for targets and schedules, and structs such as [RunPatchBaselineParameters] for the
// parameters of AWS's documents. A document's name is hashed, so refer to it by [Document.Ref].
package ssm
