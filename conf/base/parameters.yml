# Change a value here, in conf/local/parameters.yml, or for one run: kedro run --params region=anren

# The name of the data, which every output path carries. "demo" is a synthetic forest, made on first use.
region: demo

# The folder with the region's imagery and labels, when it is not data/01_raw/<region>.
source: null

# Only "demo" has a budget of its own. It holds unless training.minutes or training.steps is set.
demo_budget:
  minutes: 2 # a detector
  study_steps: 200 # a trial

# Add ONNX and OpenVINO files to each model. Without them a survey on the CPU is several times slower.
export: true

tracking:
  # An MLflow server, such as http://lab:5000. null takes MLFLOW_TRACKING_URI, or else data/09_tracking.
  uri: null
