"""What a finished game shows, and the coach."""
