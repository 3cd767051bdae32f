import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { textOfContent } from "../../domain/calls/journal.js";
import { rehearse } from "../../rehearsal/reply.js";

export const chunk = (delta, finish_reason = null, extra = {}) => ({
  choices: [{ index: 0, delta, finish_reason }],
  ...extra,
});

/** A request as the model's server saw it, with the means to answer it in any way. */
function callOf(request, response, body) {
  const [system, ...later] = body.messages.map(({ content }) => textOfContent(content));
  const user = later.at(-1);
  const agent = request.headers["x-longhand-agent"];
  const chapter = Number(request.headers["x-longhand-chapter"] ?? 0);
  const call = {
    agent,
    chapter,
    body,
    system,
    user,
    response,
    prompt: `${system}\n${user}`,
    url: request.url,
    headers: request.headers,
    at: Date.now(),
    closed: once(response, "close"),
    /** What the rehearsal model would say. */
    filler: () => rehearse({ agent, chapter, system, user: user ?? system, schema: undefined }),
    fillerJson: () => JSON.parse(call.filler()),
    write(...events) {
      if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
      for (const event of events)
        response.write(`data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`);
      return call;
    },
    say: (...pieces) => call.write(...pieces.map((content) => chunk({ content }))),
    finish(reason = "stop", usage = { prompt_tokens: 900, completion_tokens: 100 }) {
      call.write(chunk({}, reason), ...(usage ? [{ choices: [], usage }] : []), "[DONE]");
      response.end();
      return call;
    },
    fail(status, error, headers = {}) {
      const isText = typeof error === "string";
      response.writeHead(status, { "content-type": isText ? "text/html" : "application/json", ...headers });
      response.end(isText ? error : JSON.stringify(error));
      return call;
    },
  };
  return call;
}

/**
 * The model, stood in for at the wire. Its `script` sees each call, and returns the reply (a text, or an object to
 * send as JSON), or the call itself after answering by hand, or nothing to have it answered with filler.
 */
export async function startModel() {
  const server = createServer(async (request, response) => {
    // On a busy machine an idle connection can close just as it is reused, which would count as one more call.
    response.setHeader("connection", "close");
    if (request.url === "/v1/embeddings" && model.embed) {
      const { input } = await json(request);
      model.embedded.push(...input);
      const data = input.map((text, index) => ({ index, embedding: model.embed(text) })).reverse();
      return response
        .writeHead(200, { "content-type": "application/json" })
        .end(JSON.stringify({ data, usage: { prompt_tokens: 50 } }));
    }
    if (request.url === "/v1/images/generations" && model.paint) {
      model.painted.push(await json(request));
      return response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(model.paint()));
    }
    if (request.url === "/v1/models" && model.listed) {
      model.listings.push(request.headers);
      return response.end(JSON.stringify({ data: model.listed.map((id) => ({ id })) }));
    }
    if (model.files[request.url]) return response.end(model.files[request.url]);
    if (request.url !== "/v1/chat/completions") {
      model.strays.push(request.url);
      return response.writeHead(404).end();
    }
    const call = callOf(request, response, await json(request));
    model.calls.push(call);
    const reply = (await Promise.resolve(model.script(call))) ?? call.filler();
    if (reply !== call) call.say(typeof reply === "string" ? reply : JSON.stringify(reply)).finish();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const model = {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    calls: [],
    /** Requests for anything but a chat completion. */
    strays: [],
    /** Set it to serve embeddings too. */
    embed: undefined,
    embedded: [],
    /** Set it to serve pictures, which may be links to its `files`. */
    paint: undefined,
    painted: [],
    files: {},
    /** Set it to list models. */
    listed: undefined,
    listings: [],
    script: (_call) => undefined,
    /** What the script makes of a foundation, for `startFounded`. Its name tells it from others. */
    founding: undefined,
    to: (agent, chapter) =>
      model.calls.filter((call) => call.agent === agent && (chapter === undefined || call.chapter === chapter)),
    reset() {
      server.closeAllConnections();
      Object.assign(model, {
        calls: [],
        strays: [],
        embed: undefined,
        embedded: [],
        paint: undefined,
        painted: [],
        files: {},
        listed: undefined,
        listings: [],
        script: () => undefined,
        founding: undefined,
      });
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return model;
}

/** A promise to hold a reply on, until the test lets it go. */
export function gate() {
  let open;
  const passed = new Promise((resolve) => (open = resolve));
  return { open, passed };
}

export function blocker(quote, more = {}) {
  return {
    rule: quote ? "detail" : "plan",
    quote,
    message: "It contradicts the bible.",
    fix: "Mend it.",
    reach: "passage",
    severity: "blocker",
    ...more,
  };
}

export const isForTreatment = ({ agent, prompt }) => agent === "story-developer" && !prompt.includes('"sparks"');
