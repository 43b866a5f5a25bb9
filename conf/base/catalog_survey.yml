region_models:
  type: pwd_pipeline.datasets.FolderDataset
  path: data/06_models/${runtime_params:region,demo}
  metadata: {kedro-viz: {layer: models}}

# One folder, twice: the place that a survey is given, and the finished survey that later steps read.
survey_folder: &survey
  type: pwd_pipeline.datasets.FolderDataset
  path: data/07_model_output/${runtime_params:region,demo}/survey
  metadata: {kedro-viz: {layer: models}}

survey:
  <<: *survey
  metadata: {kedro-viz: {layer: model_output}}
