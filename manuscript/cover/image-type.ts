const SIGNATURES = [
  { type: "image/png", bytes: [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a] },
  { type: "image/jpeg", bytes: [0xff, 0xd8, 0xff] },
] as const;

/** Judges by the first bytes alone. `artDraws` tells whether the rest is sound. */
export function imageTypeOf(bytes: Uint8Array): "image/png" | "image/jpeg" | null {
  return SIGNATURES.find((known) => known.bytes.every((byte, index) => bytes[index] === byte))?.type ?? null;
}
