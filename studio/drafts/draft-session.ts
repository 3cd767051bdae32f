import { atChapter } from "../../client/at-chapter.js";
import type { Chapter } from "../../client/views.js";
import type { Typing, WorkingCopy } from "../../domain/chapters/drafts.js";
import { mergeTyping } from "../../domain/chapters/merge-typing.js";
import { withUnixLines } from "../chapters/editor/changes.js";
import { ProseEditor } from "../chapters/editor/prose-editor.js";
import { api } from "../client/http.js";
import { queries, refresh } from "../client/queries.js";
import { remember } from "../client/storage.js";
import { today } from "./today.js";
import { carryUnsent, NEXT, openWriters, unsentKey } from "./unsent.js";

/** While the author types on, their typing is sent this often. */
const SAVES_MS = 800;
const RETRY_MS = 2000;
const REPLY_MS = 15_000;

export interface DraftState {
  title: string;
  hasDraft: boolean;
  /** The server lacks some typing. */
  isUnsent: boolean;
  /** The browser has what the server lacks. */
  isKept: boolean;
  error: Error | null;
  /** A newer version that changed the same words as the draft. */
  clash: { version: number; text: string } | null;
  /** What came from elsewhere, where the author should know of it. */
  news: "kept-both" | "merged" | "taken-away" | null;
}

/** Keeps one editor and its chapter's working copy in step. Its requests go one at a time. */
export class DraftSession {
  readonly editor: ProseEditor;
  readonly #novelId: string;
  readonly #writer = crypto.getRandomValues(new Uint32Array(3)).join("-");
  readonly #listeners = new Set<() => void>();
  /** How often the text gave way to one from elsewhere. What was written before that is no longer this editor's to write over. */
  #turn = 0;
  #chapterId: string;
  /** The server's copy, as this editor last saw it or wrote it. */
  #known: Typing & Pick<WorkingCopy, "stamp" | "isDraft">;
  /** The editor's text, without any composition that is under way. */
  #text: string;
  #baseVersion: number;
  #state: DraftState;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isOverdue = false;

  constructor(novelId: string, chapterId: string, copy: WorkingCopy) {
    this.#novelId = novelId;
    this.#chapterId = chapterId;
    this.editor = new ProseEditor(copy.text);
    this.#text = this.editor.text();
    this.#known = { ...copy, text: this.#text };
    this.#baseVersion = copy.baseVersion;
    this.#state = {
      title: copy.title,
      hasDraft: copy.isDraft,
      isUnsent: false,
      isKept: true,
      error: null,
      clash: null,
      news: null,
    };
    this.#catchUp(copy);
  }

  state = (): DraftState => this.#state;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Returns the way to close it, which hands on whatever is still unsent. */
  open(): () => void {
    const unsubscribe = this.editor.subscribe(() => {
      if (this.editor.isComposing() || (this.#text === this.editor.text() && !this.#isOverdue)) return;
      this.#text = this.editor.text();
      this.#typed();
    });
    const flush = (): void => void (this.#isDirty() && this.sync());
    const warn = (event: Event): void => {
      if (this.#isDirty() && !this.#state.isKept) event.preventDefault();
    };
    document.addEventListener("visibilitychange", flush);
    addEventListener("beforeunload", warn);
    openWriters.add(this.#writer);
    this.#typed();
    return () => {
      unsubscribe();
      document.removeEventListener("visibilitychange", flush);
      removeEventListener("beforeunload", warn);
      clearTimeout(this.#timer);
      this.#timer = undefined;
      const last = this.#isDirty() ? this.sync() : this.#queue;
      openWriters.delete(this.#writer);
      void carryUnsent(this.#novelId, last);
    };
  }

  setTitle(title: string): void {
    this.#set({ title });
    this.#typed();
  }

  dismissNews = (): void => this.#set({ news: null });

  /** Settles a clash in favour of the text as it now stands. */
  keepMine = (): void => {
    this.#baseVersion = this.#state.clash?.version ?? this.#baseVersion;
    this.#set({ clash: null });
    this.#typed();
  };

  /** Sends what was typed, and takes in what came from elsewhere. A failure shows in the state, and is tried again. */
  sync = (): Promise<void> => this.#inTurn(() => this.#exchange()).catch(() => {});

  /** `place` is the chapter, or the number of the one after the last. */
  putInBook(place: Chapter | number): Promise<Chapter> {
    return this.#inTurn(async () => {
      await this.#exchange();
      const id = this.#novelId;
      const target = typeof place === "number" ? { path: { id, n: place } } : atChapter(id, place);
      if (typeof place !== "number" && !this.#state.hasDraft)
        return place.version === this.#baseVersion
          ? place
          : api.get("/novels/{id}/chapters/{n}", { path: target.path });
      const sent = this.#typing();
      const saved = await api.put("/novels/{id}/chapters/{n}", {
        ...target,
        body: { ...sent, title: sent.title.trim() },
      });
      remember(this.#key(), null);
      this.#chapterId = saved.id;
      this.#baseVersion = saved.version;
      this.#known = { ...this.#known, ...sent, baseVersion: saved.version, isDraft: false };
      this.#set({ news: null });
      await this.#exchange().catch(() => {});
      return saved;
    });
  }

  /** The draft is set aside, and can be got back. */
  discard(place: Chapter | number): Promise<void> {
    return this.#inTurn(async () => {
      await this.#exchange();
      const id = this.#novelId;
      await api.delete(
        "/novels/{id}/chapters/{n}/draft",
        typeof place === "number" ? { path: { id, n: place } } : atChapter(id, place),
      );
      await this.#exchange();
      this.#set({ news: null });
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #set(change: Partial<DraftState>): void {
    if (Object.entries(change).every(([key, value]) => this.#state[key as keyof DraftState] === value)) return;
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }

  #key(): string {
    return unsentKey(this.#novelId, this.#chapterId, this.#writer);
  }

  #signature(): string {
    return `${this.#writer}.${this.#turn}`;
  }

  #typing(): Typing {
    return { title: this.#state.title, text: this.#text, baseVersion: this.#baseVersion };
  }

  #isDirty(): boolean {
    const [mine, known] = [this.#typing(), this.#known];
    return mine.text !== known.text || mine.title !== known.title || mine.baseVersion !== known.baseVersion;
  }

  #unsent(): Typing & { stamp: string; writer: string; day: string } {
    return { ...this.#typing(), stamp: this.#known.stamp, writer: this.#signature(), day: today() };
  }

  /** Half-typed pinyin is kept nowhere, so whatever is due waits for the composition's end. */
  #typed(wait = this.#isOverdue ? 0 : SAVES_MS): void {
    if ((this.#isOverdue = this.editor.isComposing())) return;
    const isUnsent = this.#isDirty();
    const isKept = remember(this.#key(), isUnsent ? this.#unsent() : null);
    this.#set({ isUnsent, isKept, hasDraft: isUnsent || this.#known.isDraft });
    if (!isUnsent || !openWriters.has(this.#writer)) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      void this.sync();
    }, wait);
  }

  async #exchange(): Promise<void> {
    const request = (): { path: { id: string; chapterId: string }; signal: AbortSignal } => ({
      path: { id: this.#novelId, chapterId: this.#chapterId },
      signal: AbortSignal.timeout(REPLY_MS),
    });
    try {
      for (let isStale = true; isStale && !this.editor.isComposing();) {
        const [sent, wasDraft] = [this.#unsent(), this.#known.isDraft];
        const { outcome, copy } = this.#isDirty()
          ? await api.put("/novels/{id}/working-copies/{chapterId}", { ...request(), body: sent })
          : { outcome: null, copy: await api.get("/novels/{id}/working-copies/{chapterId}", request()) };
        // A chapter that was released meanwhile keeps the typing aside, and answers with its own text.
        const isShown = withUnixLines(copy.text).trim() === sent.text.trim();
        if (outcome === "saved") this.#known = { ...sent, stamp: isShown ? copy.stamp : "", isDraft: copy.isDraft };
        if (!this.editor.isComposing()) this.#receive(copy, outcome === "saved");
        if (copy.isDraft !== wasDraft) void refresh();
        else if (outcome) void queries.invalidateQueries({ queryKey: ["api", "/novels/{id}/writing-days/{day}"] });
        isStale = outcome === "stale";
      }
      this.#set({ error: null });
      this.#typed();
    } catch (error) {
      this.#set({ error: error as Error });
      this.#typed(RETRY_MS);
      throw error;
    }
  }

  #show({ title, text }: Pick<Typing, "title" | "text">): void {
    this.#set({ title });
    this.editor.receive(text);
    this.#text = this.editor.text();
  }

  #receive(copy: WorkingCopy, isAnswer: boolean): void {
    // The text stays, so that the author can finish their sentence and take it elsewhere.
    if (copy.isGone) return;
    // A released chapter shows its version only once the server holds all the typing.
    if (copy.isLocked && this.#isDirty()) return;
    const theirs = { ...copy, text: withUnixLines(copy.text) };
    const [known, mine, isDirty] = [this.#known, this.#typing(), this.#isDirty()];
    if (copy.stamp !== known.stamp) {
      this.#known = theirs;
      const isTakenAway = this.#chapterId === NEXT && !copy.isDraft && known.isDraft;
      if (copy.writer !== this.#signature() && !(isTakenAway && isDirty)) {
        this.#turn++;
        const merged = isDirty ? mergeTyping(known, mine, theirs) : { ...theirs, keptBoth: false };
        // Against a version, the author chooses. Their typing is saved as it is meanwhile.
        if (!merged.keptBoth || copy.isDraft) {
          this.#baseVersion = copy.baseVersion;
          this.#show(merged);
        }
        if (isTakenAway) this.#set({ news: "taken-away" });
        else if (merged.keptBoth && copy.isDraft) this.#set({ news: "kept-both" });
      }
    } else if (isAnswer && !copy.isDraft && copy.baseVersion !== this.#baseVersion) {
      // The typing came to the same words as a newer version.
      this.#baseVersion = copy.baseVersion;
      this.#known = { ...known, baseVersion: copy.baseVersion };
    }
    this.#catchUp(copy);
  }

  /** Takes a newer version into the draft, if the two changed different words. */
  #catchUp({ newer }: WorkingCopy): void {
    if (!newer || this.#baseVersion >= newer.version) return this.#set({ clash: null });
    if (this.#state.clash?.version === newer.version) return;
    const merged = mergeTyping(newer.base, this.#typing(), newer);
    if (merged.keptBoth) return this.#set({ clash: { version: newer.version, text: withUnixLines(newer.text) } });
    this.#baseVersion = newer.version;
    this.#show(merged);
    this.#set({ clash: null, news: "merged" });
  }
}
