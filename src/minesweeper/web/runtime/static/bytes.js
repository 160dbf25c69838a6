// What Brython does too slowly with bytes. It keeps them as an array of numbers, in `source`.

Object.assign(minesweeper, {
  bytesOf(buffer) {
    const given = new Uint8Array(buffer);
    const source = new Array(given.length);
    for (let i = 0; i < given.length; i++) source[i] = given[i];
    return __BRYTHON__.fast_bytes(source);
  },

  decode: ({ source }, encoding, fatal) =>
    new TextDecoder(encoding, { fatal }).decode(new Uint8Array(source)),

  // FIPS 180-4.
  sha1({ source }) {
    const padded = new Uint8Array(((source.length + 72) >> 6) << 6);
    const view = new DataView(padded.buffer);
    padded.set(source);
    padded[source.length] = 0x80;
    view.setUint32(padded.length - 4, 8 * source.length);
    const rotated = (word, bits) => (word << bits) | (word >>> (32 - bits));
    const state = Int32Array.of(0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0);
    const w = new Int32Array(80);
    for (let start = 0; start < padded.length; start += 64) {
      let [a, b, c, d, e] = state;
      for (let i = 0; i < 80; i++) {
        w[i] = i < 16 ? view.getInt32(start + 4 * i) : rotated(w[i - 3] ^ w[i - 8] ^ w[i - 14] ^ w[i - 16], 1);
        const round =
          i < 20 ? (d ^ (b & (c ^ d))) + 0x5a827999
          : i < 40 ? (b ^ c ^ d) + 0x6ed9eba1
          : i < 60 ? ((b & c) | (d & (b | c))) + 0x8f1bbcdc
          : (b ^ c ^ d) + 0xca62c1d6;
        const mixed = (rotated(a, 5) + round + e + w[i]) | 0;
        (e = d), (d = c), (c = rotated(b, 30)), (b = a), (a = mixed);
      }
      [a, b, c, d, e].forEach((word, i) => (state[i] += word));
    }
    state.forEach((word, i) => view.setInt32(4 * i, word));
    return this.bytesOf(padded.buffer.slice(0, 20));
  },
});
