"""SHA-1 (FIPS 180-4), which masks game ids. The browser's own is asynchronous and needs HTTPS."""

_WORD = 0xFFFFFFFF
_START = [0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0]


def digests(prefix: list[int], suffixes: list[list[int]]) -> list[int]:
    """The bytes of SHA-1(prefix + suffix) for each suffix. The prefix is hashed only once."""
    whole = len(prefix) - len(prefix) % 64
    shared = _absorb(_START, prefix[:whole])
    output = []
    for suffix in suffixes:
        tail = [*prefix[whole:], *suffix, 0x80]
        tail += [0] * ((56 - len(tail)) % 64)
        tail += _bytes_of(8 * (len(prefix) + len(suffix)), 8)
        for word in _absorb(shared, tail):
            output += _bytes_of(word, 4)
    return output


def _absorb(state: list[int], data: list[int]) -> list[int]:
    for start in range(0, len(data), 64):
        words = [
            ((data[i] * 256 + data[i + 1]) * 256 + data[i + 2]) * 256 + data[i + 3]
            for i in range(start, start + 64, 4)
        ]
        for i in range(16, 80):
            words.append(_rotated(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1))
        a, b, c, d, e = state
        for i in range(80):
            mixed = (_rotated(a, 5) + _round(i, b, c, d) + e + words[i]) & _WORD
            a, b, c, d, e = mixed, a, _rotated(b, 30), c, d
        state = [(old + new) & _WORD for old, new in zip(state, (a, b, c, d, e), strict=True)]
    return state


def _round(i: int, b: int, c: int, d: int) -> int:
    if i < 20:
        return (d ^ (b & (c ^ d))) + 0x5A827999
    if 40 <= i < 60:
        return ((b & c) | (d & (b | c))) + 0x8F1BBCDC
    return (b ^ c ^ d) + (0x6ED9EBA1 if i < 40 else 0xCA62C1D6)


def _rotated(word: int, bits: int) -> int:
    return ((word << bits) & _WORD) + (word >> (32 - bits))


def _bytes_of(value: int, count: int) -> list[int]:
    return [(value >> (8 * place)) & 255 for place in range(count - 1, -1, -1)]
