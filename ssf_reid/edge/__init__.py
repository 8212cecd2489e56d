"""Cameras on other machines: an edge's spool and uplink, and the hub that takes its sightings."""
