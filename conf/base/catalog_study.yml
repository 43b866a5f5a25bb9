# Prepared tiles, trials and their models. A region's studies share them, so a variant trains only once.
studies_folder:
  type: pwd_pipeline.datasets.FolderDataset
  path: data/07_model_output/${runtime_params:region,demo}/studies

findings: &uncopied
  type: MemoryDataset
  copy_mode: assign

study_run: *uncopied

study_trials: *uncopied

study_report_folder:
  type: pwd_pipeline.datasets.FolderDataset
  path: data/08_reporting/${runtime_params:region,demo}/${runtime_params:study,study}

study_plan:
  type: pwd_pipeline.datasets.TableDataset
  filepath: ${study_report_folder.path}/plan.csv
  metadata: {kedro-viz: {layer: model_input}}

study_table:
  type: pwd_pipeline.datasets.TableDataset
  filepath: ${study_report_folder.path}/table.csv
  metadata: {kedro-viz: {layer: reporting}}

study_figure:
  type: pwd_pipeline.datasets.FigureDataset
  filepath: ${study_report_folder.path}/figure.png
  metadata: {kedro-viz: {layer: reporting}}
