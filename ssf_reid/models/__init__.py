"""List, pull, add and try out networks."""
