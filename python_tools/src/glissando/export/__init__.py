"""From a float checkpoint to a checked .tflite file."""
