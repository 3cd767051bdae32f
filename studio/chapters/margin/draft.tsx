import type { ReactNode } from "react";
import { useNovel } from "../../client/novel.js";
import { HandBack } from "../../drafts/drafts.js";
import { Ask } from "../../parts/actions.js";
import { Section } from "../../parts/blocks.js";
import { words } from "../../words/words.js";
import { useEditor } from "../editor-handle.js";

const t = words({
  draft: ["Your draft", "你的草稿"],
  free: [
    "It is saved as you type, at no cost. The agents and the bible learn of it when you put it in the book.",
    "边写边存，不产生费用。收入书中之后，智能体和设定集才会知道这些内容。",
  ],
  yours: ["While you have it, the agents leave this chapter to you.", "草稿还在，智能体就不会写这一章。"],
  discard: ["Discard…", "放弃草稿……"],
  discardNow: ["Discard the draft", "放弃草稿"],
  discarding: [
    "The chapter goes back to how it is in the book. Your typing is kept under “Typing set aside”.",
    "本章恢复成书中的样子。你输入的文字会留在“搁置的文字”里。",
  ],
});

export function Draft(): ReactNode {
  const { chaptersPlanned, status } = useNovel();
  const { chapter, number, hasDraft, isLocked, discard } = useEditor();
  const isAwaited = !chapter && number <= chaptersPlanned && status !== "idle";
  if (!hasDraft || isLocked) return null;
  return (
    <Section title={t.draft}>
      <p className="muted">
        {t.free} {isAwaited && t.yours}
      </p>
      {isAwaited ? (
        <HandBack run={discard} />
      ) : (
        <Ask label={t.discard} title={t.discardNow} submit={t.discardNow} run={discard}>
          <p>{t.discarding}</p>
        </Ask>
      )}
    </Section>
  );
}
