"""Measurements of ssf-reid beside a baseline. Run `python -m benchmarks --help`."""
