const split = (words) => words.split("|");

// A cue shares with its plant only what a planner would know to name: who, and what about. It never holds the answer.
const WORDS = {
  zh: {
    colours: split("青|黑|白|红|黄|旧|小|铜|铁|木"),
    things: split("酒壶|短刀|手镯|灯笼|腰带|香炉|书箱|马鞍|令牌|扇子"),
    topics: split("左手的伤|家乡|师父|欠的债|最怕的东西|生辰|坐骑|仇人|口音|旧官职|乳名|藏身处"),
    thing: (colour, thing) => colour + thing,
    answer: (number) => `第${number}号`,
    fact: (who, topic, answer) => `说起${who}的${topic}，册子上记在${answer}。`,
    hidden: (who, thing, answer) => `${who}趁人不备，把${thing}塞进了${answer}柜子。`,
    factCue: (who, topic) => `有人当面盘问${who}，追究${topic}。`,
    cue: (who, thing) => `${who}回头去找当年那件${thing}。`,
    bareCue: (thing) => `众人四处打听${thing}的下落。`,
    looseCue: (words) => `又牵出${words.join("、")}那桩旧事。`,
  },
  en: {
    colours: split("green|black|white|red|yellow|old|small|brass|iron|wooden"),
    things: split("flask|knife|bracelet|lantern|belt|candlestick|trunk|saddle|seal|fan"),
    topics: split(
      "scar|birthplace|tutor|debt|worst fear|birthday|horse|enemy|accent|former post|nickname|hiding place",
    ),
    thing: (colour, thing) => `${colour} ${thing}`,
    answer: (number) => `number ${number}`,
    fact: (who, topic, answer) => `As to the ${topic} of ${who}, the register had it under ${answer}. `,
    hidden: (who, thing, answer) => `While nobody was looking, ${who} pushed the ${thing} into locker ${answer}. `,
    factCue: (who, topic) => `Someone confronts ${who} about that ${topic}.`,
    cue: (who, thing) => `${who} goes back in search of the ${thing}.`,
    bareCue: (thing) => `Everyone is asking what became of the ${thing}.`,
    looseCue: (words) => `The old business of ${words.join(", ")} comes up again.`,
  },
};

const PEOPLE = 25;

/**
 * 100 facts, among 200 more about the same people that no plan asks for, and 100 passages that the bible has no record of.
 * Half of the passages are asked for by person and object, each of which other passages share; half by the object alone.
 */
export function makePlants(filler) {
  const words = WORDS[filler.language];
  const people = new Set();
  while (people.size < PEOPLE) people.add(filler.stranger());
  const names = [...people];
  const things = filler.some(
    words.colours.flatMap((colour) => words.things.map((thing) => words.thing(colour, thing))),
    60,
  );
  let serial = 7000;

  const facts = names.flatMap((who) =>
    filler.some(words.topics, 12).map((topic, index) => {
      const answer = words.answer(++serial);
      const cue = index < 4 ? words.factCue(who, topic) : null;
      return { kind: "facts", who, topic, answer, sentence: words.fact(who, topic, answer), cue };
    }),
  );
  const passages = Array.from({ length: 100 }, (_, index) => {
    const who = names[index % PEOPLE];
    const thing = index < 50 ? things[Math.floor(index / 5)] : things[index - 40];
    const answer = words.answer(++serial);
    const cue = index < 50 ? words.cue(who, thing) : words.bareCue(thing);
    return { kind: "passages", answer, sentence: words.hidden(who, thing, answer), cue };
  });
  return { people: names, plants: [...facts, ...passages], looseCue: words.looseCue };
}
