version: 1
patches:
  - id: quicksight-analysis-series
    resource: AWS::QuickSight::Analysis
    formats: [database]
    property: &series
      - Definition.Sheets.Visuals.BarChartVisual.ChartConfiguration.Series
      - Definition.Sheets.Visuals.ComboChartVisual.ChartConfiguration.Series
    type: list<json>
    reason: &reason The database gives the items no members, so a typed list could hold nothing.
    source: &source BarSeriesItem and ComboSeriesItem in @aws-cdk/aws-service-spec 0.1.239.

  - id: quicksight-dashboard-series
    resource: AWS::QuickSight::Dashboard
    formats: [database]
    property: *series
    type: list<json>
    reason: *reason
    source: *source

  - id: quicksight-template-series
    resource: AWS::QuickSight::Template
    formats: [database]
    property: *series
    type: list<json>
    reason: *reason
    source: *source
