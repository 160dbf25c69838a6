"""The whole game without a screen, with one package for each subject."""
