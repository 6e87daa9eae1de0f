"""Computer players. Each sees only the `View` of its own seat."""
