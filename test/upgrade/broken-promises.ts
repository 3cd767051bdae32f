const FLOORS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
const CEILINGS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];

/** A schema as the plain alternatives that it allows, each of one type. */
function variantsOf(document, schema) {
  const { $ref, anyOf, oneOf, ...own } = schema;
  if ($ref) return variantsOf(document, { ...document.components.schemas[$ref.split("/").at(-1)], ...own });
  if (anyOf ?? oneOf) return (anyOf ?? oneOf).flatMap((one) => variantsOf(document, { ...own, ...one }));
  return [own.type].flat().map((type) => ({ ...own, type, enum: "const" in own ? [own.const] : own.enum }));
}

const admits = (wide, narrow) => !wide || wide === narrow || (wide === "number" && narrow === "integer");
const missing = (these, from) => (these ?? []).filter((one) => !from?.includes(one));

function* tightened(was, now) {
  for (const name of missing(now.required, was.required)) yield `${name} is now required`;
  for (const key of FLOORS) if (now[key] > (was[key] ?? -Infinity)) yield `${key} is higher`;
  for (const key of CEILINGS) if (now[key] < (was[key] ?? Infinity)) yield `${key} is lower`;
  for (const key of ["pattern", "format"]) if (now[key] && now[key] !== was[key]) yield `${key} has changed`;
  if ("default" in was && JSON.stringify(was.default) !== JSON.stringify(now.default)) yield "default has changed";
  if (now.enum && !was.enum) yield "only some values are taken";
  if (now.additionalProperties === false && was.additionalProperties !== false) yield "other fields are refused";
}

function* inVariant(sides, at, was, now) {
  const promised = missing(was.required, now.required).map((name) => `${name} may be left out`);
  for (const fault of sides.isRequest ? tightened(was, now) : promised) yield `${at}: ${fault}`;
  if (now.enum) for (const value of missing(was.enum, now.enum)) yield `${at}: the value ${value} is gone`;
  for (const [name, schema] of Object.entries(was.properties ?? {}))
    yield* inSchema(sides, `${at}.${name}`, schema, now.properties?.[name]);
  for (const key of ["items", "additionalProperties", "propertyNames"])
    if (was[key] instanceof Object || (sides.isRequest && now[key] instanceof Object && was[key] !== false))
      yield* inSchema(sides, `${at}[]`, was[key] ?? {}, now[key] ?? {});
}

/** A request may accept more than it did. A response may have more fields, values and kinds of object, but no new type. */
function* inSchema(outer, at, was, now) {
  if (!now) return yield `${at} is gone`;
  // A schema may hold itself, as an investigation does.
  if (outer.within.some(([old, own]) => old === was && own === now)) return;
  const sides = { ...outer, within: [...outer.within, [was, now]] };
  const [olds, news] = [variantsOf(sides.was, was), variantsOf(sides.now, now)];
  const fits = (old, own) => (sides.isRequest ? admits(own.type, old.type) : admits(old.type, own.type));
  for (const old of olds) {
    const tries = news.filter((own) => fits(old, own)).map((own) => [...inVariant(sides, at, old, own)]);
    if (tries.length > 0) yield* tries.sort((a, b) => a.length - b.length)[0];
    else if (sides.isRequest) yield `${at}: ${old.type ?? "any type"} is no longer taken`;
  }
  if (sides.isRequest) return;
  for (const own of news)
    if (!olds.some((old) => fits(old, own))) yield `${at}: it may now be ${own.type ?? "of any type"}`;
}

function* inBody(sides, at, was, now) {
  if (!now) return yield `${at} is gone`;
  for (const [type, { schema = {} }] of Object.entries(was.content ?? {}))
    yield* inSchema(sides, `${at} ${type}`, schema, now.content?.[type] && (now.content[type].schema ?? {}));
}

function* inOperation(documents, at, was, now) {
  if (!now) return yield `${at} is gone`;
  const request = { ...documents, isRequest: true };
  const find = ({ parameters = [] }, like) => parameters.find((one) => one.in === like.in && one.name === like.name);
  for (const old of was.parameters ?? [])
    yield* inSchema(request, `${at} ${old.in} ${old.name}`, old.schema, find(now, old)?.schema);
  for (const own of now.parameters ?? [])
    if (own.required && !find(was, own)?.required) yield `${at}: ${own.name} is now required`;

  if (now.requestBody?.required && !was.requestBody?.required) yield `${at}: a body is now required`;
  if (was.requestBody) yield* inBody(request, `${at} body`, was.requestBody, now.requestBody);
  for (const [status, response] of Object.entries(was.responses))
    yield* inBody(documents, `${at} ${status}`, response, now.responses[status]);
}

/** What a program written against one OpenAPI document would miss in a later one. Wording is free to change. */
export function brokenPromises(was, now) {
  return Object.entries(was.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, operation]) => [
      ...inOperation({ was, now, within: [] }, `${method.toUpperCase()} ${path}`, operation, now.paths[path]?.[method]),
    ]),
  );
}
