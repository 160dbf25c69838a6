"""What the history stores and exports: filed games, their summaries, backups and CSV."""
