/** The items with the highest scores, best first. It is much quicker than sorting them all. */
export function best<Item>(
  items: Item[],
  scoreOf: (item: Item) => number,
  most: number,
): { item: Item; score: number }[] {
  const top: { item: Item; score: number }[] = [];
  for (const item of items) {
    const score = scoreOf(item);
    if (score <= (top[most - 1]?.score ?? 0)) continue;
    top.splice(top.findLastIndex((one) => one.score >= score) + 1, 0, { item, score });
    if (top.length > most) top.pop();
  }
  return top;
}
