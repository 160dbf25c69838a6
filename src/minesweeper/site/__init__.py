"""The build, which compiles the game into a static site, and the server that shows it."""
