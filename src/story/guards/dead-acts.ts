import type { Language } from "../language.js";
import { findMentions } from "../mentions.js";
import type { TextSpan } from "../quotes.js";
import { matchKey } from "../text.js";
import { actsEn } from "./dead-acts-en.js";
import { actsZh } from "./dead-acts-zh.js";
import type { GuardFinding } from "./guard.js";
import { entitiesCalled } from "./called.js";
import { findingAt, MOST_SETTINGS, type Reading, type Setting, settingOf, SPEECH } from "./reading.js";

interface Rules {
  acts(setting: Setting): GuardFinding["severity"] | null;
  /** The part of a name that may stand for the whole, but may be a relative's as well. */
  shortName(name: string): string | undefined;
  blocker(name: string): string;
  warning(name: string): string;
}

const RULES: Record<Language, Rules> = {
  zh: {
    acts: actsZh,
    shortName: (name) => /^\p{sc=Han}(\p{sc=Han}{2})$/u.exec(name)?.[1],
    blocker: (name) => `${name}已经死了，这里却在说话或行动。请换成别人，或写明这是回忆。`,
    warning: (name) => `${name}已经死了，这里读来却像还活着。若是回忆、梦境或遗体，请写明白。`,
  },
  en: {
    acts: actsEn,
    shortName: (name) => / (\p{Lu}\p{L}+)$/u.exec(name)?.[1],
    blocker: (name) =>
      `${name} is dead, but speaks or acts here. Give this to someone else, or make it plainly a memory.`,
    warning: (name) =>
      `${name} is dead, but seems to be alive here. If this is a memory, a dream or the body, make that plain.`,
  },
};

export function deadActs(reading: Reading): GuardFinding[] {
  const { text, narration, entities, mentions } = reading;
  const rules = RULES[reading.language];
  const excused = entitiesCalled(reading.declared.dead, entities);
  const dead = new Set(
    entities.filter(
      (one) =>
        !excused.has(one) && one.facts.some((fact) => fact.attribute === "status" && matchKey(fact.value) === "dead"),
    ),
  );
  if (dead.size === 0) return [];

  const living = entities.filter((one) => !dead.has(one));
  const livingNames = new Set(living.flatMap(({ name, aliases }) => [name, ...aliases, ...name.split(" ")]));
  const named = new Uint8Array(text.length);
  for (const { start, end } of mentions) named.fill(1, start, end);
  const shortNames = [...dead].flatMap((owner) => {
    const name = owner.kind === "character" && rules.shortName(owner.name);
    return name && !livingNames.has(name) ? [{ kind: owner.kind, name, aliases: [], owner }] : [];
  });
  const isTold = ({ start }: TextSpan): boolean => narration[start] !== SPEECH;
  const byShortName = findMentions(text, shortNames).filter((mention) => !named[mention.start] && isTold(mention));

  return [
    ...mentions
      .filter((mention) => dead.has(mention.entity) && isTold(mention))
      .slice(0, MOST_SETTINGS)
      .map((mention) => ({ ...mention, isSure: !livingNames.has(text.slice(mention.start, mention.end)) })),
    ...byShortName
      .slice(0, MOST_SETTINGS)
      .map((mention) => ({ ...mention, entity: mention.entity.owner, isSure: false })),
  ].flatMap((mention) => {
    const verdict = rules.acts(settingOf(narration, mention));
    if (!verdict) return [];
    const severity = mention.isSure ? verdict : "warning";
    return findingAt(text, mention, { rule: "dead-acts", severity, message: rules[severity](mention.entity.name) });
  });
}
