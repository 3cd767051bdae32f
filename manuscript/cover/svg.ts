/** Every cover is designed this many units wide, whatever its size in pixels. Its height varies with its shape. */
export const WIDTH = 600;
export const CENTRE = WIDTH / 2;

export function tag(name: string, attributes: Record<string, string | number>, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join("");
}

/** A gradient from top to bottom, to be used as `url(#id)`. */
export function gradient(id: string, stops: [offset: number, colour: string, opacity?: number][]): string {
  const written = stops.map(([offset, colour, opacity = 1]) =>
    tag("stop", { offset, "stop-color": colour, "stop-opacity": opacity }),
  );
  return tag("linearGradient", { id, x2: 0, y2: 1 }, ...written);
}
