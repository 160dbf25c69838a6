"""The Progress screen: the list of games, trends, records and exports."""
