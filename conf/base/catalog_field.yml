register: &in_memory
  type: MemoryDataset
  copy_mode: assign
  metadata: {kedro-viz: {layer: model_output}}

compartments:
  <<: *in_memory
  metadata: {kedro-viz: {layer: raw}}

# One folder: the place that the steps are given, and then what each of them wrote there.
field_folder: &field
  type: pwd_pipeline.datasets.FolderDataset
  path: data/08_reporting/${runtime_params:region,demo}/field
  metadata: {kedro-viz: {layer: model_output}}

crews_lists: &written
  <<: *field
  metadata: {kedro-viz: {layer: reporting}}

compartment_tables: *written
buffer_zones: *written
survey_summary: *written

changes_folder: &changes
  <<: *field
  path: data/08_reporting/${runtime_params:region,demo}/changes

changes:
  <<: *changes
  metadata: {kedro-viz: {layer: reporting}}
