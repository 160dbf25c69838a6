"""Private. Finds proofs that a player can follow, and lays them out as steps."""
