/** Reads Prometheus's text format. The function returned adds up a metric's series that have the given labels. */
export function readMetrics(text) {
  const series = [...text.matchAll(/^(\w+)(?:\{(.*)\})? (\S+)$/gm)];
  return (name, labels = {}) => {
    const wanted = Object.entries(labels).map(([label, value]) => `${label}="${String(value)}"`);
    const found = series.filter(([, own, has = ""]) => own === name && wanted.every((label) => has.includes(label)));
    return found.length === 0 ? undefined : found.reduce((sum, [, , , value]) => sum + Number(value), 0);
  };
}
