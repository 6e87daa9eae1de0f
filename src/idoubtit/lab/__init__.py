"""The arena, the learning environment and training."""
