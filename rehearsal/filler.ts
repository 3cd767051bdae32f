import { createHash } from "node:crypto";
import type { Language } from "../domain/text/language.js";
import { countWords } from "../domain/text/lengths.js";
import { type Phrases, PHRASES } from "./phrases.js";

/** Makes meaningless text of a story's shape. The same seed gives the same text. */
export class Filler {
  readonly phrases: Phrases;
  private state: number;

  constructor(
    seed: string,
    readonly language: Language,
    /** The people to write about. */
    public cast: string[],
  ) {
    this.phrases = PHRASES[language];
    this.state = createHash("sha256").update(seed).digest().readUInt32BE();
    if (cast.length === 0) this.cast = this.some(this.phrases.people, 5);
  }

  /** A whole number from `min` to `max`. */
  between(min: number, max: number): number {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return min + Math.floor((this.state / 2 ** 32) * (max - min + 1));
  }

  pick(items: string[]): string {
    return items[this.between(0, items.length - 1)] ?? "";
  }

  some(items: string[], count: number): string[] {
    const left = [...items];
    return Array.from({ length: Math.min(count, items.length) }, () =>
      left.splice(this.between(0, left.length - 1), 1),
    ).flat();
  }

  title(): string {
    return this.phrases.title(this.pick(this.phrases.qualities), this.pick(this.phrases.things));
  }

  stranger(): string {
    return this.phrases.fullName(this.pick(this.phrases.surnames), this.pick(this.phrases.givenNames));
  }

  sentence(frames = this.phrases.narration, people = this.cast): string {
    const { places, things, times, acts } = this.phrases;
    const stock: Record<string, string[]> = { N: people, P: places, T: things, W: times, V: acts };
    return this.pick(frames).replace(/[NPTWV](?![a-z])/g, (slot) => this.pick(stock[slot] ?? []));
  }

  /** About this many characters, and at least one sentence. */
  text(characters: number): string {
    let text = this.sentence();
    while (text.length < characters * 0.85) text += this.phrases.space + this.sentence();
    return text;
  }

  /** About this many words, in paragraphs of narration and speech. A stranger passes through. */
  prose(words: number): string {
    const paragraphs: string[] = [];
    let written = 0;
    while (written < words * 0.97) {
      const isSpeech = this.between(0, 2) === 0;
      const sentences = isSpeech
        ? [this.sentence(this.phrases.speech)]
        : Array.from({ length: this.between(2, 4) }, () => this.sentence());
      if (paragraphs.length === 2) sentences.push(this.sentence(this.phrases.narration.slice(0, 2), [this.stranger()]));
      const paragraph = sentences.join(this.phrases.space);
      paragraphs.push(paragraph);
      written += countWords(paragraph, this.language);
    }
    return paragraphs.join("\n\n");
  }
}
