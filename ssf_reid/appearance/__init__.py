"""What a person looks like, as numbers: colour and texture features, and learned metrics."""
