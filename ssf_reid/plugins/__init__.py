"""Other packages' detectors, descriptors, re-rankers and sinks, found by their entry points."""
