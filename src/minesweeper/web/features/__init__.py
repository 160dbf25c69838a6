"""Private. Parts of the page that load after start-up; see `web.commands`."""
