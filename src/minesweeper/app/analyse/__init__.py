"""A position from elsewhere: viewing it, editing it, reading it from a picture, and the answer."""
