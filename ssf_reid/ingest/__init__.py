"""Get sightings into a site: plan and index recordings, take in batches, and tidy up after."""
