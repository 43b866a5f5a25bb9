"""The training loop that every detector shares. It runs from a prepared folder, without Kedro."""
