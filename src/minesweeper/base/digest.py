"""A short fingerprint of a list of numbers. It tells games apart, and keeps nothing secret."""

_MODULUS = 2**43 - 57  # A prime. With the factor, products stay where Brython is fast.
_FACTOR = 1009


def digest(numbers: list[int]) -> str:
    value = len(numbers)
    for number in numbers:
        value = (value * _FACTOR + number) % _MODULUS
    return str(value)
