"""The page: events become typed calls, and state becomes DOM. Only this imports `browser`."""
