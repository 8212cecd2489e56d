"""Take frames, boxes and tracks from a program that already has them."""
