"""Kedro's settings for this project."""

from pwd_pipeline.configuration import Configuration, Context
from pwd_pipeline.hooks import Results, Tracking

HOOKS = (Results(), Tracking())
CONFIG_LOADER_CLASS = Configuration
CONTEXT_CLASS = Context
