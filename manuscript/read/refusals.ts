import { Refusal } from "../../domain/refusal.js";

export const MOST_BYTES = 100 * 1024 * 1024;

export function unreadable(
  code:
    | "file-empty"
    | "file-binary"
    | "file-undecodable"
    | "file-locked"
    | "file-image-only"
    | "file-unsupported"
    | "too-many-chapters",
  message: string,
): Refusal {
  return new Refusal("unreadable", code, message);
}

export function corrupt(cause: string): Refusal {
  return new Refusal("unreadable", "file-corrupt", `The file is corrupt: ${cause}. Download or save it again.`);
}

export function tooLarge(cause: string): Refusal {
  return new Refusal("too-large", "file-too-large", `The file is too large: ${cause}.`);
}

export function megabytes(bytes: number): string {
  return `${Number((bytes / 1024 / 1024).toFixed(1))} MB`;
}
