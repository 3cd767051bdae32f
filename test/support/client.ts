import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { EventSourceParserStream } from "eventsource-parser/stream";

/** Each look takes processor time from the work that is being waited for. */
const POLL_MS = 300;

export const SHORT_BRIEF = {
  premise: "A ferryman's last crossing",
  chapters: 1,
  wordsPerChapter: 200,
  checkpoints: false,
  // Scripted chapters are a line or two long.
  craft: { lengthRounds: 0, audit: { length: null } },
};

export const shortBrief = (brief) => ({ ...SHORT_BRIEF, ...brief, craft: { ...SHORT_BRIEF.craft, ...brief.craft } });

/** The public API, as a user's script would use it. `whileAtWork` passes the time between two looks at a novel or a job. */
export function clientOf(url, token, whileAtWork = (_id) => sleep(POLL_MS)) {
  async function send(method, path, body, headers = {}) {
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        // As the command line does, so that each write that a test makes is also stored under a key.
        ...(method !== "GET" && { "idempotency-key": randomUUID() }),
        ...(body !== undefined && { "content-type": "application/json" }),
        ...headers,
      },
      body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = /[/+]json/.test(response.headers.get("content-type"));
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  async function get(path) {
    const { status, body } = await send("GET", path);
    if (status !== 200) throw new Error(`GET ${path} gave ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  async function all(path) {
    const items = [];
    for (let after = ""; after !== null;) {
      const page = await get(`${path}?limit=200${after && `&after=${after}`}`);
      items.push(...page.items);
      after = page.next;
    }
    return items;
  }

  function novelOf(id) {
    const path = `/novels/${id}`;
    const novel = {
      id,
      path,
      get: (rest = "") => get(path + rest),
      all: (rest) => all(path + rest),
      post: (name, body) => send("POST", `${path}/${name}`, body),
      put: (number, body) => send("PUT", `${path}/chapters/${number}`, body),
      /** Waits until it is no longer running. */
      async settled() {
        for (;;) {
          const now = await novel.get();
          if (now.status !== "running") return now;
          await whileAtWork(id);
        }
      },
      async completed() {
        const now = await novel.settled();
        if (now.status !== "completed")
          throw new Error(`The novel is ${now.status}: ${JSON.stringify(now.checkpoint)}`);
        return now;
      },
      async checkpoint() {
        return (await novel.settled()).checkpoint;
      },
      async approve(body) {
        const { status, body: problem } = await novel.post("approve", body);
        if (status !== 202) throw new Error(JSON.stringify(problem));
      },
      /** All events, once the novel is over. */
      async events(headers = {}) {
        const response = await fetch(`${url}${path}/events`, { headers });
        const events = [];
        for await (const { id: eventId, event, data } of response.body
          .pipeThrough(new TextDecoderStream())
          .pipeThrough(new EventSourceParserStream())) {
          events.push({ ...JSON.parse(data), eventId: Number(eventId), event });
        }
        return events;
      },
    };
    return novel;
  }

  async function start(brief = {}) {
    const { status, body } = await send("POST", "/novels", shortBrief(brief));
    if (status !== 201) throw new Error(JSON.stringify(body));
    return novelOf(body.id);
  }

  function upload(path, file, query = {}, headers = {}) {
    const bytes = typeof file === "string" ? Buffer.from(file) : file;
    return send("POST", `${path}?${new URLSearchParams(query).toString()}`, bytes, {
      "content-type": "application/octet-stream",
      ...headers,
    });
  }

  async function imported(file, query) {
    const { status, body } = await upload("/imports", file, query);
    if (status !== 201) throw new Error(JSON.stringify(body));
    return novelOf(body.id);
  }

  async function download(path) {
    const response = await fetch(url + path);
    if (!response.ok) throw new Error(`GET ${path} gave ${response.status}: ${await response.text()}`);
    return Buffer.from(await response.arrayBuffer());
  }

  /** The job that a request started, once it is no longer running. */
  async function job({ status, body }) {
    if (status !== 202) throw new Error(JSON.stringify(body));
    for (; ; await whileAtWork(body.jobId)) {
      const now = await get(`/jobs/${body.jobId}`);
      if (now.status !== "running") return now;
    }
  }

  return { url, send, get, all, start, novelOf, upload, imported, download, job };
}

/** The draft of a chapter as a client that follows the events would have it. */
export function streamedDraft(events, chapter) {
  return events
    .filter((event) => event.chapter === chapter)
    .reduce((draft, event) => (event.type === "reset" ? "" : event.type === "prose" ? draft + event.text : draft), "");
}
