import type { NovelView } from "../../client/views.js";
import { describeWait } from "../../domain/calls/journal.js";
import { countWords } from "../../domain/text/lengths.js";
import type { ApiClient } from "../client/api-client.js";
import type { Terminal } from "../terminal.js";
import { showOverride } from "./show-override.js";

/** Shows a running novel's progress until it stops running. */
export async function watch(api: ApiClient, terminal: Terminal, novel: NovelView, stopped: AbortSignal): Promise<void> {
  const working = new Set<string>();
  let subject = "";
  let draft = "";
  const redraw = (): void => {
    const prose =
      working.has("writer") && draft
        ? `, ${countWords(draft, novel.language)} words: …${Array.from(draft).slice(-24).join("")}`
        : "";
    terminal.live(working.size > 0 ? `${subject}${[...working].join(", ")}${prose}` : "");
  };

  try {
    for await (const { event } of api.events(novel.id, novel.lastEventId, stopped)) {
      switch (event.type) {
        case "step":
          subject = event.chapter
            ? `Chapter ${event.chapter} of ${novel.chaptersPlanned}${event.round > 1 ? `, round ${event.round}` : ""}: `
            : "";
          if (event.state === "finished") working.delete(event.agent);
          else working.add(event.agent);
          if (event.state === "started" && event.agent === "writer" && event.round === 1) draft = "";
          if (
            event.state === "finished" &&
            event.agent === "archivist" &&
            (event.chapter ?? Infinity) <= novel.chaptersDone
          )
            terminal.progress(`Read chapter ${event.chapter} of ${novel.chaptersDone}`);
          if (event.state === "finished" && !event.chapter) terminal.line(`  ${event.agent} done`, "dim");
          if (event.state === "started" && event.agent === "writer" && event.round > 1)
            terminal.line(`  ${subject}rewriting`, "dim");
          break;
        case "prose":
          draft += event.text;
          break;
        case "reset":
          draft = "";
          break;
        case "chapter": {
          const debt = event.passed ? "" : ", accepted with findings";
          terminal.line(
            `Chapter ${event.chapter} of ${novel.chaptersPlanned}: ${event.title} (${event.words} words${debt})`,
          );
          break;
        }
        case "provider":
          if (!event.wait || event.jobId) break;
          working.clear();
          terminal.warn(describeWait(event.wait));
          break;
        case "override": {
          const path = { id: novel.id, overrideId: event.id };
          showOverride(terminal, await api.get("/novels/{id}/overrides/{overrideId}", { path }), novel.chaptersDone);
          break;
        }
        case "warning":
          terminal.warn(event.message);
          break;
        case "status":
          if (event.status !== "running") return;
          break;
        default:
      }
      redraw();
    }
  } catch (error) {
    if (!stopped.aborted) throw error;
  } finally {
    terminal.live("");
  }
}
