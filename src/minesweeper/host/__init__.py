"""Private. CPython only: the command, the bundler and the local server."""
