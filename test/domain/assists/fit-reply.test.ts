import { expect, test } from "vitest";
import { fitReply } from "../../../domain/assists/fit-reply.js";
import { readWholeReply } from "../../../domain/checks/replies/read-reply.js";

/** The selection stands in square brackets. */
function fitted(marked, reply, instruction) {
  const [start, end] = [marked.indexOf("["), marked.indexOf("]") - 1];
  const text = marked.replace(/[[\]]/g, "");
  const asked = { titles: [], original: start < end ? text.slice(start, end) : undefined, endsMidSentence: true };
  const { story } = readWholeReply(reply, asked, /\p{sc=Han}/u.test(text) ? "zh" : "en");
  return fitReply(story, { text, start, end }, instruction);
}

const WORD = "Mara [walked] home.";
const SENTENCE = "It rained. [Mara walked home.] Ivo slept.";
const CHINESE = "下雨了。[她走回家。]他睡了。";

test.each([
  [WORD, '"trudged"', "trudged"],
  [WORD, "**trudged**", "trudged"],
  [WORD, "trudged.", "trudged"],
  [WORD, '"Mara trudged home."', "trudged"],
  [WORD, "1. trudged\n2. plodded\n3. went", "trudged"],
  ["Mara walked [home].", "back to the house.", "back to the house"],
  ["“Is she [home]?”", "in?", "in"],
  ["“[I will not go.]” She sat.", "“I am staying.”", "I am staying."],
  [SENTENCE, "Here is a tighter version:\n\n“Mara trudged home.”", "Mara trudged home."],
  [SENTENCE, "It rained. Mara trudged home. Ivo slept.", "Mara trudged home."],
  [SENTENCE, "Option 1: Mara trudged home.\n\nOption 2: Mara went home.", "Mara trudged home."],
  [SENTENCE, "**Version 1**\nMara trudged home.\n\n---\n\n**Version 2**\nMara went home.", "Mara trudged home."],
  [SENTENCE, "⟦Mara trudged home.⟧", "Mara trudged home."],
  [SENTENCE, "> Mara trudged home.", "Mara trudged home."],
  [CHINESE, "改写如下：\n\n「她慢慢走回家。」", "她慢慢走回家。"],
  [CHINESE, "版本一：她慢慢走回家。\n\n版本二：她踱回家去。", "她慢慢走回家。"],
  ["下雨了。她[走]回家。他睡了。", "她踱回家。", "踱"],
  ["It rained.[]", "⟦here⟧Mara went out.", "Mara went out."],
  ["It rained.[]", "Option 1:\n\nMara went out.\n\nOption 2:\n\nMara stayed in.", "Mara went out."],
  ["It rained.[]", '"Mara went out.\n\nShe waited."', "Mara went out.\n\nShe waited."],
  ["It rained.[] Ivo slept on.", "Mara went out. Ivo slept on.", "Mara went out."],
  ["It rained.[]\n\nIvo slept on.", "Mara went out.\n\nIvo slept on.", "Mara went out."],
])("in %j, the reply %j is offered as %j", (marked, reply, expected) => {
  expect(fitted(marked, reply)).toBe(expected);
});

test.each([
  ["It rained.[]", "“Go home.”"],
  ["It rained.[]", "“Go home.”\n\n“No.”"],
  ["It rained.[]", "1. Buy rope.\n2. Find Ivo."],
  ["[Mara said, “Go home.”]", "“Go home.”"],
  [SENTENCE, "“Home,” said Mara. “Now.”"],
  [SENTENCE, "“I am going home.”", "Make it dialogue"],
  [SENTENCE, "*Mara trudged home.*"],
  ["[1. Rope\n2. Ivo]", "1. Buy rope.\n2. Find Ivo."],
  ["No. [No. Never.]", "No. Not ever."],
  ["She [called] out.", "gave a shout"],
  ["Ask [Doctor] Rudd.", "Dr."],
])("in %j, the reply %j is meant as it stands", (marked, reply, instruction) => {
  expect(fitted(marked, reply, instruction)).toBe(reply);
});
