import { ADVERB, PAST_VERB, PRESENT_VERB } from "../english-verbs.js";
import type { GuardFinding } from "../guard.js";
import { anyOf, type Setting } from "../reading.js";

const words = (list: string): RegExp => new RegExp(String.raw`\b${anyOf(list)}\b`, "i");

/** Anywhere in the sentence, these put it outside the story's present. */
const ELSEWHEN = words(String.raw`
  (?<!(?:moments?|minutes?|hours?)_)ago used_to in_life (?:was|were|when|while|still)_alive lifetime back_(?:then|when) in_those_days
  in_the_old_days as_a_(?:boy|girl|child|young_\w+) formerly childhood in_h(?:is|er)_(?:youth|day|time|prime) last_(?:year|spring|summer|autumn|winter)
  (?:years?|months|winters|summers|decades|long)_(?:before(?=,|$|_the|_h[ie]|_she)|earlier|back) in_1\d\d\d
  when_\w+_w(?:as|ere)_(?:still_)?(?:young|small|little|a_child|children|boys|girls|five|six|seven|eight|nine|ten) before_(?:he|she)_died
  (?:his|her)_(?:death|deathbed|last_(?:days?|night|words|letter|illness|breath|winter|summer|year))
  in_(?:\w+_){0,2}(?:dreams?|memory|memories|nightmares?|imagination|visions?|sleep) in_(?:his|her|my)_(?:head|ears|mind)
  (?:in|from|out_of)_(?:\w+_){1,2}(?:photo\w*|portrait|painting|picture|frame|snapshot|diary|journal|letters?|recording|video|film|will|story|stories|songs?|ballads?)`);
/** Ahead of the name, these make what follows a memory, a supposition or a record. */
const FRAMES = words(String.raw`
  remember\w* recall\w* recollect\w* remind\w* memor(?:y|ies) dream\w* nightmares? imagin\w* pictur\w* fanc(?:y|ied) visions?
  (?:could|still)_(?:still_|almost_)?(?:see|hear|saw|heard) half_expect\w* thought_(?:of|about|back|s?he|they|I) seemed_to_(?:see|hear) sworn
  ghost\w* spectre specter phantom apparition photo\w* portrait recording voicemail voice_(?:message|note) answering_machine tape video footage diary journal legend ballad
  the_late (?:that|one)_(?:summer|winter|spring|autumn|year)(?!_(?:morning|evening|night|day|afternoon))`);
/** These reach no further than their own clause. */
const SUPPOSES = words(String.raw`
  wish\w* pretend\w* suppos\w* if unless as_though whether mourn\w* griev\w* spirit (?<!at_)once(?!_more|_again)
  (?<!(?:by|all|of|in|on|along|through|during|into|for)_)the_(?:\w+_)?(?:day|night|year|time|summer|winter|way)(?=_(?:that_|when_)?$)`);
/** In "Remembering the stove, Ivo ran" the memory is Ivo's own. */
const OWN_PARTICIPLE = /^(?:\w+ly |Still |Not )?\w+ing\b[^,]*, $/;
const DEATH = words(String.raw`
  died death (?:his|her|the)_(?:open_)?(?:coffin|bier|pyre|shroud) (?:his|her)_(?:grave|tomb|funeral|corpse) lifeless murdered slain ^dead`);
const DIES = words(
  "(?:and|he|she)_(?:died|perished) was_(?:killed|shot|buried|dead) never_(?:came_back|returned|woke) h(?:is|er)_(?:own_)?(?:grave|coffin|tomb|shroud|life)",
);
/** In the sentence before, these may have opened a flashback. */
const REVERIE = words(String.raw`
  (?:s?he|they)_(?:\w+_)?(?:remember(?:ed|s)|recall(?:ed|s)|dream(?:ed|t|s)|imagined) (?:the|a)_(?:memory|dream|nightmare|vision)
  photo\w* recording thought_back years_ago in_those_days`);

const PREPOSITION = anyOf(`
  of for to with without about from by at on in upon like than beside behind over under near toward towards against into
  around between among beneath beyond past unlike`);
const JOINT = anyOf("and but then so yet when while as until till now where because though although whereupon");
const CLAUSE_BREAK = new RegExp(String.raw`[,;:—–❞(]|--|\b${JOINT}\b`, "i");
const TIME = anyOf(String.raw`
  \w+ly later morning evening afternoon night day week moment instant second minute hour time while dawn dusk noon midnight once`);
const OPENER = new RegExp(
  String.raw`^(?:\w+ )?(?:${PREPOSITION}|after|before|across|outside|inside|down|up|through|throughout|during|despite|along|above|below|within|amid|all|half)\b`,
  "i",
);
const GOVERNED = new RegExp(
  String.raw`(?<!\b(?:later|early|further|farther|close|near) )\b(?:${PREPOSITION}|the|an?|my|our|your|which|whom|what|whatever|how|why|since|before|after|all|\w+thing|named|called|dead|late) $`,
  "i",
);
/** "The knife Ivo gave her", "the dog that Ivo raised": the clause describes a thing. */
const RELATIVE = new RegExp(
  String.raw`\b(?:the|an?|his|her|their|my|our|its|this|these|those|every|some) (?:[\w'’-]+ ){1,3}(?<!\b${TIME} )$|(?<!\b(?:saw|noticed|found|reali[sz]ed|[Ss]o .{1,30}|such .{1,20}|after|at|with)) that $`,
  "i",
);
/** "The man who shot Ivo fled", "Losing Ivo broke her": the verb is not Ivo's. */
const OBJECT = new RegExp(
  String.raw`\b(?:who|whoever|to) (?:\w+ ){1,3}$|(?<!\b${TIME})(?<=ing) $|\b(?:${PAST_VERB}|had|have|has|${anyOf("known seen given taken")}) $`,
);
/** "The loss of Tam and Ivo broke her" has the build of "She waved to Tam and Ivo laughed". */
const SECOND_OBJECT = new RegExp(String.raw`\b${PREPOSITION} (?:[A-Z][\w'’-]*,? ){1,4}and $`);
const EPITHET =
  /\b(?:old|young|little|poor|big|captain|doctor|dr\.?|mrs?\.?|miss|sir|lady|lord|master|uncle|aunt|professor|inspector) $/i;
const INVERTED = new RegExp(
  String.raw`(?:❞,? (?:${ADVERB} )?(?:${PAST_VERB}|${PRESENT_VERB})(?: in| out| back)?|(?:^|[,;] |\b(?:and|then) )(?:(?!\b(?:[Hh]e|[Ss]he|[Tt]hey|I|[Ww]e|who)\b)[\w' ]){1,60} (?:came|strode|stood|sat|rode|stepped|ran|knelt|crouched|waited|lounged|comes|stands|sits)|^(?:In|Out|Up|Down|Off|Into|Through|Behind|Beside|After|Ahead|Across)\b(?:(?!\b(?:he|she|they|I|we|[A-Z]\w+)\b)[\w' ]){0,40} (?:walked|marched|burst|went|trotted|limped|hurried|stumbled|jumped|climbed|leaned)) $`,
);
const SEEN = new RegExp(
  String.raw`\b${anyOf("saw sees? seeing watch(?:ed|es|ing)? heard hears? hearing found finds? noticed? spotted caught glimpsed felt met passed left reveal(?:ed)? show(?:ed)? listened_to there_(?:was|stood|sat) with")} $`,
  "i",
);
const DOING = String.raw`(?:${ADVERB} |already )?(?!(?:lying|dying|hanging|floating|being|missing|[a-z]*thing|during|bleeding|rotting|swinging|staring sightless))[a-z]{2,}ing\b`;
const SEEN_DOING = new RegExp(
  String.raw`^,? (?:(?:at|in|on|by|behind|outside) (?:[\w-]+ ){1,2}[\w-]+,? )?(?:${DOING}|seated|perched|busy|at work|awake)`,
);
const WITNESSED = /\b(?:saw|sees?|watch(?:ed|es|ing)|heard|hears?|felt) $/i;
/** Any word that cannot go on a noun is taken for a bare verb: "watched Ivo climb". */
const BARE_VERB = new RegExp(
  String.raw`^ (?!${PREPOSITION}\b|${JOINT}\b|${ADVERB}|\w+(?:ed|en|ing)\b|${anyOf("die fall drown sink burn hang bleed go_under was is had would the an? every\\w* any\\w* no\\w* or that last there here before after through alive dead laid shot put cut")}\b)[a-z]+`,
);
/** What is done only to someone who is there to answer. */
const ADDRESSED = {
  before: /\b(?:waved|let|showed|ushered|beckoned|motioned|helped|invited|handed|passed|tossed|asked) $/,
  after: /^ (?:(?:in|through|inside|aboard|up|over)(?:$|,| and)|into|to (?:sit|his feet|her feet|a chair)|an? |the )/,
};
/** "Only then did Ivo speak". */
const DELAYED = /^(?:Only|Not until|Not till|Not once)\b.* (?:did|does) $/;
/** "The speaker was Ivo", "first off the boat was Ivo". */
const SINGLED_OUT =
  /\b(?:speaker|newcomer|visitor|caller|rider|driver|(?:first|next|last) (?:to|off|in|out|up|through|across|down))\b[\w ]{0,30} (?:was|is) $/i;
/** "Built by Ivo" may be of any time, but nobody is greeted long ago. */
const ENCOUNTERED =
  /\b(?:w(?:as|ere)|is|are) (?:met|greeted|joined|stopped|interrupted|opened|answered|followed|brought in|poured|handed|helped|pulled|shoved|woken|cut short|let in|waved|served|overtaken|broken)\b[\w ]{0,30} by $/;
/** The dead leave letters, but send nothing new. */
const MESSAGE = {
  before: /\b[Aa] (?:new |fresh )?(?:message|text|call|shout|nod|wink|word|signal) from $/,
  after: /^ (?:lit|popped|flashed|buzzed|arrived|came|appeared|brought|sent|stopped|silenced)\b/,
};
const CLEFT = /\b[Ii]t (?:was|is) $/;
const OF_THE_MOMENT =
  /\b(?:finally|at last|now|in the end|eventually|spoke|answered|replied|broke the|next|this time|opened|came|noticed|first|moved|stepped|stopped|caught)\b/;

const ASIDE = String.raw`(?:,[^,❞]{1,90},(?:[^,❞]{1,50},){0,2}?| ?[—(][^—)]{1,70}[—)]| and (?:(?:the|his|her|their|an?|two|three|several) (?:[\w-]+ ){0,3}?)?(?!(?:my|our|his|her|their|the) )[\w.]+(?: [A-Z]\w+)?)?`;
const PREDICATE = new RegExp(
  String.raw`^(?: [A-Z]\w+)?${ASIDE} ?(?:(?:${ADVERB}|both|all|already|somehow|nevertheless) ){0,2}((?:was|were|is|are|had|has|would|could|did|does)(?:n['’]t)?\b|${PAST_VERB}|${PRESENT_VERB})(.*)`,
);
/** What the dead may well do. */
const AT_REST = new RegExp(
  `^${anyOf(String.raw`
    die[sd] perished drowned expired passed_(?:away|on) lay lies rest(?:ed|s)_(?:in|beneath|under|beside|now|at) remain(?:ed|s)
    sle(?:pt|eps)_(?:in_the_(?:earth|ground|church\w*)|beneath|under|for_?ever) live[sd] haunt\w+ deserve[sd] belong\w+ meant used
    bequeathed left_(?:behind|no|nothing|a_(?:widow|wife|son|daughter|hole|gap)|(?:two|three|four)_|(?:her|him|them|me|us)_(?:the|a|an|his|her|nothing|everything))
    look(?:ed|s)_(?:so_)?(?:peaceful|small\w*|young\w*|asleep|as_if|as_though) fell_(?:at|in) g[ai]ve_h\w+_life lost_h\w+_life`)}\\b`,
);
/** These tell what someone was like as often as what they do. */
const HABIT =
  /^(?:loved|liked|hated|believed|taught|owned|knew|built|founded|wrote|writes|preferred|seemed|wanted|planted)$/;
const OF_NOW =
  /^(?:wanted to know|seemed (?:to|about|not)|knew (?:at once|better than)|wrote (?:to|down|out|a note|\w+ \w+ (?:on|in|down)))/;
const IN_PROGRESS = new RegExp(
  String.raw`^ (?:(?:${ADVERB}|already|busy|out|up) )*(?:(?!lying|being|missing|nothing|something|everything|rotting|dying)[a-z]{2,}ing|the first to|back|awake|seated|on h\w+ feet)\b`,
);
/** A past perfect that runs on into the present: "had saddled up and was shouting". */
const CARRIES_ON = /\band (?:was|is) (?:now |already )?(?!lying)[a-z]{2,}ing\b|\band now [a-z]+ed\b/;
const AT_HAND = new RegExp(
  String.raw`^(?: not| no longer)? (?:(?:${ADVERB}|already|there) )*${anyOf(`
    (?:at|by)_(?:the_(?:door|gate|table|window|wheel|stove|helm)|h\\w+_(?:side|elbow|heels|desk)) in_the_(?:kitchen|doorway|saddle|lead)
    (?:beside|behind|on_top_of|in_front_of)_(?:him|her|them|me|us)(?=,_\\w+ing) on_(?:him|her|them) halfway (?:out_of|through|across|over|up|down)_(?:the|h\\w+|to|bed|breath) furious angry drunk hungry late ready first quick(?:er)? faster about_to
    silent_for up_(?:before|at|early) (?:listen|smil|look)ing`)}\b`,
);
/** "Had" and "could" look back, unless they tell of this moment. */
const JUST_NOW = new RegExp(
  `^${anyOf(String.raw`
    had_(?:just|already|by_now|barely|scarcely|hardly)_(?!been|died|passed|gone|lain) had_to_ had_(?:him|her|them)_by had_(?:the|an?|his|her)_\w+_(?:out|open|in_h|ready|by_the)
    could(?:n['’]t|_not)?_(?:only|barely|hardly|help|resist|stop|smell|feel|hear|taste)\b`)}`,
);
const PART = anyOf(`
  voice hands? fingers? thumb palm knuckles laugh laughter chuckle whisper shout cry reply answer footsteps steps boots? foot feet knees?
  fists? arms? elbow eyes eyebrows? brows? jaw mouth lips head gaze glance grip face expression cheeks ears nostrils smile grin frown tone
  shoulders? breath heart pulse stomach throat temper patience blade`);
const LIVING_PART = new RegExp(
  String.raw`^['’]s? (?:[\w-]+ ){0,2}${PART}(?:,[^,]{1,40},)? (?:${ADVERB} )?(?!lay|rested|hung|stared|haunted|lingered|stayed|remained|seemed|looked|swam|faded|floated|lolled|dangled|stopped|protruded|stuck|stood|still|came (?:back|to)|(?:follow|return)ed|\w+ (?:cold|stiff|limp))${PAST_VERB}`,
);
const VOICE = /^['’]s? (?:\w+ )?(?:voice|reply|answer|shout|laugh)\b/;

type Ruling = GuardFinding["severity"] | null;

function predicateOf(after: string): Ruling {
  if (LIVING_PART.test(after)) return "blocker";
  const [, verb, rest = ""] = PREDICATE.exec(after) ?? [];
  if (!verb || AT_REST.test(verb + rest) || verb.startsWith("would")) return null;
  if (/^(?:had|has|could)\b|^(?:had|could)n/.test(verb))
    return CARRIES_ON.test(rest) || JUST_NOW.test(verb + rest) ? "blocker" : null;
  if (/^(?:was|were|is|are)(?:n['’]t)?$/.test(verb))
    return IN_PROGRESS.test(rest) || AT_HAND.test(rest) ? "blocker" : null;
  // Not to answer, move or come back is just what is said of the dead.
  if (/^(?:did|does)(?:n['’]t)?$/.test(verb)) {
    if (/^(?: not)? (?:live|die|deserve|survive|suffer|make it)/.test(rest)) return null;
    return /^(?: not)? (?:come|return|move|stir|wake|breathe|rise|know|believe|like|leave)\b|^(?: not)? \w+$/.test(rest)
      ? "warning"
      : "blocker";
  }
  return HABIT.test(verb) && !OF_NOW.test(verb + rest) ? "warning" : "blocker";
}

/** The name is the subject of the verb after it, unless the words that open its clause have another use for it. */
function asSubject(before: string, after: string): Ruling {
  const verdict = predicateOf(after);
  const head = (before.split(CLAUSE_BREAK).at(-1) ?? "").replace(/[*_]/g, "").trimStart();
  // "where Ivo kept his nets" describes the place.
  if (!verdict || !head)
    return verdict && (/\bwhere $/i.test(before) || SECOND_OBJECT.test(before)) ? "warning" : verdict;
  if (/^no sooner .* than $/i.test(head)) return verdict;
  if (/^(?:before|after) $/i.test(head)) return "warning";
  // "It rang twice before Ivo answered" orders two events of one scene, where a past perfect looks back.
  if (/ (?:before|after) $/.test(head))
    return /\b(?:had|years?|months?|weeks?|days?|long|named|looked|took)\b/.test(head) ||
      /^ (?:left|went|fell|passed)\b/.test(after)
      ? null
      : verdict;
  if (GOVERNED.test(head) || OBJECT.test(head)) return null;
  if (!OPENER.test(head)) return RELATIVE.test(head) && !/^(?:\w+ ){1,3}(?:on|in) $/.test(head) ? null : verdict;
  // In "In the house Ivo built, ..." the verb has no object, since the house is its object.
  const isRelative = /^ \w+(?: \w+)?,(?! (?:[a-z]+ing|and|but|then)\b)/.test(after) || /\bthat $/.test(head);
  return RELATIVE.test(head) && isRelative ? "warning" : verdict;
}

function roleOf(before: string, after: string): Ruling {
  if (/^['’]/.test(after))
    return VOICE.test(after) && (INVERTED.test(before) || (WITNESSED.test(before) && /❞/.test(before + after)))
      ? "blocker"
      : asSubject(before, after);
  if ([INVERTED, DELAYED, ENCOUNTERED, SINGLED_OUT].some((pattern) => pattern.test(before))) return "blocker";
  if (/\b(?:had|never|last)\b[\w ]{0,16} $/.test(before) && SEEN.test(before)) return null;
  if (SEEN.test(before) && SEEN_DOING.test(after)) return "blocker";
  if (WITNESSED.test(before) && BARE_VERB.test(after)) return "blocker";
  if (ADDRESSED.before.test(before) && ADDRESSED.after.test(after)) return "blocker";
  if (/(?:^|[:—]|\b(?:was|is)) ?$/.test(before) && after.startsWith(",") && SEEN_DOING.test(after))
    return /^,[^,]*,/.test(after) && PREDICATE.test(after) ? predicateOf(after) : "blocker";
  if (MESSAGE.before.test(before) && MESSAGE.after.test(after)) return "blocker";
  if (CLEFT.test(before) && after.startsWith(" who "))
    return predicateOf(after.slice(" who".length)) && (OF_THE_MOMENT.test(before + after) ? "blocker" : "warning");
  // "She turned to Ivo, who shrugged."
  const isAside = PREDICATE.test(after) && !/ (?:to|at|for|with) $/.test(before);
  if (after.startsWith(", who ") && !isAside) return predicateOf(after.slice(", who".length));
  return asSubject(before, after);
}

/** Whether the person named between `before` and `after` acts in the story's present. */
export function actsEn({ before, after, lead }: Setting): Ruling {
  const verdict = roleOf(before.replace(EPITHET, ""), after);
  if (!verdict) return null;
  const [clause = ""] = after.split(/[;❞]/, 1);
  const frame = before.replace(OWN_PARTICIPLE, "");
  if (FRAMES.test(frame) || SUPPOSES.test(frame.replace(/^.*[,;] /, "")) || before.startsWith("Once, ")) return null;
  if (ELSEWHEN.test(before) || ELSEWHEN.test(clause) || /^ (?:once|always|never|often)\b/.test(after)) return null;
  const previous =
    lead
      .trimEnd()
      .split(/[.!?] /)
      .at(-1) ?? "";
  return DEATH.test(before) || DIES.test(clause) || REVERIE.test(previous) ? "warning" : verdict;
}
