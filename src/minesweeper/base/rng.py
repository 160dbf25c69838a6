"""Random numbers that are the same under CPython and Brython, which `random`'s are not."""

# L'Ecuyer's combined generator (1988). Its products stay below 2**53, where Brython is fast.
_FIRST_MODULUS = 2147483563
_SECOND_MODULUS = 2147483399
_BITS_AT_A_TIME = 12
_WORD = 2**64
_GOLDEN_RATIO = 0x9E3779B97F4A7C15  # Its fraction in 64 bits, a usual multiplier for hashing.


class Rng:
    def __init__(self, seed: int) -> None:
        # Without mixing, neighbouring seeds would start with related numbers.
        mixed = seed + 1
        for _ in range(3):
            mixed = mixed * _GOLDEN_RATIO % _WORD
            mixed ^= mixed >> 31
        self._first = mixed % (_FIRST_MODULUS - 1) + 1
        self._second = (mixed >> 32) % (_SECOND_MODULUS - 1) + 1

    def below(self, limit: int) -> int:
        """Return a random number from 0 to limit - 1."""
        first = self._first = self._first * 40014 % _FIRST_MODULUS
        second = self._second = self._second * 40692 % _SECOND_MODULUS
        return (first + _FIRST_MODULUS - second) % (_FIRST_MODULUS - 1) % limit

    def below_any(self, limit: int) -> int:
        """Return a random number from 0 to limit - 1, however large the limit is."""
        number = 0
        for _ in range(limit.bit_length() // _BITS_AT_A_TIME + 4):  # Spare bits make it even.
            number = (number << _BITS_AT_A_TIME) + self.below(1 << _BITS_AT_A_TIME)
        return number % limit

    def weighted_index(self, weights: list[int]) -> int:
        """Return an index with a chance in proportion to its weight."""
        rest, index = self.below_any(sum(weights)), 0
        while rest >= weights[index]:
            rest -= weights[index]
            index += 1
        return index

    def sample(self, cells: list[int], count: int) -> list[int]:
        """Return `count` different ones of these cells."""
        pool = cells[:]
        for drawn in range(count):
            pick = drawn + self.below(len(pool) - drawn)
            pool[drawn], pool[pick] = pool[pick], pool[drawn]
        return pool[:count]

    def choice(self, cells: list[int]) -> int:
        return cells[self.below(len(cells))]
