# A calm terminal. Set `kedro` to INFO to see every node and dataset.
version: 1
disable_existing_loggers: false

formatters:
  plain: {format: "%(message)s"}

handlers:
  terminal: {class: logging.StreamHandler, formatter: plain, stream: "ext://sys.stderr"}

loggers:
  pwd_pipeline: {level: INFO}
  kedro: {level: WARNING}
  # These two repeat an error that `kedro run` prints itself.
  kedro.pipeline.node: {level: CRITICAL}
  kedro.runner: {level: CRITICAL}
  # With these two, each process of a training announces itself.
  lightning.fabric.utilities: {level: WARNING}
  lightning.pytorch.utilities: {level: WARNING}
  urllib3: {level: ERROR} # each retry of an MLflow server

root:
  handlers: [terminal]
