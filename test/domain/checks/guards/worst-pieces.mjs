/** Each, repeated, is the worst text for some guard: names, ranks, open quotes, or no sentence end at all. */
export const PIECES = [
  "沈砚",
  "沈彦",
  "沈砚是元婴",
  "Ivo ",
  "Ivo, Ivor, a warden ",
  "“",
  "‘a’ ",
  "a",
  "a-",
  "…",
  ". ",
  " ",
  "\n",
  "我\n",
  "的",
];
