"""Private. One module per format: bytes or text in, plain records out, and back."""
