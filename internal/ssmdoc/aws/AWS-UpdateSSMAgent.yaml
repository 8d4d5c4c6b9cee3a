parameters:
  version: {type: String, default: ""}
  allowDowngrade: {type: String, default: "", allowedValues: ["false", "true"]}
