"""The rules of Cheat, with no clock, socket or file: cards, games, views and records."""
