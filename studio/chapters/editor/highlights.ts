import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Highlight } from "../../parts/prose.js";
import { changesBetween } from "./changes.js";

const setLayer = StateEffect.define<[string, DecorationSet]>();

/** Each layer moves with the typing until a fresh one arrives. */
export const highlights = StateField.define<Map<string, DecorationSet>>({
  create: () => new Map(),
  update(layers, { changes, effects }) {
    const fresh = effects.flatMap((effect) => (effect.is(setLayer) ? [effect.value] : []));
    if (changes.empty && fresh.length === 0) return layers;
    return new Map([...Array.from(layers, ([name, set]) => [name, set.map(changes)] as const), ...fresh]);
  },
  provide: (field) => EditorView.decorations.computeN([field], (state) => [...state.field(field).values()]),
});

/** Highlights that were found in `source`, as they stand in `text`. */
export function layerOf(name: string, source: string, text: string, found: Highlight[]): StateEffect<unknown> {
  const marks = found
    .filter(({ start, end }) => start < end && end <= source.length)
    .map(({ start, end, kind, note }) =>
      Decoration.mark({ tagName: "mark", class: kind, attributes: note ? { title: note } : {} }).range(start, end),
    );
  const set = Decoration.set(marks, true);
  return setLayer.of([name, marks.length > 0 ? set.map(changesBetween(source, text)) : set]);
}
