starter_tiles_folder:
  type: pwd_pipeline.datasets.FolderDataset
  path: data/05_model_input/train_starter/tiles
  metadata: {kedro-viz: {layer: model_input}}

starter_checkpoints:
  type: pwd_pipeline.datasets.FolderDataset
  path: data/07_model_output/train_starter/checkpoints

starter_trained:
  type: MemoryDataset
  copy_mode: assign

# Each run adds a version to this folder.
starter_versions:
  type: pwd_pipeline.datasets.FolderDataset
  path: data/06_models/train_starter/scout
  metadata: {kedro-viz: {layer: models}}
