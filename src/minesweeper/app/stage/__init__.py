"""What is on show: the scene, its cells, messages, marks and prompt, and input on its board."""
