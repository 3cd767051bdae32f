import type { Motif } from "../../domain/novels/cover.js";
import { type Colours, mix } from "./palettes.js";
import { CENTRE, gradient, tag, times, WIDTH } from "./svg.js";

/** A motif is drawn from y = 0 down to here, and stands at the foot of the cover. */
export const MOTIF_HEIGHT = 270;

/** A number from the range, the same on every drawing of one book. */
export type Chance = (min: number, max: number) => number;
type Draw = (colours: Colours, chance: Chance) => string;

// Fills and strokes are made translucent one by one: the renderer panics on `opacity` in what lies off the page.

function disc(cx: number, cy: number, r: number, fill: string): string {
  return tag("circle", { cx, cy, r, fill });
}

function ring(cx: number, cy: number, r: number, stroke: string, more: Record<string, string | number>): string {
  return tag("circle", { cx, cy, r, fill: "none", stroke, ...more });
}

/** Fills all that lies below a line across the cover. */
function land(heightAt: (x: number) => number, fill: string): string {
  const edge = times(WIDTH / 3 + 1, (step) => `L${step * 3} ${heightAt(step * 3)}`);
  return tag("path", { d: `M0 ${MOTIF_HEIGHT}${edge}V${MOTIF_HEIGHT}Z`, fill });
}

const mountains: Draw = ({ horizon, ground, accent }, chance) =>
  disc(chance(400, 470), 62, 48, accent) +
  times(4, (layer) => {
    const phase = chance(0, 100);
    const fold = (x: number, length: number): number => Math.hypot(Math.sin(x / length + phase * length), 0.12);
    const ridge = (x: number): number => 22 + layer * 46 + 62 * fold(x, 83) + 26 * fold(x, 37) + 6 * fold(x, 11.3);
    const shade = (depth: number): string => mix(horizon, ground, depth);
    const mist = gradient(`ridge${layer}`, [
      [0, shade(0.28 + layer * 0.24)],
      [0.7, shade(layer === 3 ? 1 : layer * 0.17)],
    ]);
    return mist + land(ridge, `url(#ridge${layer})`);
  });

const waves: Draw = ({ horizon, ground, accent }) =>
  disc(CENTRE, 88, 68, accent) +
  times(9, (row) => {
    const water = mix(horizon, ground, 0.45 + row * 0.068);
    const foam = mix(water, horizon, 0.75);
    return times(7, (column) => {
      const [x, y] = [column * 100 - ((row + 1) % 2) * 50, 150 + row * 24];
      return disc(x, y, 50, water) + times(4, (at) => ring(x, y, 50 - at * 11, foam, { "stroke-width": 1.8 }));
    });
  });

function pine(x: number, foot: number, height: number, fill: string): string {
  const boughs = times(7, (tier) => {
    const [top, reach] = [foot - height * (1 - tier * 0.11), height * (0.055 + tier * 0.027)];
    const drop = height * (0.2 + tier * 0.012);
    return `M${x} ${top}q${reach * 0.3} ${drop * 0.7} ${reach} ${drop}h${-2 * reach}q${reach * 0.7} ${-drop * 0.3} ${reach} ${-drop}Z`;
  });
  return tag("path", { d: boughs, fill }) + tag("rect", { x: x - 2, y: foot - height / 3, width: 4, height, fill });
}

const forest: Draw = ({ horizon, ground, accent }, chance) =>
  disc(CENTRE, 78, 58, accent) +
  times(3, (layer) => {
    const fill = mix(horizon, ground, 0.3 + layer * 0.35);
    const floor = (x: number): number => 168 + layer * 42 + 9 * Math.sin(x / 110 + layer * 2);
    const count = 30 - layer * 8;
    const trees = times(count + 1, (tree) => {
      const x = (tree * WIDTH) / count + chance(-9, 9);
      const fromCentre = Math.abs(x - CENTRE) / CENTRE;
      return pine(x, floor(x) + 18, chance(56, 88) + fromCentre ** 2 * (50 + layer * 34), fill);
    });
    return trees + land(floor, fill);
  });

const city: Draw = ({ horizon, ground, accent }, chance) =>
  disc(chance(130, 190), 66, 50, accent) +
  times(3, (layer) => {
    const fill = mix(horizon, ground, 0.3 + layer * 0.35);
    return times(15, (block) => {
      const [x, y] = [block * 44 - 14 * layer - 4, chance(36, 126) + layer * 48];
      const step = chance(0, 1) < 0.45 ? `M${x + 9} ${y - 10}h27v11h-27Z` : "";
      const mast = step && chance(0, 1) < 0.5 ? `M${x + 21.5} ${y - 32}h2v23h-2Z` : "";
      const windows = times(layer * 24, (pane) =>
        chance(0, 1) < 0.22 ? `M${x + 7 + (pane % 4) * 9} ${y + 10 + Math.floor(pane / 4) * 12}h4v6h-4Z` : "",
      );
      const walls = tag("path", { d: `M${x} ${y}h45V${MOTIF_HEIGHT}h-45Z${step}${mast}`, fill });
      return walls + tag("path", { d: windows, fill: accent, "fill-opacity": 0.45 * layer });
    });
  });

const planet: Draw = ({ horizon, ground, ink, accent }, chance) =>
  times(60, () => disc(chance(0, WIDTH), chance(5, 220), chance(0.4, 1.4), mix(horizon, ink, chance(0.3, 0.9)))) +
  times(3, (orbit) => ring(CENTRE, 570, 472 + orbit * 38, accent, { "stroke-opacity": 0.55 - orbit * 0.15 })) +
  disc(452, 83, 22, accent) +
  disc(128, 50, 8, ink) +
  times(14, (glow) => ring(CENTRE, 570, 430, accent, { "stroke-opacity": 0.055, "stroke-width": 4 + glow ** 1.6 })) +
  gradient("planet", [
    [0, mix(horizon, ground, 0.6)],
    [0.12, ground],
  ]) +
  disc(CENTRE, 570, 430, "url(#planet)") +
  ring(CENTRE, 570, 430, accent, { "stroke-width": 2 });

// Each bough is a list of joints, as x, y and thickness.
// prettier-ignore
const BOUGHS: [number, number, number][][] = [
  [[-10, 250, 22], [90, 206, 17], [160, 214, 14], [262, 156, 11], [350, 160, 8], [440, 104, 5], [540, 84, 2]],
  [[90, 206, 10], [122, 138, 7], [108, 92, 5], [156, 34, 2]],
  [[262, 156, 7], [282, 100, 4], [338, 50, 2]],
  [[350, 160, 6], [432, 196, 4], [516, 184, 2]],
  [[122, 138, 4], [176, 120, 3], [212, 86, 2]],
  [[160, 214, 5], [236, 236, 3], [300, 226, 2]],
];

function flower(x: number, y: number, { sky, accent }: Colours, chance: Chance): string {
  const fill = mix(accent, sky, chance(0, 0.22));
  const parts = times(5, (petal) => tag("circle", { cy: -7, r: 5.6, fill, transform: `rotate(${petal * 72})` }));
  const stamens = tag("path", {
    d: times(5, (at) => `M0 0L${5.5 * Math.sin(at * 1.257)} ${-5.5 * Math.cos(at * 1.257)}`),
    stroke: sky,
    "stroke-width": 0.8,
  });
  const transform = `translate(${x} ${y}) rotate(${chance(0, 72)}) scale(${chance(0.8, 1.35)})`;
  return tag("g", { transform }, disc(0, 0, 4, fill), parts, stamens, disc(0, 0, 1.6, sky));
}

const blossom: Draw = (colours, chance) => {
  const limbs = BOUGHS.flatMap((joints) => joints.slice(1).map((to, index) => ({ from: joints[index] ?? to, to })));
  const wood = limbs.map(({ from: [x1, y1, wide], to: [x2, y2, narrow] }) => {
    const angle = Math.atan2(y2 - y1, x2 - x1);
    const side = (x: number, y: number, by: number): string =>
      `${x - (Math.sin(angle) * by) / 2} ${y + (Math.cos(angle) * by) / 2}`;
    const d = `M${side(x1, y1, wide)}L${side(x2, y2, narrow)}L${side(x2, y2, -narrow)}L${side(x1, y1, -wide)}Z`;
    return tag("path", { d, fill: colours.ground }) + disc(x2, y2, narrow / 2, colours.ground);
  });
  const flowers = limbs.map(({ from: [x1, y1], to: [x2, y2, thickness] }) => {
    if (thickness > 11) return "";
    const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
    const end =
      thickness > 2 ? flower(x2 + chance(-4, 4), y2 + chance(-9, 9), colours, chance) : disc(x2, y2, 4, colours.accent);
    return flower(x + chance(-6, 6), y + chance(-10, 10), colours, chance) + end;
  });
  return disc(400, 128, 104, mix(colours.horizon, colours.ink, 0.12)) + wood.join("") + flowers.join("");
};

const sunburst: Draw = ({ ground, accent }) => {
  const rays = times(37, (ray) => {
    const isLong = ray % 2 === 0;
    const transform = `translate(${CENTRE} 222) rotate(${ray * 5 - 90})`;
    return tag("path", {
      d: isLong ? "M0-92l2.6-30L0-212l-2.6 90Z" : "M0-92l1-20L0-172l-1 60Z",
      fill: accent,
      transform,
    });
  });
  const ripples = times(4, (at) => `M${CENTRE - 66 + at * 15} ${230 + at * 8}h${132 - at * 30}`);
  return (
    rays +
    disc(CENTRE, 222, 68, accent) +
    ring(CENTRE, 222, 79, accent, { "stroke-width": 1.5 }) +
    land(() => 222, ground) +
    tag("path", { d: `M0 222H${WIDTH}${ripples}`, stroke: accent, "stroke-width": 1.6 })
  );
};

const labyrinth: Draw = ({ horizon, ground, accent }, chance) =>
  disc(CENTRE, 240, 226, ground) +
  times(9, (level) => {
    const radius = 34 + level * 22;
    const stroke = mix(accent, horizon, level * 0.04);
    const [doors, turn] = [2 + Math.floor(level / 2), chance(0, 360)];
    const arc = (2 * Math.PI * radius) / doors;
    const walls = times(level < 8 ? doors : 0, (wall) =>
      tag("path", { d: `M${radius} 0h22`, transform: `rotate(${((wall + chance(0.15, 0.7)) * 360) / doors})` }),
    );
    const circle = ring(0, 0, radius, stroke, { "stroke-dasharray": `${arc - 18} 18` });
    return tag(
      "g",
      { stroke, "stroke-width": 3, transform: `translate(${CENTRE} 240) rotate(${turn})` },
      circle,
      walls,
    );
  }) +
  disc(CENTRE, 240, 13, accent);

export const MOTIFS: Record<Motif, Draw> = { mountains, waves, forest, city, planet, blossom, sunburst, labyrinth };
