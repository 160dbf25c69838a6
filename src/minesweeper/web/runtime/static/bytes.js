// Bytes and text for web/adapters/upload.py and the stand-ins. Brython keeps bytes as an array of
// numbers, in `source`.

Object.assign(minesweeper, {
  // Without it, each 100 KB of a file takes 18 ms and not 0.4. A whole replay imports in 40 ms.
  bytesOf(buffer) {
    const given = new Uint8Array(buffer);
    const source = new Array(given.length);
    for (let i = 0; i < given.length; i++) source[i] = given[i];
    return __BRYTHON__.fast_bytes(source);
  },

  // One colour of a canvas's pixels, for web/adapters/canvas.py.
  channelOf({ data }, index) {
    const source = new Array(data.length / 4);
    for (let i = 0; i < source.length; i++) source[i] = data[4 * i + index];
    return __BRYTHON__.fast_bytes(source);
  },

  // Without its standard library, Brython lacks some of these encodings.
  decode({ source }, encoding, fatal) {
    const text = new TextDecoder(encoding, { fatal, ignoreBOM: true }).decode(new Uint8Array(source));
    // Browsers fill the five gaps of this code page with control codes.
    return encoding === "cp1252" ? text.replace(/[\x80-\x9f]/g, "\ufffd") : text;
  },

  escapeBeyondAscii: (json) =>
    json.replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`),

  // FIPS 180-4. Written in Python, the hashes of a 100x100 id take 260 ms and not 2.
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
