/** The items with the highest scores, best first. It is much quicker than sorting them all. */
export function best<Item>(
  items: Item[],
  scoreOf: (item: Item) => number,
  most: number,
): { item: Item; score: number }[] {
  const top: { item: Item; score: number }[] = [];
  let least = 0;
  for (const item of items) {
    const score = scoreOf(item);
    if (score <= least) continue;
    let at = Math.min(top.length, most - 1);
    for (let above; at > 0 && (above = top[at - 1]) && above.score < score; at--) top[at] = above;
    top[at] = { item, score };
    if (top.length === most) least = top[most - 1]?.score ?? 0;
  }
  return top;
}
