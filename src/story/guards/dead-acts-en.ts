import { ADVERB, PAST_VERB, PRESENT_VERB } from "./english-verbs.js";
import type { GuardFinding } from "./guard.js";
import { anyOf, type Setting } from "./reading.js";

const words = (list: string): RegExp => new RegExp(String.raw`\b${anyOf(list)}\b`, "i");

const LONG_AGO = String.raw`
  ago used_to in_life alive lifetime back_(?:then|when) in_those_days in_the_old_days as_a_(?:boy|girl|child) formerly
  childhood last_(?:year|spring|summer|autumn|winter) (?:years|months|winters|summers)_(?:before|earlier|back)
  when_\w+_w(?:as|ere)_(?:still_)?(?:young|small|little|a_child|children|boys|girls) before_(?:he|she)_died
  (?:his|her)_(?:death|deathbed|last_\w+) in_(?:\w+_){1,2}(?:dreams?|head|ears|memory|memories|mind|nightmares?|imagination|visions?)
  in_(?:\w+_){1,2}(?:photo\w*|portrait|painting|picture|diary|journal|letters?|recording|video|film|will|story|stories)`;
/** Anywhere in the sentence, these put it outside the story's present. */
const ELSEWHEN = words(LONG_AGO);
/** Ahead of the name, these make what follows a memory, a supposition or a record. */
const FRAMES = words(String.raw`
  remember\w* recall\w* recollect\w* remind\w* memor(?:y|ies) dream\w* nightmares? imagin\w* pictur\w* fanc(?:y|ied) visions?
  wish\w* pretend\w* suppos\w* if(?!_to) unless as_though(?!_to) (?:could|still)_(?:still_|almost_)?(?:see|hear|saw|heard) whether half_expect\w* (?<!at_|all_at_)once(?!_more|_again) mourn\w* griev\w*
  thought_(?:of|about|back) ghost\w* spirit spectre specter phantom apparition photo\w* portrait recording tape video footage
  diary journal legend the_late the_(?:day|night|year|time|summer|winter|way) that_(?:summer|winter|spring|autumn|year)`);
const DEATH = words(String.raw`
  died dead death corpse coffin grave\w{0,5} tomb\w* funeral buried burial lifeless murdered slain shroud\w* bier pyre ghost`);
const DIES = words(
  "died perished was_(?:killed|shot|buried|dead) h(?:is|er)_(?:own_)?(?:grave|coffin|tomb|shroud|life)",
);
const REVERIE = words(String.raw`
  remembered remembers remembering recalled recalls memor(?:y|ies) dream\w* nightmares? imagin\w* visions? ghost\w* photo\w* recording
  thought_back ago used_to in_those_days`);

const PREPOSITION = anyOf(`
  of for to with without about from by at on in upon like than beside behind over under near toward towards against into
  around between among beneath beyond past unlike`);
const JOINT = anyOf("and but then so yet when while as until till now where because though although whereupon");
const CLAUSE_HEAD = new RegExp(String.raw`(?:^|[,;:—–❞(]|--|\b${JOINT})[\s*_]*$`, "i");
/** "At dawn Ivo left", "An hour later Ivo left". */
const ADVERBIAL = new RegExp(
  String.raw`(?:^|[,;❞] ?)(?:(?:${PREPOSITION}|after|before|across|outside|inside|down|up|through|halfway) [\w' -]{1,40}|[\w' -]{0,30}\b${anyOf(String.raw`\w+ly later morning evening afternoon night day meanwhile soon again still outside inside upstairs downstairs below there here today tonight moment time even only`)}) $`,
  "i",
);
const GOVERNED = new RegExp(
  String.raw`\b(?:${PREPOSITION}|the|a|an|that|which|whom|what|how|since|before|after) $`,
  "i",
);
const EPITHET =
  /\b(?:old|young|little|poor|captain|doctor|dr\.?|sir|lady|lord|master|uncle|aunt|professor|inspector) $/i;
const INVERTED = new RegExp(
  String.raw`(?:❞,? (?:${PAST_VERB}|${PRESENT_VERB})|(?:^|[,;] |\b(?:and|then) )(?:[Ii]n|[Oo]ut|[Uu]p|[Dd]own|[Tt]here|[Hh]ere|[Tt]hen|[Aa]t|[Bb]ehind|[Bb]eside|[Oo]n|[Tt]hrough|[Bb]y)\b(?:(?! (?:he|she|they|I|we|[A-Z]\w+) )[\w' ]){0,40} (?:came|walked|strode|stood|sat|rode|stepped|ran|comes|stands|sits)) $`,
);
const SEEN =
  /\b(?:saw|sees?|watched|heard|hears?|found|finds?|noticed|spotted|caught|revealed|reveal|there (?:was|stood|sat)|with) $/;
const SEEN_DOING =
  /^,? (?:already |still )?(?!lying|dying|hanging|floating|being|missing|nothing|something|during)[a-z]{2,}ing\b/;
/** "Built by Ivo" may be of any time, but nobody is greeted long ago. */
const ENCOUNTERED =
  /\b(?:w(?:as|ere)|is|are) (?:met|greeted|joined|stopped|interrupted|opened|answered|woken|followed|let in|waved|served|overtaken|broken)\b[\w ]{0,30} by $/;
const CLEFT = /\b[Ii]t (?:was|is) $/;
const OF_THE_MOMENT =
  /\b(?:finally|at last|now|in the end|eventually|spoke|answered|replied|broke the|next|this time|opened|came|noticed)\b/;

const ASIDE = String.raw`(?:,[^,❞]{1,70},(?:[^,❞]{1,40},)??| ?[—(][^—)]{1,70}[—)]| and (?:the |his |her )?[\w.]+(?: [A-Z]\w+)?)?`;
const PREDICATE = new RegExp(
  String.raw`^(?: [A-Z]\w+)?${ASIDE} ?(?:${ADVERB} ){0,2}((?:was|were|is|are|had|has|would|could|did|does)(?:n['’]t)?\b|${PAST_VERB}|${PRESENT_VERB})(.*)`,
);
/** What the dead may well do. */
const AT_REST = new RegExp(
  `^${anyOf(String.raw`
    die[sd] perished drowned expired passed_(?:away|on) lay lies rest(?:ed|s)_(?:in|beneath|under|beside|now|at) remain(?:ed|s)
    sle(?:pt|eps)_(?:in_the_(?:earth|ground|church\w*)|beneath|under|for_?ever) live[sd] haunt\w+ deserve[sd] belong\w+ meant used
    bequeathed left_(?:behind|no|nothing|(?:her|him|them|me|us)_(?:the|a|an|his|her|nothing|everything))
    look(?:ed|s)_(?:so_)?(?:peaceful|small\w*|young\w*|asleep|as_if|as_though) fell_(?:at|in) g[ai]ve_h\w+_life lost_h\w+_life`)}\\b`,
);
/** These tell what someone was like as often as what they do. */
const HABIT = /^(?:loved|liked|hated|believed|taught|owned|knew|built|founded|wrote|writes|preferred|seemed|wanted)$/;
const IN_PROGRESS = new RegExp(
  String.raw`^ (?:(?:${ADVERB}|already|busy|out|up) )*(?:(?!lying|being|missing|nothing|something|everything|rotting|dying)[a-z]{2,}ing|the first to|back|awake|seated|on h\w+ feet)\b`,
);
/** A past perfect that runs on into the present: "had saddled up and was shouting". */
const CARRIES_ON = /\band (?:was|is) (?:now |already )?(?!lying)[a-z]{2,}ing\b|\band now [a-z]+ed\b/;
const AT_HAND =
  /^ (?:already |still |there )?(?:at the (?:door|gate|table|window|wheel)|in the (?:kitchen|doorway)|furious|angry|drunk)\b/;
const LIVING_PART = new RegExp(
  String.raw`^['’]s (?:\w+ )?(?:voice|hands?|fingers?|laugh|laughter|footsteps|fists?|arms?|eyes|eyebrows?|brows?|jaw|mouth|lips|head|gaze|grip|face|smile|shoulders) (?:${ADVERB} )?(?!lay|rested|hung|stared|haunted|lingered|stayed|remained|seemed|looked|swam|faded|floated|came (?:back|to)|(?:follow|return)ed)${PAST_VERB}`,
);

type Verdict = GuardFinding["severity"] | null;

function predicateOf(after: string): Verdict {
  if (LIVING_PART.test(after)) return "blocker";
  const [, verb, rest = ""] = PREDICATE.exec(after) ?? [];
  if (!verb || AT_REST.test(verb + rest) || verb.startsWith("would")) return null;
  if (/^(?:had|has|could)/.test(verb)) return CARRIES_ON.test(rest) ? "blocker" : null;
  if (/^(?:was|were|is|are)(?:n['’]t)?$/.test(verb))
    return IN_PROGRESS.test(rest) ? "blocker" : AT_HAND.test(rest) ? "warning" : null;
  // Not to answer, move or come back is just what is said of the dead.
  if (/^(?:did|does)(?:n['’]t)?$/.test(verb)) {
    if (/^(?: not)? (?:live|die|deserve|survive|suffer|make it)/.test(rest)) return null;
    return /^(?: not)? (?:come|return|move|stir|wake|breathe|rise|know|believe|like|leave)\b|^(?: not)? \w+$/.test(rest)
      ? "warning"
      : "blocker";
  }
  return HABIT.test(verb) ? "warning" : "blocker";
}

function roleOf(before: string, after: string): Verdict {
  if (INVERTED.test(before) && !/^['’]s/.test(after)) return "blocker";
  if (SEEN.test(before) && SEEN_DOING.test(after)) return "blocker";
  if (ENCOUNTERED.test(before) && !/^['’]s/.test(after)) return "blocker";
  if (CLEFT.test(before) && after.startsWith(" who "))
    return predicateOf(after.slice(" who".length)) && (OF_THE_MOMENT.test(before + after) ? "blocker" : "warning");
  if (CLAUSE_HEAD.test(before)) {
    const verdict = predicateOf(after);
    // "where Ivo kept his nets" describes the place.
    return verdict && /\b(?:where|because) $/i.test(before) ? "warning" : verdict;
  }
  if (GOVERNED.test(before) || !ADVERBIAL.test(before)) return null;
  // In "In the house Ivo built, ..." the verb has no object, since the house is its object.
  return /^ \w+(?: \w+)?,(?! [a-z]+ing)/.test(after) ? predicateOf(after) && "warning" : predicateOf(after);
}

/** Whether the person named between `before` and `after` acts in the story's present. */
export function actsEn({ before, after, lead }: Setting): Verdict {
  const verdict = roleOf(before.replace(EPITHET, ""), after);
  const [clause = ""] = after.split(/[;❞]/, 1);
  if (!verdict || FRAMES.test(before) || ELSEWHEN.test(before) || ELSEWHEN.test(clause)) return null;
  const isInDoubt = DEATH.test(before) || DIES.test(clause) || REVERIE.test(lead.slice(-160));
  return isInDoubt ? "warning" : verdict;
}
