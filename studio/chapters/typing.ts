/** An edit that is not yet saved, with the version that it was made from. */
export interface Typing {
  title: string;
  text: string;
  baseVersion: number;
}

/** The chapter that the author is adding at the end has no id until it is saved. */
export function typingKey(novelId: string, chapter: { id: string } | null): string {
  return `typing:${novelId}:${chapter?.id ?? "next"}`;
}
