parameters:
  applications: &switch {type: String, default: "", allowedValues: [Disabled, Enabled]}
  awsComponents: *switch
  billingInfo: *switch
  customInventory: *switch
  instanceDetailedInformation: *switch
  networkConfig: *switch
  services: *switch
  windowsRoles: *switch
  windowsUpdates: *switch
  files: {type: String, default: ""}
  windowsRegistry: {type: String, default: ""}
