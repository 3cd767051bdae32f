import { type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from "react";
import type { Idea, ProseOption, ProseResult } from "../../domain/assists/assist.js";
import { replacementFor } from "../../domain/assists/selection.js";
import { useEditor, useEditorText, useHighlights } from "../chapters/editor-handle.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Action } from "../parts/actions.js";
import { RehearsalMark } from "../parts/blocks.js";
import { Job } from "../parts/job.js";
import { Obstacle } from "../parts/obstacle.js";
import { Prose } from "../parts/prose.js";
import { Failure } from "../parts/states.js";
import { spending } from "../words/format.js";
import { words } from "../words/words.js";
import { type Asked, usePlace } from "./asked.js";
import type { Request } from "./assist-bar.js";
import { IdeaCard } from "./idea-card.js";
import { joined, type Pick, Sentences } from "./mixing.js";
import { kinds, shared } from "./words.js";

const t = words({
  option: [(n: number): string => `Option ${n}`, (n: number): string => `第 ${n} 稿`],
  take: ["Take", "采用"],
  drop: ["Drop", "不要"],
  mix: ["Mix", "挑句子"],
  mixing: ["Pick sentences from any of them, in the order that you want.", "从各稿里点选句子，按点的先后拼在一起。"],
  takeMix: ["Take the mix", "采用拼好的"],
  again: ["Ask again", "再来一次"],
  count: ["Options next time", "下次要几稿"],
  dropped: ["This one did not pass the checks.", "这一稿没有通过检查。"],
  changed: [
    "You have changed those words since, so what you take goes in at the cursor.",
    "那段文字你后来改过了，采用的内容会放在光标处。",
  ],
});

interface OptionsProps {
  asked: Asked;
  streamed: (number: number) => string;
  wanted: [count: number, set: (count: number) => unknown];
  request: Request;
  instruction: [typed: string, box: ReactNode];
  onClose: (isTaken: boolean) => void;
}

export function Options({ asked, streamed, request, onClose, ...props }: OptionsProps): ReactNode {
  const [[wanted, setWanted], [instruction, instructionBox]] = [props.wanted, props.instruction];
  const { language } = useNovel();
  const editor = useEditor();
  const text = useEditorText();
  const place = usePlace(asked);
  const path = { jobId: asked.jobId };
  const { data: job, error } = useGet("/jobs/{jobId}", { path });
  const [droppedByAuthor, setDropped] = useState<number[]>([]);
  const [picks, setPicks] = useState<Pick[] | null>(null);
  const titleId = useId();
  const panel = useRef<HTMLElement>(null);
  const span = job && place();
  useHighlights("assisted", text, span && span.start < span.end ? [{ ...span, kind: "match", note: "" }] : []);

  const keepInView = useEffectEvent(() => {
    const hidden = (editor.rectAt(asked.end)?.bottom ?? 0) - (panel.current?.getBoundingClientRect().top ?? Infinity);
    if (hidden > -32) scrollBy(0, hidden + 32);
  });
  useEffect(() => keepInView(), []);

  const atCursor = (): { start: number; end: number } => ({
    start: editor.selection().end,
    end: editor.selection().end,
  });
  function take(prose: string, replacement?: string): void {
    const target = place();
    const at = target ?? atCursor();
    const now = editor.text();
    // The server's joins hold only while the words before the place are the same.
    const isAsItWas = target !== null && now.startsWith(asked.lead, at.start - asked.lead.length);
    editor.replace(at, (isAsItWas && replacement) || replacementFor(` ${prose}`, { text: now, ...at }, language));
    onClose(true);
  }

  const result = (job?.result ?? null) as { options: (ProseOption | Idea)[]; dropped?: ProseResult["dropped"] } | null;
  const isRunning = job === undefined || job.status === "running";
  const numbers = Array.from({ length: asked.count }, (_, at) => at + 1).filter((n) => !droppedByAuthor.includes(n));
  const isProse = asked.kind !== "ideas";

  function card(number: number): ReactNode {
    const option = result?.options.find((one) => one.number === number);
    if (!result) return <Prose text={streamed(number)} className={isRunning ? "arriving" : ""} />;
    const { reason = "", cause } = result.dropped?.find((one) => one.number === number) ?? {};
    if (cause) return <Obstacle checkpoint={{ kind: "provider", cause, reason }} />;
    if (!option)
      return (
        <p className="muted">
          {t.dropped} {reason}
        </p>
      );
    if ("plan" in option)
      return <IdeaCard idea={option} write={(beats) => request("continue", place() ?? atCursor(), beats)} />;
    return (
      <>
        {picks ? <Sentences option={option} picks={picks} onChange={setPicks} /> : <Prose text={option.text} />}
        {option.doubts.map((doubt) => (
          <small key={doubt} className="doubt">
            {doubt}
          </small>
        ))}
        {!picks && (
          <div className="row">
            <button type="button" className="primary" onClick={() => take(option.text, option.replacement)}>
              {t.take}
            </button>
            <button
              type="button"
              className="link"
              onClick={() => (numbers.length > 1 ? setDropped([...droppedByAuthor, number]) : onClose(false))}
            >
              {t.drop}
            </button>
          </div>
        )}
      </>
    );
  }

  return (
    <section
      ref={panel}
      className="assist-options"
      aria-labelledby={titleId}
      aria-busy={isRunning}
      onKeyDown={({ key, nativeEvent }) => key === "Escape" && !nativeEvent.isComposing && onClose(false)}
    >
      <div className="row">
        <h2 id={titleId}>{kinds[asked.kind]}</h2>
        {job && <RehearsalMark of={job} />}
        <small role="status">{job && !isRunning && spending(job.usage)}</small>
        {instructionBox}
        {isRunning && (
          <Action look="link" run={() => api.post("/jobs/{jobId}/cancel", { path })}>
            {shared.stop}
          </Action>
        )}
        {result && isProse && (
          <button
            type="button"
            className="link"
            aria-pressed={picks !== null}
            onClick={() => setPicks(picks ? null : [])}
          >
            {t.mix}
          </button>
        )}
        {!isRunning && span && (
          <Action look="link" run={() => request(asked.kind, span, instruction)}>
            {t.again}
          </Action>
        )}
        {!isRunning && isProse && (
          <select
            aria-label={t.count}
            title={t.count}
            value={wanted}
            onChange={({ target }) => setWanted(Number(target.value))}
          >
            {[1, 2, 3].map((count) => (
              <option key={count} value={count}>
                ×{count}
              </option>
            ))}
          </select>
        )}
        <button type="button" className="link" onClick={() => onClose(false)}>
          {shared.close}
        </button>
      </div>
      <Failure error={error} />
      {job?.status === "cancelled" && <small>{shared.stopped}</small>}
      {result && isProse && !span && <small>{t.changed}</small>}
      {job?.status === "waiting" || job?.providerWait ? (
        <Job id={asked.jobId}>{() => null}</Job>
      ) : (
        <div className="columns">
          {numbers.map((number) => (
            <div key={number} role="group" aria-label={t.option(number)} tabIndex={0}>
              {card(number)}
            </div>
          ))}
        </div>
      )}
      {picks && (
        <div className="row mix">
          {picks.length > 0 ? <Prose text={joined(picks, language)} /> : <small>{t.mixing}</small>}
          <button
            type="button"
            className="primary"
            disabled={picks.length === 0}
            onClick={() => take(joined(picks, language))}
          >
            {t.takeMix}
          </button>
        </div>
      )}
    </section>
  );
}
