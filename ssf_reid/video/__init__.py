"""Decoding recordings and live streams, their clocks, masks and the motion gate."""
