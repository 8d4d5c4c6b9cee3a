parameters:
  sourceType: {type: String, allowedValues: [GitHub, S3]}
  sourceInfo: {type: StringMap, description: See S3SourceInfo and GitHubSourceInfo.}
  commandLine: {type: String, description: The script's name and its arguments.}
  workingDirectory: {type: String, default: ""}
  executionTimeout: {type: String, default: "", description: Seconds.}
