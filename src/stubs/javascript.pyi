"""The part of Brython's `javascript` module that the page uses."""

class _JSON:
    def parse(self, text: str) -> object: ...
    def stringify(self, value: object) -> str: ...

JSON: _JSON
