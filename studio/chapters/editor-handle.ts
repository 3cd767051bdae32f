import { createContext, use, useEffect, useState, useSyncExternalStore } from "react";
import type { Chapter } from "../../client/views.js";
import type { TextSpan } from "../../domain/text/quotes.js";
import type { Highlight } from "../parts/prose.js";

/** A range that keeps to its words while the author types on. */
export interface FollowedRange {
  current(): TextSpan;
  /** Its own words have been changed since. */
  isTouched(): boolean;
  release(): void;
}

/** The text in the editor, saved or not. Offsets count in the stored form, marks included. */
export interface EditorText {
  text: () => string;
  /** The same object until it changes. It takes in the marks at its ends whose partners it holds. */
  selection: () => TextSpan;
  /** An input method is at work, and the text may hold half-typed pinyin. */
  isComposing: () => boolean;
  subscribe: (listener: () => void) => () => void;
  follow: (range: TextSpan) => FollowedRange;
  /** One step to undo. Gives where the new words stand, and leaves the caret after them. */
  replace: (range: TextSpan, text: string) => TextSpan;
  /** Scrolls to it too. */
  select: (range: TextSpan) => void;
  /** Where an offset is in the window, or null if it is far out of view. */
  rectAt: (offset: number) => { left: number; top: number; bottom: number } | null;
  /** Replaces a layer of highlights. They were found in `text`, which may be older than the editor's. */
  highlight: (layer: string, text: string, highlights: Highlight[]) => void;
  focus: () => void;
}

export interface EditorHandle extends EditorText {
  /** Null for the chapter after the last, which has no id until it is put in the book. */
  chapter: Chapter | null;
  number: number;
  /** It is released, and `replace` does nothing. */
  isLocked: boolean;
  /** It holds typing that is not yet a version. */
  hasDraft: boolean;
  /** Makes a version of any typing, for what works only on versions. */
  putInBook: () => Promise<Chapter>;
  /** Sets the draft aside. */
  discard: () => Promise<void>;
}

export const EditorContext = createContext<EditorHandle | null>(null);

export function useEditor(): EditorHandle {
  const editor = use(EditorContext);
  if (!editor) throw new Error("This view needs an open chapter.");
  return editor;
}

/** Renders again at each key. */
export function useEditorText(): string {
  const { subscribe, text } = useEditor();
  return useSyncExternalStore(subscribe, text);
}

const SETTLES_MS = 700;

/** The text as of the last pause in typing, for whatever checks it. It never holds half-typed pinyin. */
export function useSettledText(): string {
  const { subscribe, text, isComposing } = useEditor();
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => isComposing() || setSettled(text()), SETTLES_MS);
    };
    const unsubscribe = subscribe(wait);
    wait();
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [subscribe, text, isComposing]);
  return settled;
}

export function useEditorSelection(): TextSpan {
  const { subscribe, selection } = useEditor();
  return useSyncExternalStore(subscribe, selection);
}

/** Shows highlights that were found in `text` while the component is mounted. They move with the typing. */
export function useHighlights(layer: string, text: string, highlights: Highlight[]): void {
  const { highlight } = useEditor();
  const same = JSON.stringify(highlights);
  useEffect(() => {
    highlight(layer, text, JSON.parse(same) as Highlight[]);
    return () => highlight(layer, text, []);
  }, [highlight, layer, text, same]);
}
