parameters:
  commands: {type: StringList}
  workingDirectory: {type: String, default: ""}
  executionTimeout: {type: String, default: "", description: Seconds.}
