import { useState } from "react";
import { useNovelEvents } from "../client/live.js";

/** The text that jobs have streamed, by job and step. A job's first words may come before its id is known. */
export function useStreamed(): (jobId: string, step: number) => string {
  const [texts, setTexts] = useState<Record<string, string>>({});
  useNovelEvents((event) => {
    if (event.type !== "job-text") return;
    const key = `${event.jobId}:${event.step}`;
    setTexts((all) => {
      const before = all[key] ?? "";
      // A page that was opened in the middle has missed the start, and waits for the result.
      return event.keep > before.length ? all : { ...all, [key]: before.slice(0, event.keep) + event.text };
    });
  });
  return (jobId, step) => texts[`${jobId}:${step}`] ?? "";
}
