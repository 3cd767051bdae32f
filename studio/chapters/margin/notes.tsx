import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { atChapter } from "../../../client/at-chapter.js";
import type { FindingView } from "../../../client/views.js";
import type { Finding, FindingStatus } from "../../../domain/checks/review.js";
import { sliceWithMarks, withoutMarks } from "../../../domain/text/marks.js";
import type { TextSpan } from "../../../domain/text/quotes.js";
import { api } from "../../client/http.js";
import { useNovel } from "../../client/novel.js";
import { useUrlState } from "../../client/search.js";
import { useRemembered } from "../../client/storage.js";
import { Action } from "../../parts/actions.js";
import { Fold, Section } from "../../parts/blocks.js";
import { FindingNote, highlightsOf } from "../../parts/findings.js";
import { Quote } from "../../parts/prose.js";
import { words } from "../../words/words.js";
import { useEditor, useHighlights, useSettledText } from "../editor-handle.js";
import { spanIn } from "../editor/changes.js";
import { useRedLines } from "../red-lines.js";
import { AddNote } from "./add-note.js";
import { Review, Revision } from "./review.js";

const t = words({
  notes: ["Notes", "批注"],
  clean: ["Nothing is flagged.", "没有标出的问题。"],
  show: ["Show", "定位"],
  mend: ["Mend this", "要改"],
  dismiss: ["Dismiss", "忽略"],
  forward: ["Repair in a later chapter", "留给后文圆"],
  dismissed: [(n: number): string => `Dismissed (${n})`, (n: number): string => `已忽略（${n}）`],
  forwarded: [(n: number): string => `Left to later chapters (${n})`, (n: number): string => `留给后文的（${n}）`],
  undo: ["Bring back", "恢复"],
  redLines: [(n: number): string => `Red lines (${n})`, (n: number): string => `套话红线（${n}）`],
});

/** What the run or a guard has found gets its id when the author decides on it. */
type Note = Finding & Partial<Pick<FindingView, "id" | "status">> & { source: string };

const MOST_DISMISSED = 50;

const isSame = (a: Finding, b: Finding): boolean => a.rule === b.rule && a.quote === b.quote;
const keyOf = ({ rule, quote }: Finding): string => `${rule} ${quote}`;
const isOpen = ({ status = "open" }: Note): boolean => status === "open" || status === "confirmed";

/** A chapter that is still being written is always too short. */
function useGuardFindings(text: string): Note[] {
  const { id, path } = useNovel();
  const { number } = useEditor();
  const { data = [] } = useQuery({
    queryKey: ["check", id, number, text],
    async queryFn(): Promise<Note[]> {
      if (!/[^\s\p{Cf}]/u.test(text)) return [];
      const { findings } = await api.post("/novels/{id}/check", { path, body: { chapter: number, text } });
      return findings
        .filter(({ rule }) => rule !== "length")
        .map((one) => ({ ...one, by: "guard", fix: "", reach: "passage", source: text }));
    },
    placeholderData: (last) => last,
    gcTime: 10_000,
  });
  return data;
}

/** Every finding on the chapter, whoever made it and whenever, in the order of the text. */
function useNotes(text: string): Note[] {
  const { path } = useNovel();
  const { chapter } = useEditor();
  const source = chapter?.text ?? "";
  const { data: stored = [] } = useQuery({
    queryKey: ["api", "findings", chapter?.id, chapter?.number, chapter?.version],
    async queryFn() {
      const found = chapter ? await api.all("/novels/{id}/findings", { path, query: { chapter: chapter.number } }) : [];
      return found.map((one) => ({ ...one, source }));
    },
    placeholderData: (last) => last,
  });
  const plain = withoutMarks(text).replace(/[\s*]/g, "");
  const stands = ({ quote }: Note): boolean => plain.includes(withoutMarks(quote).replace(/[\s*]/g, ""));
  const found: Note[] = [...(chapter?.findings ?? []).map((one) => ({ ...one, source })), ...useGuardFindings(text)];
  // A finding may be dismissed while its words are only in the draft.
  const decided = stored.filter(({ outdated, status }) => !outdated || status === "dismissed");
  const fresh = found.filter((one, at) => ![...decided, ...found.slice(0, at)].some((other) => isSame(one, other)));
  const withProof = (note: Note): Note => ({
    ...note,
    earlier: note.earlier ?? found.findLast((one) => isSame(one, note))?.earlier,
  });
  return [...decided, ...fresh]
    .filter(stands)
    .map(withProof)
    .sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
}

interface Deciding {
  /** For the chapter after the last, which has no findings on the server. */
  setDismissed: (note: Note, isDismissed: boolean) => void;
}

function Decision({ note, setDismissed }: Deciding & { note: Note }): ReactNode {
  const { id: novelId, path, released } = useNovel();
  const editor = useEditor();
  const { id, source, status: now, start, end, quote, by, rule, severity, message, fix, reach, earlier } = note;
  const decide = (status: Exclude<FindingStatus, "revised">) => async (): Promise<unknown> => {
    if (!editor.chapter) return setDismissed(note, status === "dismissed");
    if (id) return api.patch("/novels/{id}/findings/{entryId}", { path: { ...path, entryId: id }, body: { status } });
    const known = status === "dismissed" || editor.chapter?.text.includes(quote) ? editor.chapter : null;
    return api.post("/novels/{id}/chapters/{n}/findings", {
      ...atChapter(novelId, known ?? (await editor.putInBook())),
      body: { finding: { by, rule, severity, start, end, quote, message, fix, reach, earlier }, status },
    });
  };
  const isChosen = now === "confirmed";
  const span = start !== null && end !== null && start < end ? { start, end } : null;
  return (
    <FindingNote finding={note} text={source}>
      {isOpen(note) ? (
        <>
          {span && <Show source={source} span={span} />}
          {span && editor.chapter && !editor.isLocked && (
            <Action look={isChosen ? "primary" : "link"} run={decide(isChosen ? "open" : "confirmed")}>
              {isChosen && "✓ "}
              {t.mend}
            </Action>
          )}
          <Action look="link" run={decide("dismissed")}>
            {t.dismiss}
          </Action>
          {span && editor.number <= released && (
            <Action look="link" run={decide("forwarded")}>
              {t.forward}
            </Action>
          )}
        </>
      ) : (
        <Action look="link" run={decide("open")}>
          {t.undo}
        </Action>
      )}
    </FindingNote>
  );
}

function Show({ source, span }: { source: string; span: TextSpan }): ReactNode {
  const { text, select, focus } = useEditor();
  const [{ version }, setSearch] = useUrlState();
  function show(): void {
    if (version) setSearch({ version: undefined });
    select(spanIn(text(), source, span));
    focus();
  }
  return (
    <button type="button" className="link" onClick={show}>
      {t.show}
    </button>
  );
}

function NoteList({ notes, setDismissed }: Deciding & { notes: Note[] }): ReactNode {
  return (
    <ul className="stack">
      {notes.map((note) => (
        <Decision key={note.id ?? keyOf(note)} note={note} setDismissed={setDismissed} />
      ))}
    </ul>
  );
}

export function Notes(): ReactNode {
  const { chapter, isLocked } = useEditor();
  const text = useSettledText();
  const [dismissed, keepDismissed] = useRemembered<string[]>(`dismissed:${useNovel().id}`);
  const setDismissed: Deciding["setDismissed"] = (note, isDismissed) => {
    const others = (dismissed ?? []).filter((key) => key !== keyOf(note)).slice(-MOST_DISMISSED);
    keepDismissed(isDismissed ? [...others, keyOf(note)] : others);
  };
  const notes = useNotes(text).map((note): Note =>
    !chapter && dismissed?.includes(keyOf(note)) ? { ...note, status: "dismissed" } : note,
  );
  const open = notes.filter(isOpen);
  const redLines = useRedLines(text);
  const placed = open.map(({ start, end, source, ...note }) =>
    start === null || end === null ? { ...note, start, end } : { ...note, ...spanIn(text, source, { start, end }) },
  );
  useHighlights("findings", text, highlightsOf(placed));
  useHighlights("red-lines", redLines.text, redLines.highlights);
  const decided = (["dismissed", "forwarded"] as const).map((status) => {
    const some = notes.filter((note) => note.status === status);
    return (
      some.length > 0 && (
        <Fold key={status} title={t[status](some.length)}>
          <NoteList notes={some} setDismissed={setDismissed} />
        </Fold>
      )
    );
  });
  return (
    <Section title={t.notes} tools={<AddNote />}>
      {open.length > 0 && <NoteList notes={open} setDismissed={setDismissed} />}
      {open.length + redLines.highlights.length === 0 && <p className="muted">{t.clean}</p>}
      {chapter && !isLocked && (
        <Revision chapter={chapter} chosen={open.filter(({ status }) => status === "confirmed").length} />
      )}
      {redLines.highlights.length > 0 && (
        <Fold title={t.redLines(redLines.highlights.length)}>
          {redLines.highlights.map(({ start, end, note }, index) => (
            <div key={index}>
              <Quote>{sliceWithMarks(redLines.text, { start, end })}</Quote>
              <small>{note}</small> <Show source={redLines.text} span={{ start, end }} />
            </div>
          ))}
        </Fold>
      )}
      {decided}
      {chapter && <Review chapter={chapter} />}
    </Section>
  );
}
