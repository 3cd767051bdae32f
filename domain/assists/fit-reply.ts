import { sentencesOf } from "../text/paragraphs.js";
import type { Selection } from "./selection.js";

// A reply goes into the text letter for letter, so what a model puts around its words must come off first.
// Each step leaves alone what the author's own text shows to be meant.

const VERSION_LABEL =
  /^[#*_ ]*[【[]?(?:(?:option|version|alternative|variant) (?:\d|[a-c])\b|(?:版本|方案|选项) ?[一二三\da-c]|第[一二三][版稿])(?: ?[(（][^)）\n]{1,40}[)）])?[】\]]?[*_]*(?:[:：.][*_]*|$)\s*/gim;
const NUMBER_LABEL = /^\d[.)、．] ?(?!\d)/gm;

function firstVersion(reply: string, { text, start, end }: Selection): string {
  for (const label of start < end ? [VERSION_LABEL, NUMBER_LABEL] : [VERSION_LABEL]) {
    const [lead = "", first, second] = reply.split(label);
    if (second && first?.trim() && /^$|[:：]$/.test(lead.trim()) && text.slice(start, end).search(label) < 0)
      return first.trim().replace(/\n+(?:-{3,}|\* \* \*)$/, "");
  }
  return reply;
}

const QUOTATION_MARKS = /["“”「」『』‘]/;
const QUOTED = /^(?:"([^"]+)"|“([^“”]+)”|‘([^‘]+)’|「([^「」]+)」)$/;
const MARKED = /^(?:⟦([^⟦⟧]+)⟧|\*\*([^*]+)\*\*|> ?([^\n]+))$/;
const ASKS_FOR_SPEECH = /\b(?:dialog|speech|speak|spoken|aloud|sa(?:y|id)|quot)|对话|对白|台词|引号|说/i;

function unwrapped(reply: string, { text, start, end }: Selection, instruction: string): string {
  const passage = text.slice(start, end);
  const inside = (pattern: RegExp, some: string): string => pattern.exec(some)?.slice(1).join("") ?? some;
  const plain =
    start < end && !/[⟦>]|\*\*/.test(passage) && !/bold|粗/i.test(instruction) ? inside(MARKED, reply) : reply;
  // The prompt shows the place with such a mark.
  const bare = text.includes("⟦") ? plain : plain.replace(/⟦[^⟦⟧\n]{0,16}⟧/g, "").trim();
  const isInSpeech = /[“「][^”」\n]*$/.test(text.slice(0, start));
  // Speech that runs over several paragraphs opens each of them with a mark of its own.
  const isWrapped =
    start < end
      ? !QUOTATION_MARKS.test(passage) && (isInSpeech || !ASKS_FOR_SPEECH.test(instruction))
      : bare.includes("\n");
  return isWrapped ? inside(QUOTED, bare) : bare;
}

/** How far from the selection a repeat of the text is looked for, in characters. */
const REACH = 2000;

/** A model that is asked for a word gives the sentence, and one that must lead into the next words goes on through them. */
function withoutNeighbours(reply: string, { text, start, end }: Selection): string {
  const passage = text.slice(start, end);
  const before = start < end ? sentencesOf(text.slice(Math.max(0, start - REACH), start)) : [];
  const after = sentencesOf(text.slice(end, end + REACH));
  const hasWords = (some: string): boolean => /[\p{L}\p{N}]/u.test(some);
  const heads = before.map((_, at) => before.slice(at).join("").trimStart());
  const head = heads.find((one) => hasWords(one) && reply.startsWith(one) && !passage.startsWith(one)) ?? "";
  const rest = reply.slice(head.length);
  const tails = after.map((_, at) => after.slice(0, after.length - at).join("")).map((one) => one.trim());
  const dividesWord = (tail: string): boolean =>
    /^\s/.test(text.slice(end)) && /^\p{sc=Latin}{2}/u.test(rest.slice(-tail.length - 1));
  const tail =
    tails.find((one) => hasWords(one) && rest.endsWith(one) && !passage.endsWith(one) && !dividesWord(one)) ?? "";
  return rest.slice(0, rest.length - tail.length).trimEnd();
}

/** Where the author's sentence goes on, or has its own stop, the reply brings none. */
function withoutAddedStop(reply: string, { text, start, end }: Selection): string {
  const isWithin = /[\p{L}\p{N}]$/u.test(text.slice(start, end)) && /^[^\r\n]*\S/.test(text.slice(end));
  if (!isWithin) return reply;
  if (/^[,!?，！？]/.test(text.slice(end)) && reply.endsWith(text.charAt(end))) return reply.slice(0, -1);
  return reply.replace(/(?<!\.|\b(?:Mrs?|Ms|Dr|St))[.。]$/, "");
}

/** A cleaned reply, as the one version that fits between the words on both sides. Blank if it has nothing of its own. */
export function fitReply(reply: string, selection: Selection, instruction = ""): string {
  const one = unwrapped(firstVersion(reply, selection), selection, instruction);
  return withoutAddedStop(withoutNeighbours(one, selection), selection);
}
