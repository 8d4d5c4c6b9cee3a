parameters:
  Operation: {type: String, allowedValues: [Install, Scan]}
  RebootOption: {type: String, default: "", allowedValues: [NoReboot, RebootIfNeeded]}
  SnapshotId: {type: String, default: "", allowedPattern: "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$"}
  InstallOverrideList: {type: String, default: "", allowedPattern: "^(https|s3)://", description: The URL of a YAML list. Scan ignores it.}
  BaselineOverride: {type: String, default: "", description: The location of a JSON object in S3.}
  AssociationId: {type: String, default: ""}
