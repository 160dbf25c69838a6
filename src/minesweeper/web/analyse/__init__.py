"""The position editor: its panel, painting by drag, and the picture that it was read from."""
