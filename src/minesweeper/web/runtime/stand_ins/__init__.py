"""Private. Bundled under the names of standard modules, which are too large to ship."""
