import { findMentions } from "../../../bible/mentions.js";
import type { Language } from "../../../text/language.js";
import type { TextSpan } from "../../../text/quotes.js";
import { matchKey } from "../../../text/strings.js";
import { entitiesDeclared, namesakeTest, namesOf, shortName } from "../called.js";
import type { GuardFinding } from "../guard.js";
import { findingAt, MOST_SETTINGS, type Reading, type Setting, settingOf, SPEECH } from "../reading.js";
import { aliasTest } from "./aliases.js";
import { actsZh } from "./chinese.js";
import { actsEn } from "./english.js";

interface Rules {
  acts(setting: Setting): GuardFinding["severity"] | null;
  blocker(name: string): string;
  warning(name: string): string;
}

const RULES: Record<Language, Rules> = {
  zh: {
    acts: actsZh,
    blocker: (name) => `${name}已经死了，这里却在说话或行动。请换成别人，或写明这是回忆。`,
    warning: (name) => `${name}已经死了，这里读来却像还活着。若是回忆、梦境或遗体，请写明白。`,
  },
  en: {
    acts: actsEn,
    blocker: (name) =>
      `${name} is dead, but speaks or acts here. Give this to someone else, or make it plainly a memory.`,
    warning: (name) =>
      `${name} is dead, but seems to be alive here. If this is a memory, a dream or the body, make that plain.`,
  },
};

/** A diary between underscores or in a block quote, or speech after a dash or in guillemets, may tell of any time. */
function isSetOff({ lead, before }: Setting): boolean {
  const paragraph = lead + before;
  return /^\s*[>—]|«[^»]*$/.test(paragraph) || (paragraph.match(/_+/g)?.length ?? 0) % 2 === 1;
}

export function deadActs(reading: Reading): GuardFinding[] {
  const { text, narration, entities, mentions, isEmphasised } = reading;
  const rules = RULES[reading.language];
  const excused = entitiesDeclared(reading.declared.dead, entities);
  const dead = new Set(
    entities.filter(
      (one) =>
        !excused.has(one) && one.facts.some((fact) => fact.attribute === "status" && matchKey(fact.value) === "dead"),
    ),
  );
  if (dead.size === 0) return [];

  const living = entities.filter((one) => !dead.has(one));
  const livingNames = new Set(living.flatMap(namesOf));
  const named = new Uint8Array(text.length);
  for (const { start, end } of mentions) named.fill(1, start, end);
  const shortNames = [...dead].flatMap((owner) => {
    const name = shortName(owner);
    return name && !livingNames.has(name) ? [{ kind: owner.kind, name, aliases: [], owner }] : [];
  });
  const isTold = ({ start }: TextSpan): boolean => narration[start] !== SPEECH;
  const byShortName = findMentions(text, shortNames).filter((mention) => !named[mention.start] && isTold(mention));
  const hasNamesake = namesakeTest(reading, living);
  const readAlias = aliasTest(reading);

  return [
    ...mentions
      .filter((mention) => dead.has(mention.entity) && isTold(mention))
      .slice(0, MOST_SETTINGS)
      .map((mention) => {
        const means = mention.isAlias ? readAlias(mention) : "them";
        return { ...mention, means, isSure: means === "them" && !hasNamesake(mention) };
      }),
    ...byShortName
      .slice(0, MOST_SETTINGS)
      .map((mention) => ({ ...mention, entity: mention.entity.owner, means: "them", isSure: false })),
  ].flatMap((mention) => {
    const setting = settingOf(narration, mention);
    const verdict = mention.means !== "something-else" && rules.acts(setting);
    // A doubt about the act, on top of one about who is meant, is too little to ask about.
    if (!verdict || (verdict === "warning" && mention.means === "anyone")) return [];
    const isNow = !isEmphasised(mention.start) && !isSetOff(setting);
    // A dead town still stands and lies, as no dead person does.
    const severity = mention.isSure && mention.entity.kind === "character" && isNow ? verdict : "warning";
    return findingAt(text, mention, { rule: "dead-acts", severity, message: rules[severity](mention.entity.name) });
  });
}
