import { FUNCTION_WORDS } from "../text/function-words.js";
import type { Language } from "../text/language.js";
import { LENGTHS } from "../text/lengths.js";
import { sentencesOf } from "../text/paragraphs.js";
import { simplified } from "../text/simplified.js";
import { runsOf } from "../text/terms.js";
import { isValue, topicsOf, VALUE_WORDS } from "../text/topics.js";

/** A sentence, as it is compared with a draft's. Its units are its words, or in Chinese its characters. */
export interface Statement {
  text: string;
  /** In units. */
  length: number;
  /** Those that the draft has too, but for the ones that say nothing. */
  units: string[];
  /** Each two that follow each other here and in the draft. */
  pairs: string[];
  /** Each value that it gives, with a unit that stands near it: the colour "grey", and "eye". */
  values: { kind: string; value: string; of: string }[];
  /** The kinds of lasting fact that its words touch on. */
  topics: string[];
  /** The terms that stand where a name would. */
  heads: string[];
}

interface Grammar {
  /** What the index has: words, or pairs of characters. */
  terms: "units" | "pairs";
  /** How many units from a value the thing that it describes may stand. */
  reach: number;
  pronoun: RegExp;
  heads: RegExp;
  /** The share of a term's uses in which it must stand as a name does, to be taken for one. */
  named: number;
}

const GRAMMAR: Record<Language, Grammar> = {
  en: { terms: "units", reach: 5, pronoun: /\b(?:he|she|his|her|him)\b/i, heads: /[A-Z][^\s,.]+/g, named: 0.8 },
  zh: {
    terms: "pairs",
    reach: 6,
    pronoun: /[他她]/,
    heads: /(?<=^|[”」，])(?![他她它我你这這那])[一-鿿]{2}/g,
    named: 0.4,
  },
};

function unitsOf(text: string): string[] {
  return runsOf(text).flatMap((run) => (run.isUnspaced ? Array.from(run.text) : run.text));
}

const EMPTY = new Set(unitsOf([...FUNCTION_WORDS.en, ...FUNCTION_WORDS.zh].join(" ")));

/** English words that say nothing. Other everyday ones, such as "never" and "first", may be all that a quotation has. */
const BARE = new Set(
  unitsOf(`an and are as at be been but by for from had has have he her him his in is it its me my not of on or she so that
    the their them they this to was we were what with you your`),
);

/** Whether any prose is full of it, in either Chinese script. */
export function isEmpty(unit: string): boolean {
  return EMPTY.has(simplified(unit));
}

export function termsIn(statement: Statement, language: Language): string[] {
  return statement[GRAMMAR[language].terms];
}

/** Words with which a sentence points at the past, or at what has always been so. */
const LOOKS_BACK: Record<Language, RegExp> = {
  en: /\b(?:had|\w+['’]d|remember\w*|recall\w*|forg[eo]t\w*|once|ago|since|always|never|still|used to|same|old|first)\b/i,
  zh: /记[得着起]|想起|忘|当[初年时日]|那[天年回次晚夜日时]|昔|曾|[说讲见听提]过|从[前小没来不]|以前|上[次回]|[向素]来|一[直向]|至今|[仍依]|旧|原[先本话]|年前/,
};

export function looksBack({ text }: Statement, language: Language): boolean {
  return LOOKS_BACK[language].test(simplified(text));
}

export function quotes({ text }: Statement): boolean {
  return /[“”"「」‘]|(?:^|\s)'/.test(text);
}

/** How much of it is given to lasting facts, from 0 to about 3. */
export function densityOf({ topics, length }: Statement, language: Language): number {
  const usual = LENGTHS[language].passage / 6;
  return (Math.min(4, topics.filter((topic) => !isValue(topic)).length) * usual) / (length + usual);
}

export function hasPronoun(text: string, language: Language): boolean {
  return GRAMMAR[language].pronoun.test(text);
}

interface Entry {
  unit: string;
  isTelling: boolean;
  kind: string | undefined;
  /** The pairs that it begins, by their second unit. */
  pairs: Map<Entry, string>;
}

/** A number is looked up much faster than a new string, and Chinese has one for every character. */
const keyOf = (unit: string): string | number => (unit.length === 1 ? unit.charCodeAt(0) : unit);

const ABBREVIATION = /\b(?:Mrs?|Ms|Dr|St|[A-Z])\. $/;

/** Reads sentences for what they share with one draft. Passing over the rest saves most of the work. */
export class DraftReader {
  private readonly entries = new Map<string | number, Entry>();

  constructor(
    draft: string,
    readonly language: Language,
  ) {
    for (const [unit, kind] of VALUE_WORDS)
      this.entries.set(keyOf(unit), { unit, isTelling: false, kind, pairs: new Map() });
    let last: Entry | undefined;
    for (const run of runsOf(draft)) {
      if (run.isUnspaced) last = undefined;
      for (const unit of run.isUnspaced ? run.text : [run.text]) {
        const entry = this.entries.get(keyOf(unit)) ?? { unit, isTelling: false, kind: undefined, pairs: new Map() };
        entry.isTelling = run.isUnspaced ? !isEmpty(unit) : unit.length > 1 && !BARE.has(unit);
        this.entries.set(keyOf(unit), entry);
        last?.pairs.set(entry, run.isUnspaced ? last.unit + unit : `${last.unit} ${unit}`);
        last = entry;
      }
    }
  }

  /** Joined, their texts give the text back. With `last`, only so many from its end are read. */
  statementsOf(text: string, last = Infinity): Statement[] {
    const sentences: string[] = [];
    for (const sentence of sentencesOf(text))
      sentences.push(ABBREVIATION.test(sentences.at(-1)?.slice(-6) ?? "") ? sentences.pop() + sentence : sentence);
    return sentences.slice(-last).map((sentence) => this.statementOf(sentence));
  }

  private statementOf(text: string): Statement {
    const { reach, heads, terms } = GRAMMAR[this.language];
    const runs = runsOf(text);
    const statement: Statement = {
      text,
      length: 0,
      units: [],
      pairs: [],
      values: [],
      topics: topicsOf(runs),
      heads: [],
    };
    const all: (Entry | undefined)[] = [];
    const values: { kind: string; value: string; at: number }[] = [];
    let last: Entry | undefined;
    const read = (unit: string): void => {
      const entry = this.entries.get(keyOf(unit));
      const pair = entry && last?.pairs.get(entry);
      const kind = entry?.kind ?? (unit.charCodeAt(0) <= 57 ? "_number" : undefined);
      if (entry?.isTelling) statement.units.push(entry.unit);
      if (pair) statement.pairs.push(pair);
      if (kind) values.push({ kind, value: unit, at: all.length });
      all.push((last = entry));
    };
    for (const run of runs)
      if (run.isUnspaced) {
        last = undefined;
        for (const character of run.text) read(character);
      } else read(run.text);
    for (const { kind, value, at } of values)
      for (let place = Math.max(0, at - reach); place <= at + reach && place < all.length; place++) {
        const near = all[place];
        if (near?.isTelling && near.kind !== kind && near.unit !== value && !EMPTY.has(near.unit))
          statement.values.push({ kind, value, of: near.unit });
      }
    const named = text.trimStart().match(heads) ?? [];
    statement.heads =
      terms === "pairs" ? named : unitsOf(`${named.join(" ")} `).filter((word) => word.length > 1 && !EMPTY.has(word));
    statement.length = all.length;
    return statement;
  }
}

/** The names among some sentences, by how they are used. A book that nobody has read yet has no bible to ask. */
export function namesAmong(statements: Statement[], language: Language): Set<string> {
  const uses = new Map<string, { asName: number; all: number }>();
  for (const { heads } of statements)
    for (const term of heads) uses.set(term, { asName: (uses.get(term)?.asName ?? 0) + 1, all: 0 });
  for (const statement of statements)
    for (const term of termsIn(statement, language)) {
      const use = uses.get(term);
      if (use) use.all++;
    }
  const names = new Set<string>();
  const isPhrase = (term: string): boolean => language === "zh" && Array.from(term).every(isEmpty);
  for (const [term, { asName, all }] of uses)
    if (asName >= Math.max(2, all * GRAMMAR[language].named) && !isPhrase(term)) names.add(term);
  return names;
}

const MOST_SENTENCES_BACK = 4;

/** The sentence that may name whom another speaks of, given the names in each. It is -1 if none is needed or near. */
export function leadOf(statements: Statement[], names: string[][], at: number, language: Language): number {
  if (names[at]?.length && !hasPronoun(statements[at]?.text ?? "", language)) return -1;
  for (let before = at - 1; before >= Math.max(0, at - MOST_SENTENCES_BACK); before--)
    if (names[before]?.length) return before;
  return -1;
}
