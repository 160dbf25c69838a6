"""Proofs that a player can follow, laid out as steps. `easiest` is the way in."""
