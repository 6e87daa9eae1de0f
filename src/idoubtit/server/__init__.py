"""The web app, its sockets and its store: the only layer with I/O for play."""
