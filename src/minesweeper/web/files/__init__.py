"""The buttons and dialogs for opening, pasting, exporting and sharing."""
