/** An edit that is not yet saved, with the version that it was made from. */
export interface Typing {
  title: string;
  text: string;
  baseVersion: number;
}

export function typingKey(novelId: string, chapter: number): string {
  return `typing:${novelId}:${chapter}`;
}
