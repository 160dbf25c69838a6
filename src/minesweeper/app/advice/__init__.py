"""The advice that Progress and Train both show: whose games it rests on, and where it leads."""
