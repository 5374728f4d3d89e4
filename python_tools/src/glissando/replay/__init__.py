"""Replays recordings on a device, for `pytest device_tests` (docs/devices.md)."""
