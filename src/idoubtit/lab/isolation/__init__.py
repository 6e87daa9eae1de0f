"""Bots that run in processes of their own, so that a bad one hurts only itself.

`process` starts, talks to and stops one process. `runner` makes bots of such processes, and
`background` lets a table ask one without waiting. `host` is the process of a bot in Python, and
`watchdog` sees that no process is left behind.
"""
