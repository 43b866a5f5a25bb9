# Each step's manifest holds all that the later steps need, so any one version can be rerun:
#   kedro run --pipeline=train_slmw --from-inputs=slmw.kept_tiles --load-versions=slmw.kept_tiles:<version>

source_folder:
  type: MemoryDataset
  metadata: {kedro-viz: {layer: raw}}

labelled_region:
  type: MemoryDataset
  copy_mode: assign
  metadata: {kedro-viz: {layer: raw}}

# People's work: tiles for LabelImg, and verdicts; also which ground is held out. Back it up with the raw files.
labelling_folder:
  type: pwd_pipeline.datasets.FolderDataset
  path: data/labelling/${runtime_params:region,demo}
  metadata: {kedro-viz: {layer: raw}}

# These three hold folders that are named for their content. Any can be deleted, and is made again.
tile_store:
  type: pwd_pipeline.datasets.FolderDataset
  path: data/02_intermediate/${runtime_params:region,demo}/tiles
  metadata: {kedro-viz: {layer: raw}}

prepared_store:
  type: pwd_pipeline.datasets.FolderDataset
  path: data/05_model_input/${runtime_params:region,demo}/sets
  metadata: {kedro-viz: {layer: primary}}

export_store:
  type: pwd_pipeline.datasets.FolderDataset
  path: data/05_model_input/${runtime_params:region,demo}/for_other_tools
  metadata: {kedro-viz: {layer: model_input}}

images:
  type: pwd_pipeline.datasets.ManifestDataset
  filepath: data/02_intermediate/${runtime_params:region,demo}/images.parquet
  versioned: true
  metadata: {kedro-viz: {layer: intermediate}}

related_images:
  type: pwd_pipeline.datasets.TableDataset
  filepath: data/02_intermediate/${runtime_params:region,demo}/related_images.parquet
  versioned: true
  metadata: {kedro-viz: {layer: intermediate}}

blocks:
  type: pwd_pipeline.datasets.ManifestDataset
  filepath: data/02_intermediate/${runtime_params:region,demo}/blocks.parquet
  versioned: true
  metadata: {kedro-viz: {layer: intermediate}}

"{detector}.tiles":
  type: pwd_pipeline.datasets.ManifestDataset
  filepath: data/02_intermediate/${runtime_params:region,demo}/{detector}/tiles.parquet
  versioned: true
  metadata: {kedro-viz: {layer: intermediate}}

"{detector}.kept_tiles":
  type: pwd_pipeline.datasets.ManifestDataset
  filepath: data/03_primary/${runtime_params:region,demo}/{detector}/kept_tiles.parquet
  versioned: true
  metadata: {kedro-viz: {layer: primary}}

"{detector}.dropped_tiles":
  type: pwd_pipeline.datasets.TableDataset
  filepath: data/03_primary/${runtime_params:region,demo}/{detector}/dropped_tiles.parquet
  versioned: true
  metadata: {kedro-viz: {layer: primary}}

"{detector}.augmented_tiles":
  type: pwd_pipeline.datasets.ManifestDataset
  filepath: data/03_primary/${runtime_params:region,demo}/{detector}/augmented_tiles.parquet
  versioned: true
  metadata: {kedro-viz: {layer: primary}}

"{detector}.labelled_tiles":
  type: pwd_pipeline.datasets.ManifestDataset
  filepath: data/03_primary/${runtime_params:region,demo}/{detector}/labelled_tiles.parquet
  versioned: true
  metadata: {kedro-viz: {layer: primary}}

"{detector}.contact_sheet":
  type: pwd_pipeline.datasets.FigureDataset
  filepath: data/08_reporting/${runtime_params:region,demo}/{detector}/dropped_tiles.png
  versioned: true
  metadata: {kedro-viz: {layer: reporting}}

"{detector}.prepared":
  type: pwd_pipeline.datasets.PreparedDataset
  filepath: data/05_model_input/${runtime_params:region,demo}/{detector}/prepared.json
  versioned: true
  metadata: {kedro-viz: {layer: model_input}}
