parameters:
  commands: {type: StringList, minItems: 1}
  workingDirectory: {type: String, default: "", maxChars: 4096}
  executionTimeout:
    type: String
    default: ""
    description: Seconds, from 1 to 172800.
    allowedPattern: ^([1-9][0-9]{0,4}|1[0-6][0-9]{4}|17[01][0-9]{3}|172[0-7][0-9]{2}|172800)$
