parameters:
  SourceType: {type: String, allowedValues: [GitHub, S3]}
  SourceInfo: {type: StringMap, description: See S3SourceInfo and GitHubSourceInfo.}
  InstallDependencies: &flag {type: String, default: "", allowedValues: ["False", "True"]}
  Check: *flag
  PlaybookFile: {type: String, default: "", description: A path relative to the download.}
  ExtraVariables: {type: String, default: "", description: "Pairs of key=value, separated by spaces."}
  Verbose: {type: String, default: "", allowedValues: [-v, -vv, -vvv, -vvvv]}
  TimeoutSeconds: {type: String, default: ""}
