"""Undoes the shuffling of bits in an MVF sample, which a key in the file decides."""

from math import cos, sin, sqrt


def unscrambling_tables(key: int, sample_size: int) -> list[list[int]]:
    """Return, for each byte of a sample, what each of its values adds to the plain sample."""
    plain_bits = [0] * (8 * sample_size)
    for plain_place, stored_place in enumerate(bit_order(key, sample_size)):
        plain_bits[stored_place] = 2**plain_place
    tables = []
    for byte in range(sample_size):
        table = [0]
        for bit in plain_bits[8 * byte : 8 * byte + 8]:
            table += [value + bit for value in table]
        tables.append(table)
    return tables


def bit_order(key: int, sample_size: int) -> list[int]:
    """Return the place where each bit of the plain sample is stored."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    digits = "".join([f"{int(abs(value) * 10**8 + 0.5):08d}"[:8] for value in values])
    places = range(8 * sample_size)
    return [place for digit in "0123456789" for place in places if digits[place] == digit]
