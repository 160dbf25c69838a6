from dataclasses import dataclass


@dataclass
class Figure:
    """A measured value, its target if it has one, and what it was measured beside."""

    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    baseline: str = ""

    @property
    def target(self):
        if self.at_most is not None:
            return f"<= {self.at_most:.4g}"
        return "" if self.at_least is None else f">= {self.at_least:.4g}"

    @property
    def missed(self):
        over = self.at_most is not None and self.value > self.at_most
        return over or (self.at_least is not None and self.value < self.at_least)
