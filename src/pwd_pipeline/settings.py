"""Kedro's settings for this project."""

from pwd_pipeline.configuration import Configuration

CONFIG_LOADER_CLASS = Configuration
CONFIG_LOADER_ARGS: dict[str, str] = {}
