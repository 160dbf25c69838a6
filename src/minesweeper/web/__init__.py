"""Private. The page: the only code that imports `browser`. `page` wires it together."""
