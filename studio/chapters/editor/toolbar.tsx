import { redo, undo } from "@codemirror/commands";
import type { Command } from "@codemirror/view";
import { type ReactNode, useSyncExternalStore } from "react";
import type { Style } from "../../../domain/text/marks.js";
import { words } from "../../words/words.js";
import type { ProseEditor } from "./prose-editor.js";
import { addSceneBreak, stylesAtCaret, toggle } from "./styled-typing.js";

const t = words({
  italic: ["Italic", "斜体"],
  bold: ["Bold", "粗体"],
  sceneBreak: ["Insert a scene break", "插入场景分隔"],
  undo: ["Undo", "撤销"],
  redo: ["Redo", "重做"],
});

const MOD = /Mac|iP/.test(navigator.userAgent) ? "⌘" : "Ctrl";

const ICONS = {
  chapters: "M3 5h14M3 10h14M3 15h9",
  italic: "M8 4h7M5 16h7M11.5 4l-3 12",
  bold: "M6 4h5a3 3 0 0 1 0 6H6h6a3 3 0 0 1 0 6H6z",
  sceneBreak: "M3 4h14M3 16h14M5.5 10h.5M9.75 10h.5M14 10h.5",
  undo: "M7 4 3.5 7.5 7 11M4 7.5h8a4 4 0 0 1 0 8H9",
  redo: "m13 4 3.5 3.5L13 11M16 7.5H8a4 4 0 0 0 0 8h3",
  find: "M13 13l4 4M14 9A5 5 0 1 1 4 9a5 5 0 0 1 10 0",
  up: "m5 12 5-5 5 5",
  down: "m5 8 5 5 5-5",
  close: "m5 5 10 10M15 5 5 15",
  focus: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
};

interface ToolProps {
  icon: keyof typeof ICONS;
  label: string;
  /** The key that does the same, with Ctrl or Cmd. */
  shortcut?: string;
  pressed?: boolean;
  run: () => void;
}

/** Pressing it leaves the caret in the text. */
export function Tool({ icon, label, shortcut, pressed, run }: ToolProps): ReactNode {
  return (
    <button
      type="button"
      className={`tool ${icon}`}
      aria-label={label}
      aria-pressed={pressed}
      title={shortcut ? `${label} (${MOD}+${shortcut})` : label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={run}
    >
      <svg viewBox="0 0 20 20" aria-hidden>
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

function StyleTool({ editor, of }: { editor: ProseEditor; of: Style }): ReactNode {
  const isSet = useSyncExternalStore(editor.subscribe, () => Boolean(stylesAtCaret(editor.view.state)[of]));
  const shortcut = of.charAt(0).toUpperCase();
  return <Tool icon={of} label={t[of]} shortcut={shortcut} pressed={isSet} run={() => editor.run(toggle(of))} />;
}

export function EditingTools({ editor }: { editor: ProseEditor }): ReactNode {
  const tool = (name: "sceneBreak" | "undo" | "redo", shortcut: string, command: Command): ReactNode => (
    <Tool icon={name} label={t[name]} shortcut={shortcut} run={() => editor.run(command)} />
  );
  return (
    <>
      <StyleTool editor={editor} of="italic" />
      <StyleTool editor={editor} of="bold" />
      {tool("sceneBreak", "Shift+Enter", addSceneBreak)}
      {tool("undo", "Z", undo)}
      {tool("redo", "Shift+Z", redo)}
    </>
  );
}
