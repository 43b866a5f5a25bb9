# {detector} is slmw, mfd or scout. A versioned folder/name is stored as folder/<version>/name.

_report: &report
  versioned: true
  metadata: {kedro-viz: {layer: reporting}}
_reports: data/08_reporting/${runtime_params:region,demo}

"{detector}.checkpoints":
  type: pwd_pipeline.datasets.FolderDataset
  path: data/07_model_output/${runtime_params:region,demo}/{detector}/checkpoints

# The weights as training left them. `model` adds their scores and exports.
"{detector}.trained":
  type: pwd_pipeline.datasets.ModelDataset
  filepath: data/07_model_output/${runtime_params:region,demo}/{detector}/trained
  versioned: true
  metadata: {kedro-viz: {layer: models}}

"{detector}.evaluation":
  type: pwd_pipeline.datasets.JSONDataset
  filepath: data/07_model_output/${runtime_params:region,demo}/{detector}/evaluation.json
  versioned: true
  metadata: {kedro-viz: {layer: models}}

"{detector}.model":
  type: pwd_pipeline.datasets.ModelDataset
  filepath: data/06_models/${runtime_params:region,demo}/{detector}
  versioned: true
  metadata: {kedro-viz: {layer: models}}

"{detector}.finds":
  type: pwd_pipeline.datasets.TableDataset
  filepath: data/07_model_output/${runtime_params:region,demo}/{detector}/finds.parquet
  versioned: true
  metadata: {kedro-viz: {layer: model_output}}

"{detector}.history":
  <<: *report
  type: pwd_pipeline.datasets.TableDataset
  filepath: ${_reports}/{detector}/history.csv

"{detector}.scores":
  <<: *report
  type: pwd_pipeline.datasets.TableDataset
  filepath: ${_reports}/{detector}/scores.csv

"{detector}.before_and_after":
  <<: *report
  type: pwd_pipeline.datasets.TableDataset
  filepath: ${_reports}/{detector}/before_and_after.csv

"{detector}.{figure}_figure":
  <<: *report
  type: pwd_pipeline.datasets.FigureDataset
  filepath: ${_reports}/{detector}/{figure}.png

"{detector}.report":
  <<: *report
  type: pwd_pipeline.datasets.PageDataset
  filepath: ${_reports}/{detector}/report.html

comparison:
  <<: *report
  type: pwd_pipeline.datasets.TableDataset
  filepath: ${_reports}/comparison/table.csv
