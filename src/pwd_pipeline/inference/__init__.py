"""One predictor interface over torch and OpenVINO. Only the back end in use is imported."""
