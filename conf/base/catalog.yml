# Datasets that several pipelines share. Each topic has its own in catalog_<topic>.yml.

raw_folder:
  type: pwd_pipeline.datasets.FolderDataset
  path: data/01_raw/${runtime_params:region,demo}
  metadata: {kedro-viz: {layer: raw}}
