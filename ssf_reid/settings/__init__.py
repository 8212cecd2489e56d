"""What a pipeline file can say, checked, and the file that `init` writes."""
