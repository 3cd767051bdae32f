const WARM_UP = 30;

export function percentile(values, rank) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length * rank) / 100)];
}

export function median(values) {
  return percentile(values, 50);
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The median time of each request in milliseconds, over HTTP. The first few only warm the process up. */
export async function timeRequests(requests) {
  const times = [];
  for (const request of requests) {
    const started = performance.now();
    await request();
    times.push(performance.now() - started);
  }
  return median(times.slice(WARM_UP));
}

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function show(label, value) {
  console.log(`${label.padEnd(58)} ${value}`);
}

export function showGrowth(label, early, late, digits = 0) {
  show(label, `${early.toFixed(digits)} -> ${late.toFixed(digits)} (${(late / early).toFixed(2)}x)`);
}
