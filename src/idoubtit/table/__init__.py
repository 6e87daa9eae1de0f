"""The table: seats, devices, covers and the call window. Commands and time in, a log out."""
