"""Opening, importing, exporting and sharing files, text and links."""
