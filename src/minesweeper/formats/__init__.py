"""Files, links and stored documents: readers that turn them into values, and writers."""
