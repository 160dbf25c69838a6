"""Private. Compiles, bundles and serves the page."""
