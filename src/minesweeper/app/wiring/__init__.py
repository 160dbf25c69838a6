"""The only modules that know all the parts of the app, and put them together."""
