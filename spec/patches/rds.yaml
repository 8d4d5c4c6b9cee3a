version: 1
patches:
  - id: rds-cluster-snapshot
    resource: AWS::RDS::DBCluster
    hazards: {snapshotOnDelete: true}
    reason: &snapshot Without a DeletionPolicy, CloudFormation usually takes a snapshot before it deletes this type.
    source: &reference CloudFormation's reference for the DeletionPolicy attribute.

  - id: rds-instance-snapshot
    resource: AWS::RDS::DBInstance
    hazards: {snapshotOnDelete: true}
    reason: *snapshot
    source: *reference
