import { useIsMutating, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { RenameView } from "../../client/views.js";
import type { Form } from "../../domain/bible/renaming.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useSettled } from "../client/settled.js";
import { Ask } from "../parts/actions.js";
import { Field, type Values } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { words } from "../words/words.js";

const SETTLE_MS = 600;

const t = words({
  rename: ["Rename through the book", "全书改名"],
  title: [(name: string): string => `Rename “${name}”`, (name: string): string => `给“${name}”改名`],
  to: ["New name", "新名字"],
  becomes: [(name: string): string => `“${name}” becomes`, (name: string): string => `“${name}”改为`],
  stays: ["Stays as it is", "保持不变"],
  reach: [
    (times: number, chapters: number): string =>
      `Mentions that change: ${times}. Chapters that change, with their drafts: ${chapters}.`,
    (times: number, chapters: number): string => `将改动 ${times} 处，涉及 ${chapters} 章，草稿一并改掉。`,
  ],
  unwritten: ["It changes throughout the foundation and the outline.", "设定和大纲里的都会一并改掉。"],
  left: [
    (names: string): string => `Left in the text: ${names}.`,
    (names: string): string => `正文中未改的：${names}。`,
  ],
});

function usePreview(request: { from: string; to: string; also?: Form[] }): UseQueryResult<RenameView> {
  const { path } = useNovel();
  const isWriting = useIsMutating() > 0;
  return useQuery({
    queryKey: ["rename", path, request],
    queryFn: () => api.post("/novels/{id}/rename", { path, body: { ...request, preview: true } }),
    gcTime: 0,
    // Once the rename is sent, the old name may be gone.
    enabled: !isWriting,
  });
}

function filledIn(pairs: Form[]): Form[] {
  return pairs.map(({ from, to }) => ({ from, to: to.trim() })).filter(({ to }) => to !== "");
}

function Pairs({ from, to, proposed }: Form & { proposed: RenameView }): ReactNode {
  const { chaptersDone } = useNovel();
  const [pairs, setPairs] = useState([
    ...proposed.forms.slice(1),
    ...proposed.left.map(({ name }) => ({ from: name, to: "" })),
  ]);
  const preview = usePreview({ from, to, also: filledIn(useSettled(pairs, SETTLE_MS)) });
  return (
    <>
      {pairs.map((pair) => (
        <div key={pair.from}>
          <input type="hidden" name="old" value={pair.from} />
          <Field
            label={t.becomes(pair.from)}
            name="new"
            placeholder={t.stays}
            value={pair.to}
            onChange={({ target }) => setPairs(pairs.map((one) => (one === pair ? { ...one, to: target.value } : one)))}
          />
        </div>
      ))}
      <Loaded query={preview}>
        {({ chapters, left }) => (
          <p>
            {chaptersDone === 0 && chapters.length === 0
              ? t.unwritten
              : t.reach(
                  chapters.reduce((sum, { count }) => sum + count, 0),
                  chapters.length,
                )}{" "}
            {left.length > 0 && t.left(left.map(({ name, count }) => `${name} ×${count}`).join(" · "))}
          </p>
        )}
      </Loaded>
    </>
  );
}

function Proposal(names: Form): ReactNode {
  return <Loaded query={usePreview(names)}>{(proposed) => <Pairs {...names} proposed={proposed} />}</Loaded>;
}

function RenameFields({ from }: { from: string }): ReactNode {
  const [typed, setTyped] = useState("");
  const to = useSettled(typed, SETTLE_MS);
  return (
    <>
      <Field label={t.to} name="to" required onChange={({ target }) => setTyped(target.value.trim())} />
      {/* The pairs of a name that has been typed over must not be sent with the new one. */}
      {to && to === typed && <Proposal key={to} from={from} to={to} />}
    </>
  );
}

interface RenameProps {
  from: string;
  label?: string;
  onRenamed?: (to: string) => void;
}

export function Rename({ from, label = t.rename, onRenamed }: RenameProps): ReactNode {
  const { path } = useNovel();
  async function rename(values: Values): Promise<void> {
    const fresh = values.all("new");
    const pairs = values.all("old").map((old, index) => ({ from: old, to: fresh[index] ?? "" }));
    const also = pairs.length > 0 ? filledIn(pairs) : undefined;
    const { forms } = await api.post("/novels/{id}/rename", { path, body: { from, to: values.required("to"), also } });
    onRenamed?.(forms[0]!.to);
  }
  return (
    <Ask label={label} title={t.title(from)} submit={t.rename} run={rename}>
      <RenameFields from={from} />
    </Ask>
  );
}
