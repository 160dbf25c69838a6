"""What every layer needs: errors, pausable tasks, random numbers and checks on outside input."""
