"""`pwd-pipeline mlflow`."""

import os
import socket
import subprocess
import sys
import time
import webbrowser
from pathlib import Path

import click

from pwd_pipeline.errors import UserError


@click.command("mlflow")
@click.option("--port", type=click.IntRange(1, 65535), default=5000, show_default=True)
@click.option("--browser/--no-browser", default=True, help="Open the page when it is ready.")
def command(port: int, browser: bool) -> None:
    """Show this workspace's runs and registered models in MLflow, on this machine only."""
    from pwd_pipeline.tracking.store import FOLDER, LocalStore

    store = LocalStore(Path.cwd() / FOLDER)
    if not store.is_made:
        raise UserError(
            f"There are no runs in {store.folder}. Run this in a workspace that has trained a model."
        )
    if is_listening(port):
        raise UserError(f"Port {port} is in use. Give another with --port.")
    store.follow_move()
    options = ["--backend-store-uri", store.uri, "--no-serve-artifacts", "--default-artifact-root"]
    options += [store.artifacts, "--host", "127.0.0.1", "--port", str(port), "--workers", "1"]
    quiet = {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false", "MLFLOW_LOGGING_LEVEL": "ERROR"}
    options += ["--uvicorn-opts", "--log-level error"]
    with subprocess.Popen([sys.executable, "-m", "mlflow", "ui", *options], env=os.environ | quiet) as server:
        while not is_listening(port):
            if server.poll() is not None:
                raise UserError("MLflow did not start. Its own message is above.")
            time.sleep(0.2)
        # Without workflowType, MLflow opens at its view for language models, which shows no runs.
        page = f"#/experiments/{store.newest_experiment()}/runs?workflowType=machine_learning"
        address = f"http://127.0.0.1:{port}/{page}"
        click.echo(f"MLflow is at {address}\nCtrl+C stops it.")
        if browser:
            webbrowser.open(address)


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
