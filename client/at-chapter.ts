interface AtChapter {
  path: { id: string; n: number };
  query: { chapterId: string };
}

/** The parameters of a write to a chapter. The server refuses it if another chapter has the number by now. */
export function atChapter(novelId: string, { id, number }: { id: string; number: number }): AtChapter {
  return { path: { id: novelId, n: number }, query: { chapterId: id } };
}
