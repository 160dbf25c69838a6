"""The Menu and Help dialogs, and the settings in them."""
