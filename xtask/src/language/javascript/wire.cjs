// The words of calls/wire/mod.rs. A word is handled as two halves of 32 bits, since a BigInt is slow.

const { openSync, readSync, writeSync } = require("fs");

const CHUNK_BYTES = 1 << 16;
const HALF = 2 ** 32;

/** Reads a chunk at a time, so that a large file takes none of the solution's memory. */
class Reader {
  constructor(path) {
    this.file = openSync(path, "r");
    this.bytes = Buffer.alloc(CHUNK_BYTES);
    this.halves = new Int32Array(this.bytes.buffer);
    this.floats = new Float64Array(this.bytes.buffer);
    this.at = 0;
    this.end = 0;
  }

  refill() {
    this.end = readSync(this.file, this.bytes, 0, CHUNK_BYTES, null) / 8;
    this.at = 0;
    if (this.end === 0) throw new Error("the file of calls ends early");
  }

  integer() {
    if (this.at === this.end) this.refill();
    const low = this.halves[2 * this.at];
    const high = this.halves[2 * this.at++ + 1];
    return high === low >> 31 ? low : high * HALF + (low >>> 0);
  }

  float() {
    if (this.at === this.end) this.refill();
    return this.floats[this.at++];
  }

  text() {
    const length = this.integer();
    const words = Math.ceil(length / 8);
    if (this.at + words <= this.end) {
      const start = 8 * this.at;
      this.at += words;
      return this.bytes.toString("utf8", start, start + length);
    }
    const whole = Buffer.alloc(8 * words);
    for (let filled = 0; filled < whole.length; ) {
      if (this.at === this.end) this.refill();
      const copied = this.bytes.copy(whole, filled, 8 * this.at, 8 * this.end);
      this.at += copied / 8;
      filled += copied;
    }
    return whole.toString("utf8", 0, length);
  }
}

/** Holds a result back until it is whole, since its last item may have the wrong type. */
class Writer {
  constructor(path) {
    this.file = openSync(path, "w");
    this.at = 0;
    this.kept = 0;
    this.use(Buffer.alloc(2 * CHUNK_BYTES));
  }

  use(bytes) {
    this.bytes = bytes;
    this.halves = new Int32Array(bytes.buffer);
    this.floats = new Float64Array(bytes.buffer);
    this.end = bytes.length / 8;
  }

  reserve(words) {
    if (this.at + words <= this.end) return;
    const larger = Buffer.alloc(16 * (this.at + words));
    this.bytes.copy(larger);
    this.use(larger);
  }

  integer(number) {
    if (this.at === this.end) this.reserve(1);
    const low = number | 0;
    this.halves[2 * this.at] = low;
    this.halves[2 * this.at++ + 1] = low === number ? low >> 31 : Math.floor(number / HALF);
  }

  bigInteger(number) {
    this.reserve(1);
    this.bytes.writeBigInt64LE(number, 8 * this.at++);
  }

  float(number) {
    this.reserve(1);
    this.floats[this.at++] = number;
  }

  text(text) {
    const length = Buffer.byteLength(text);
    const words = Math.ceil(length / 8);
    this.integer(length);
    if (length === 0) return;
    this.reserve(words);
    this.floats[this.at + words - 1] = 0;
    this.bytes.write(text, 8 * this.at, length);
    this.at += words;
  }

  keepResult() {
    this.kept = this.at;
    if (8 * this.kept >= CHUNK_BYTES) this.flush();
  }

  dropResult() {
    this.at = this.kept;
  }

  flush() {
    for (let done = 0; done < 8 * this.kept; ) {
      done += writeSync(this.file, this.bytes, done, 8 * this.kept - done);
    }
    this.at = this.kept = 0;
  }
}

module.exports = { Reader, Writer };
