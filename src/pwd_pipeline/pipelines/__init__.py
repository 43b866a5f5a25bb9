"""Kedro pipelines: wiring only. The logic lives in the packages named for their subject."""
