/** An embedding scaled to whole numbers from -127 to 127, a quarter of its size and as good for ranking. */
export function quantize(embedding: number[]): Buffer {
  const largest = embedding.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  return Buffer.from(Int8Array.from(embedding, (value) => Math.round((value / largest) * 127)).buffer);
}

function valuesOf(vector: Buffer): Int8Array {
  return new Int8Array(vector.buffer, vector.byteOffset, vector.length);
}

/** One bit to a dimension. Postgres can compare these without an extension, to make a short list. */
export function signsOf(vector: Buffer): string {
  return Array.from(valuesOf(vector), (value) => (value > 0 ? "1" : "0")).join("");
}

export function cosine(a: Buffer, b: Buffer): number {
  const others = valuesOf(b);
  let [product, first, second] = [0, 0, 0];
  valuesOf(a).forEach((value, at) => {
    const other = others[at] ?? 0;
    product += value * other;
    first += value * value;
    second += other * other;
  });
  return product / (Math.sqrt(first * second) || 1);
}
