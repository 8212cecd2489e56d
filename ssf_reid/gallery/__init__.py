"""The site's record: an SQLite database of recordings, sightings, crops and descriptors."""
