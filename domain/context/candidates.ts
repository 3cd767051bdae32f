import { withoutMarks } from "../text/marks.js";
import { familyOf } from "../text/topics.js";
import type { Draft } from "./claims.js";
import { hasPronoun, leadOf, namesAmong, type Statement, termsIn } from "./statements.js";

/** A passage of the book, or a fact or an event of the bible. */
export interface Source {
  id: number;
  chapter: number;
  text: string;
  /** The passage before it, where that may be needed to tell who is meant. */
  before: string;
}

/** One sentence of a source. */
export interface Candidate<From extends Source> {
  source: From;
  statement: Statement;
  /** Those of its source, after the last few of the passage before, and its own place among them. */
  statements: Statement[];
  at: number;
  names: string[];
  /** The place of the sentence that may name whom it speaks of, or -1. */
  lead: number;
  /** The names in both. */
  subjects: string[];
}

export interface Candidates<From extends Source> {
  all: Candidate<From>[];
  /** The places in `all` of those with each unit, pair, topic, family, `head term`, `kind:unit` and `value:unit`. */
  index: Map<string, number[]>;
  /** The same for each subject. */
  about: Map<string, number[]>;
  /** One term for each person that a sentence names. */
  namesIn: (statement: Statement) => string[];
}

const OPENS_UNNAMED = /^\s*[“"「‘']|^[^.。]{0,60}(?:\b(?:he|she|his|her|him)\b|[他她])/i;

export function needsPassageBefore(text: string): boolean {
  return OPENS_UNNAMED.test(text);
}

function post(index: Map<string, number[]>, key: string, place: number): void {
  const list = index.get(key);
  if (!list) index.set(key, [place]);
  else if (list[list.length - 1] !== place) list.push(place);
}

function indexOf(candidates: Candidate<Source>[], claims: Statement[]): Pick<Candidates<Source>, "index" | "about"> {
  const [index, about] = [new Map<string, number[]>(), new Map<string, number[]>()];
  const described = new Set(claims.flatMap(({ values }) => values.map(({ of }) => of)));
  const heads = new Set(claims.flatMap((claim) => claim.heads));
  for (const [place, { statement, subjects }] of candidates.entries()) {
    for (const unit of statement.units) post(index, unit, place);
    for (const pair of statement.pairs) post(index, pair, place);
    for (const name of subjects) post(about, name, place);
    for (const topic of statement.topics) {
      post(index, topic, place);
      post(index, familyOf(topic), place);
    }
    for (const head of statement.heads) if (heads.has(head)) post(index, `head ${head}`, place);
    for (const { kind, value, of } of statement.values)
      if (described.has(of)) for (const key of [kind, value]) post(index, `${key}:${of}`, place);
  }
  return { index, about };
}

export function candidatesIn<From extends Source>(
  { reader, claims, aliases }: Draft,
  sources: From[],
): Candidates<From> {
  const { language } = reader;
  // A sentence that is cut out of a passage could have half a pair of marks.
  const read = sources.map((source) => ({ source, own: reader.statementsOf(withoutMarks(source.text)) }));
  const known = namesAmong([...claims, ...read.flatMap(({ own }) => own)], language);
  const nameOf = new Map(Array.from(known, (term) => [term, term]));
  for (const [term, [first = term]] of aliases) nameOf.set(term, first);
  const namesIn = (statement: Statement): string[] => {
    const names: string[] = [];
    for (const terms of [statement.heads, termsIn(statement, language)])
      for (const term of terms) {
        const name = nameOf.get(term);
        if (name && !names.includes(name)) names.push(name);
      }
    return names;
  };
  const all = read.flatMap(({ source, own }) => {
    const before = source.before ? reader.statementsOf(`${withoutMarks(source.before)}\n`, 3) : [];
    const statements = [...before, ...own];
    const named = statements.map(namesIn);
    return own.map((statement, index) => {
      const at = before.length + index;
      const [names = [], lead] = [named[at], leadOf(statements, named, at, language)];
      const subjects = lead < 0 ? names : names.concat(named[lead] ?? []);
      return { source, statement, statements, at, names, lead, subjects };
    });
  });
  return { all, ...indexOf(all, claims), namesIn };
}

const OPENS_WITH_PRONOUN = /^\W*(?:then )?(?:s?he|his|her)\b|^.{0,3}[他她]/i;

/** For a sentence that cannot be read alone, the clause of its lead that has the name. */
export function leadClauseOf(
  { reader }: Draft,
  { namesIn }: Candidates<Source>,
  { statement: { text }, statements, names, lead }: Candidate<Source>,
): string | undefined {
  // Chinese leaves out a subject that English would give as a pronoun.
  const isAboutSomeone = reader.language === "zh" || hasPronoun(text, reader.language) || /["“”]/.test(text);
  if (names.length > 0 ? !OPENS_WITH_PRONOUN.test(text) : !isAboutSomeone) return undefined;
  const clauses = statements[lead]?.text.split(/[，,：:；;]/);
  return clauses?.find((clause) => reader.statementsOf(clause.trim()).some((one) => namesIn(one).length > 0));
}

/** The sentence after a candidate, if it goes on about the same person or thing. */
export function sequelOf<From extends Source>({ all }: Candidates<From>, place: number): Candidate<From> | undefined {
  const [own, next] = [all[place], all[place + 1]];
  if (!own || next?.source !== own.source || /\n\s*$/.test(own.statement.text)) return undefined;
  return OPENS_WITH_PRONOUN.test(next.statement.text) || /^(?:It|They)\b|^[它那这這]/.test(next.statement.text)
    ? next
    : undefined;
}
