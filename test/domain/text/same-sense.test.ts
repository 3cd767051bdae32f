import { expect, test } from "vitest";
import { hasSameSense } from "../../../domain/text/same-sense.js";

const both = (a, b) => [hasSameSense(a, b, ["老王"]), hasSameSense(b, a, ["老王"])];

test.each([
  ["a full stop at the end", "Ivo rows", "Ivo rows."],
  ["a missing full stop", "Ivo rows She waits.", "Ivo rows. She waits."],
  ["a sentence cut in two", "Ivo rows, she waits.", "Ivo rows. She waits."],
  ["a comma", "At dawn he rowed.", "At dawn, he rowed."],
  ["dashes", "He rowed -- slowly - home.", "He rowed—slowly—home!"],
  ["spaces and indents", "他走了。\n\n她没动。", "　　他走了。\r\n　　她没动。\n"],
  ["a new paragraph in narration", "He left. She stayed.", "He left.\n\nShe stayed."],
  ["italics", "It was the *Heron*.", "It was **the** Heron."],
  ["the shape of quotation marks", `"It's late," he said.`, "“It’s late”, he said."],
  ["corner brackets", "他说：“走吧。”", "他说，「走吧」。"],
  ["the width of signs", "你是谁?他问,3号柜", "你是谁？！他问，３号柜"],
  ["a Chinese comma", "天亮时他走了", "天亮时，他走了。"],
  ["the sign for a scene break", "A.\n\n* * *\n\nB.", "A.\n\n◇◇◇\n\nB."],
  ["a stop after a number", "It cost 35", "It cost 35."],
])("no fact changes with %s", (_name, a, b) => expect(both(a, b)).toEqual([true, true]));

test.each([
  ["a word", "Ivo rows.", "Ivo dies."],
  ["a letter", "他走了。", "她走了。"],
  ["a question mark", "Ivo is dead.", "Ivo is dead?"],
  ["a moved quotation mark", "“他死了。”她说谎。", "“他死了。她说谎。”"],
  ["speech made narration", '"Ivo is dead."', "Ivo is dead."],
  ["a speech given to whoever acts next", "“Yes.”\n\nIvo left.", "“Yes.” Ivo left."],
  ["an apostrophe", "the boy's boat", "the boys' boat"],
  ["a decimal point", "3.5 miles", "35 miles"],
  ["a time", "at 3:15", "at 3.15"],
  ["a leading point", "a .45 slug", "a 45 slug"],
  ["a minus", "It was -5.", "It was 5."],
  ["a power", "10² men", "102 men"],
  ["a unit", "5% of them", "5 of them"],
  ["Chinese numerals run together", "数到十，一个人来了", "数到十一个人来了"],
  ["a pause after a denial", "不，是他杀的。", "不是他杀的。"],
  ["the same in English", "No, one came.", "No one came."],
  ["a comma before a name", "I killed Ivo.", "I killed, Ivo."],
  ["the same in Chinese", "我杀了老王。", "我杀了，老王。"],
  ["a space within a word", "the therapist", "the the rapist"],
  ["a hyphen", "She will re-sign.", "She will resign."],
  ["a capital that makes a name", "He lost his will.", "He lost his Will."],
  ["a scene break", "A.\n\nB.", "A.\n\n* * *\n\nB."],
  ["the marks of a title", "他烧了《家》。", "他烧了家。"],
])("a fact may change with %s", (_name, a, b) => expect(both(a, b)).toEqual([false, false]));
