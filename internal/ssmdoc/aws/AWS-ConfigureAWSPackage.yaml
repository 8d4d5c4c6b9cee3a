parameters:
  action: {type: String, allowedValues: [Install, Uninstall]}
  name: {type: String, description: "The package's name, or its ARN if it is shared."}
  installationType: {type: String, default: "", allowedValues: [In-place update, Uninstall and reinstall]}
  version: {type: String, default: ""}
  additionalArguments: {type: String, default: "", description: JSON text.}
