"""The public benchmarks: readers, protocols, methods, metrics and plots."""
