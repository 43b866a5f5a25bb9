"""A trained network as ONNX and OpenVINO files, with the check that int8 must pass."""
