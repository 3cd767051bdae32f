import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { AssistKind } from "../../domain/assists/assist.js";
import { selectionOf } from "../../domain/assists/selection.js";
import type { TextSpan } from "../../domain/text/quotes.js";
import { useEditor, useEditorSelection, useHighlights } from "../chapters/editor-handle.js";
import { api } from "../client/http.js";
import { useKept } from "../client/kept.js";
import { useNovel } from "../client/novel.js";
import { useWrite } from "../client/queries.js";
import { useRemembered } from "../client/storage.js";
import { Failure } from "../parts/states.js";
import { words } from "../words/words.js";
import { type Asked, placeIn } from "./asked.js";
import { Conversation } from "./conversation.js";
import { Options } from "./options.js";
import { useStreamed } from "./streamed.js";
import { kinds } from "./words.js";

const t = words({
  help: ["Help at the cursor", "写作助手"],
  beats: ["Your beats, if any", "想写什么，可不填"],
  change: ["What to change, if you like", "想怎么改，可不填"],
  talk: ["Talk", "聊聊"],
});

const MOST_OPTIONS = 3;

export type Request = (kind: AssistKind, span: TextSpan, instruction: string) => Promise<void>;

export function AssistBar(): ReactNode {
  const { id, path } = useNovel();
  const editor = useEditor();
  const selection = useEditorSelection();
  const streamed = useStreamed();
  const key = `${id}:${editor.chapter?.id ?? editor.number}`;
  const [asked, setAsked] = useKept<Asked>(`assist:${key}`);
  const [typed, setTyped] = useKept<string>(`assist-instruction:${key}`);
  const [wanted, setWanted] = useRemembered<number>("assist-options");
  const [isTalking, setTalking] = useRemembered<true>(`talking:${id}`);
  const [isTyping, setTyping] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const hasSelection = selection.start < selection.end;
  // The browser hides a selection while the focus is elsewhere.
  useHighlights("assist", editor.text(), isTyping && hasSelection ? [{ ...selection, kind: "match", note: "" }] : []);

  const request: Request = async (kind, { start, end }, instruction) => {
    const count = kind === "ideas" ? MOST_OPTIONS : (wanted ?? MOST_OPTIONS);
    const body = { kind, chapter: editor.number, text: editor.text(), start, end, instruction, count };
    const { jobId } = await api.post("/novels/{id}/assists", { path, body });
    // One that is still being written would go on spending unseen.
    if (asked) void stop(asked);
    setTyped(instruction || null);
    setAsked({ jobId, kind, count, ...placeIn(body.text, selectionOf(body)) });
  };
  const write = useWrite((kind: AssistKind) => request(kind, editor.selection(), typed?.trim() ?? ""));
  function ask(kind: AssistKind): void {
    if (!write.isPending && !editor.isLocked) write.mutate(kind);
  }
  const offered: AssistKind[] = hasSelection ? ["rewrite", "expand", "shorten"] : ["continue", "ideas"];

  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || event.isComposing || event.shiftKey) return;
    const isHere =
      (event.target === box.current && !asked) || (event.target as Element).closest(".cm-content") !== null;
    if (event.key === "j") box.current?.focus();
    else if (event.key === "Enter" && isHere) ask(offered[0]!);
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener, { capture: true });
    return () => removeEventListener("keydown", listener, { capture: true });
  }, []);

  function close(isTaken: boolean): void {
    if (asked) void stop(asked);
    setAsked(null);
    if (isTaken) setTyped(null);
    editor.focus();
  }
  const label = (asked ? asked.passage : hasSelection) ? t.change : t.beats;
  const instructionBox = (
    <textarea
      className="instruction"
      ref={box}
      rows={1}
      aria-label={label}
      placeholder={label}
      maxLength={20_000}
      value={typed ?? ""}
      onChange={({ target }) => setTyped(target.value || null)}
      onFocus={() => setTyping(true)}
      onBlur={() => setTyping(false)}
      onKeyDown={({ key: pressed, nativeEvent }) => pressed === "Escape" && !nativeEvent.isComposing && editor.focus()}
    />
  );
  return (
    <>
      <div className="assist-bar" role="group" aria-label={t.help}>
        {!editor.isLocked && (
          <>
            {!asked && instructionBox}
            {offered.map((kind) => (
              <button
                key={kind}
                type="button"
                aria-busy={write.isPending}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => ask(kind)}
              >
                {kinds[kind]}
              </button>
            ))}
          </>
        )}
        <button type="button" aria-expanded={Boolean(isTalking)} onClick={() => setTalking(isTalking ? null : true)}>
          {t.talk}
        </button>
        <Failure error={write.error} />
      </div>
      {asked && (
        <Options
          key={asked.jobId}
          asked={asked}
          streamed={(number) => streamed(asked.jobId, number)}
          wanted={[wanted ?? MOST_OPTIONS, setWanted]}
          request={request}
          instruction={[typed?.trim() ?? "", instructionBox]}
          onClose={close}
        />
      )}
      {isTalking && <Conversation streamed={streamed} onClose={() => setTalking(null)} />}
    </>
  );
}

async function stop({ jobId }: Asked): Promise<void> {
  const path = { jobId };
  try {
    const { status } = await api.get("/jobs/{jobId}", { path });
    if (status === "running" || status === "waiting") await api.post("/jobs/{jobId}/cancel", { path });
  } catch {
    // It has ended meanwhile, or will by itself.
  }
}
