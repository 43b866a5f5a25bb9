"""`python -m pwd_pipeline` is the `pwd-pipeline` command."""

from pwd_pipeline.commands import main

if __name__ == "__main__":
    main(prog_name="pwd-pipeline")
