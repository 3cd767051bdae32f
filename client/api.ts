import { createFinalURL, createQuerySerializer, defaultPathSerializer } from "openapi-fetch";
import type { Page } from "../domain/page.js";
import type { paths } from "./schema.d.js";

type Method = "get" | "post" | "put" | "patch" | "delete";
type ContentOf<Part> = Part extends { content: { "application/json": infer Json } }
  ? Json
  : Part extends { content: infer Content }
    ? Content[keyof Content]
    : never;
type Operation<M extends Method, R extends keyof paths> = paths[R] extends Record<M, infer Found> ? Found : never;

export type Route<M extends Method> = { [R in keyof paths]: M extends keyof paths[R] ? R : never }[keyof paths];

export type Body<M extends Method, R extends keyof paths> =
  Operation<M, R> extends { requestBody: infer Request } ? ContentOf<Request> : null;

export type Reply<M extends Method, R extends keyof paths> =
  Operation<M, R> extends { responses: infer All } ? ContentOf<All[keyof All & (200 | 201 | 202)]> : never;

/** A route's `path` and `query` parameters, and its `body`. */
export type Options<M extends Method, R extends keyof paths> = { signal?: AbortSignal } & (Operation<M, R> extends {
  parameters: infer Given;
}
  ? Omit<Given, "header">
  : unknown) &
  (null extends Body<M, R> ? { body?: Body<M, R> } : { body: Body<M, R> });

export type Query<M extends Method, R extends keyof paths> =
  Options<M, R> extends { query?: infer Given } ? NonNullable<Given> : never;

/** The options may be left out where the route needs none. */
export type Arguments<M extends Method, R extends keyof paths> =
  object extends Options<M, R> ? [options?: Options<M, R>] : [options: Options<M, R>];

export type PagedRoute = { [R in Route<"get">]: Reply<"get", R> extends Page<unknown> ? R : never }[Route<"get">];
export type Item<R extends PagedRoute> = Reply<"get", R> extends Page<infer One> ? One : never;
export type PageOf<R extends PagedRoute> = Reply<"get", R> & Page<Item<R>>;

interface AnyOptions {
  path?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  signal?: AbortSignal;
}

export interface Sending {
  method: string;
  headers: Record<string, string>;
  /** Never a stream, so that it can be sent again. */
  body?: string | Blob | FormData;
  signal?: AbortSignal;
}

const SERIALIZERS = { baseUrl: "", querySerializer: createQuerySerializer(), pathSerializer: defaultPathSerializer };
const LARGEST_PAGE = 200;

/** A file or a form goes as it is, and anything else as JSON. */
function encode(body: unknown): Pick<Sending, "headers" | "body"> {
  if (body === undefined || body instanceof FormData) return { headers: {}, body };
  if (body instanceof Blob) return { headers: { "content-type": "application/octet-stream" }, body };
  return { headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
}

/** The API's routes, as its OpenAPI document types them. */
export abstract class Api {
  /** Adds the credentials, and throws for any answer but a success. */
  protected abstract send(url: string, sending: Sending): Promise<Response>;

  private request(method: Method, route: string, options: unknown = {}): Promise<Response> {
    const { path, query, body, signal } = options as AnyOptions;
    const url = createFinalURL(route, { ...SERIALIZERS, params: { path, query } });
    return this.send(url, { method: method.toUpperCase(), signal, ...encode(body) });
  }

  private async json<Result>(method: Method, route: string, options: unknown): Promise<Result> {
    const response = await this.request(method, route, options);
    return (response.status === 204 ? null : await response.json()) as Result;
  }

  private caller<M extends Method>(
    method: M,
  ): <R extends Route<M>>(route: R, ...options: Arguments<M, R>) => Promise<Reply<M, R>> {
    return (route, ...[options]) => this.json(method, route, options);
  }

  readonly get = this.caller("get");
  readonly post = this.caller("post");
  readonly put = this.caller("put");
  readonly patch = this.caller("patch");
  readonly delete = this.caller("delete");

  /** For a file or a stream of events. */
  open<R extends Route<"get">>(route: R, options: Options<"get", R>): Promise<Response> {
    return this.request("get", route, options);
  }

  /** `after` is the `next` of the page before. */
  page<R extends PagedRoute>(route: R, options: Options<"get", R>, limit: number, after?: string): Promise<PageOf<R>> {
    return this.json("get", route, { ...options, query: { ...(options as AnyOptions).query, limit, after } });
  }

  async all<R extends PagedRoute>(route: R, options: Options<"get", R>): Promise<Item<R>[]> {
    const items: Item<R>[] = [];
    for (let after: string | null | undefined; after !== null;) {
      const page: Page<Item<R>> = await this.page(route, options, LARGEST_PAGE, after);
      items.push(...page.items);
      after = page.next;
    }
    return items;
  }

  /** For an address that the server's side gives at run time: a checkpoint's action, or an MCP tool's request. */
  follow(method: "get" | "post" | "put" | "patch", url: string, body?: object): Promise<unknown> {
    return this.json(method, url, { body });
  }
}
