import type { Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate, WidgetType } from "@codemirror/view";
import { isSceneBreak, parseMarks } from "../../../domain/text/marks.js";
import { SCENE_BREAK } from "../../../domain/text/styled-edits.js";
import { words } from "../../words/words.js";

const t = words({ sceneBreak: ["Scene break", "场景分隔"] });

class Ornament extends WidgetType {
  toDOM(): HTMLElement {
    return Object.assign(document.createElement("span"), {
      className: "ornament",
      role: "img",
      ariaLabel: t.sceneBreak,
    });
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

const HIDDEN = Decoration.replace({});
const ORNAMENT = Decoration.replace({ widget: new Ornament() });
const ITALIC = Decoration.mark({ tagName: "em" });
const BOLD = Decoration.mark({ tagName: "strong" });
const BREAK = Decoration.line({ class: "scene-break" });
const GAP = Decoration.line({ class: "gap" });
const INDENTED = Decoration.line({ class: "indented" });

function styled(text: string, from: number): Range<Decoration>[] {
  const ranges: Range<Decoration>[] = [];
  let shown = 0;
  for (const { text: own, start, italic, bold } of [...parseMarks(text), { text: "", start: text.length }]) {
    if (start > shown) ranges.push(HIDDEN.range(from + shown, from + start));
    shown = start + own.length;
    if (italic) ranges.push(ITALIC.range(from + start, from + shown));
    if (bold) ranges.push(BOLD.range(from + start, from + shown));
  }
  return ranges;
}

/** A blank line is drawn as the gap between two paragraphs, unless a new one is about to be typed on it. */
function decorate({ state: { doc } }: EditorView, typingAt: number | null): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  let from = 0;
  let isAfterText = false;
  for (const text of doc.iterLines()) {
    if (text === "" && isAfterText && from < doc.length && from !== typingAt) ranges.push(GAP.range(from));
    if (/^\s/.test(text)) ranges.push(INDENTED.range(from));
    if (text.length < 100 && isSceneBreak(text)) ranges.push(BREAK.range(from));
    if (text === SCENE_BREAK) ranges.push(ORNAMENT.range(from, from + text.length));
    else if (text.includes("*")) ranges.push(...styled(text, from));
    from += text.length + 1;
    isAfterText = text !== "";
  }
  return Decoration.set(ranges, true);
}

/** Shows styles and scene breaks, and hides the marks that make them. */
export const appearance = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view, null),
    isStale: false,
    update({ docChanged, changes, state }: ViewUpdate): void {
      // To redraw the text around a composition would end it.
      if (view.composing) this.decorations = this.decorations.map(changes);
      else if (docChanged || this.isStale) this.decorations = decorate(view, state.selection.main.head);
      this.isStale = view.composing;
    },
  }),
  {
    decorations: ({ decorations }) => decorations,
    provide: (plugin) =>
      EditorView.atomicRanges.of(
        (view) =>
          view
            .plugin(plugin)
            ?.decorations.update({ filter: (_from, _to, one) => one === HIDDEN || one === ORNAMENT }) ??
          Decoration.none,
      ),
  },
);
