import type { ColumnType, Generated } from "kysely";
import type { Card, EntityKind, Source, ThreadStatus } from "../domain/bible/bible.js";
import type { Change, ProposalReason, ProposalStatus, Reading } from "../domain/bible/changes.js";
import type { Maker } from "../domain/calls/agents.js";
import type { Check, WorkNote } from "../domain/calls/handoff.js";
import type { Adjustments, Outcome, ProviderWait, Quirks } from "../domain/calls/journal.js";
import type { Price } from "../domain/calls/usage.js";
import type { Cause } from "../domain/causes.js";
import type { Offer, Via } from "../domain/chapters/authorship.js";
import type { SetAside } from "../domain/chapters/drafts.js";
import type { DeletionRecord } from "../domain/chapters/move.js";
import type { Craft } from "../domain/checks/craft.js";
import type { Answer, InquiryStep, Tool, Trigger } from "../domain/checks/inquiry.js";
import type { Approach } from "../domain/checks/judgement.js";
import type { Finding, FindingStatus } from "../domain/checks/review.js";
import type { ContextReport } from "../domain/context/packing.js";
import type { ChangedEntry, Reliance } from "../domain/impacts/impact.js";
import type { JobKind, JobState } from "../domain/jobs/jobs.js";
import type {
  Brief,
  Budget,
  ContextSetting,
  OnBlocked,
  OutsideAgents,
  Pace,
  ProposalMode,
  Reviews,
} from "../domain/novels/brief.js";
import type { CoverBrief } from "../domain/novels/cover.js";
import type { Checkpoint, CheckpointKind, Phase, Place, RedoCause, ReviewKind, State } from "../domain/novels/novel.js";
import type { Series } from "../domain/novels/series.js";
import type { AgentProposal } from "../domain/proposals/agent-proposals.js";
import type { FactCard } from "../domain/research/research.js";
import type { CommandName } from "../domain/runs/commands.js";
import type { Documents, Work } from "../domain/runs/documents.js";
import type { Notice, NovelEvent } from "../domain/runs/events.js";
import type { Override, OverridePart, ScopedBy } from "../domain/runs/overrides.js";
import type { TakeKind } from "../domain/runs/steps.js";

/** Read as a value, written as JSON text. */
type Json<Value> = ColumnType<Value, string, string>;
type NullableJson<Value> = ColumnType<Value | null, string | null | undefined, string | null>;

interface Revised {
  novelId: string;
  added: number;
  retracted: number | null;
}

interface BibleRow extends Revised {
  seq: Generated<number>;
  id: string;
  since: number;
  position: number;
  source: Source;
  chapterVersionId: string | null;
  quote: string | null;
  gist: string;
}

export interface Tables {
  novels: {
    id: Generated<string>;
    seq: Generated<number>;
    brief: Json<Brief>;
    title: string;
    author: string | null;
    blurb: string | null;
    /** The author wrote it, so no agent replaces it. */
    hasOwnBlurb: Generated<boolean>;
    place: Generated<Place>;
    copyOf: string | null;
    series: NullableJson<Series>;
    released: Generated<number>;
    unlocked: Generated<number[]>;
    pace: ColumnType<Pace, string | undefined, string>;
    restsUntil: Date | null;
    isReading: Generated<boolean>;
    imported: Generated<number>;
    isIndexing: Generated<boolean>;
    state: State;
    phase: Generated<Phase>;
    rehearsal: boolean;
    /** The revision until which a rehearsal was a real book: 0 if it never was, and null if that is not recorded. */
    rehearsedFrom: number | null;
    chaptersDone: Generated<number>;
    chaptersPlanned: number;
    reviews: Json<Reviews>;
    onBlocked: OnBlocked;
    budget: Json<Budget>;
    craft: Json<Craft>;
    openEnded: boolean;
    proposals: ProposalMode;
    outsideAgents: OutsideAgents;
    context: Json<ContextSetting>;
    revision: Generated<number>;
    storyRevision: Generated<number>;
    /** The last revision that changed the order of the chapters. */
    orderRevision: Generated<number>;
    lastEvent: Generated<number>;
    warning: string | null;
    calls: Generated<number>;
    estimatedCalls: Generated<number>;
    pricedCalls: Generated<number>;
    unpricedCalls: Generated<number>;
    inputTokens: Generated<number>;
    cachedTokens: Generated<number>;
    cacheWriteTokens: Generated<number>;
    outputTokens: Generated<number>;
    cost: Generated<number>;
    currency: string;
    largestCall: Generated<number>;
    createdAt: Generated<Date>;
  };
  takes: {
    id: Generated<string>;
    seq: Generated<number>;
    novelId: string;
    /** `upkeep` is no work: it only carries the checkpoint of a fault between two takes. */
    kind: TakeKind | "job" | "upkeep";
    chapter: number;
    through: number;
    /** The book's length when the take opened. */
    total: number;
    revision: number;
    storyRevision: number;
    status: Generated<"open" | "committed" | "discarded">;
    round: Generated<number>;
    approach: Generated<Approach>;
    /** The review that must be passed before the novel moves on. */
    awaiting: ReviewKind | null;
    approved: Generated<ReviewKind[]>;
    redoOf: string | null;
    redoAt: RedoCause | null;
    /** The draft as the event stream has shown it. */
    streamed: Generated<string>;
    providerWait: NullableJson<ProviderWait>;
  };
  work: {
    takeId: string;
    kind: keyof Work | "part";
    round: number;
    revision: number;
    body: Json<unknown>;
    callId: string | null;
  };
  checkpoints: {
    id: Generated<string>;
    novelId: string;
    takeId: string;
    kind: CheckpointKind;
    chapter: number | null;
    reason: string;
    cause: ColumnType<Cause | null, string | undefined, never>;
    outcome: "approved" | "redone" | "voided" | null;
    openedAt: Generated<Date>;
    closedAt: Date | null;
  };
  commands: {
    novelId: string;
    id: string;
    seq: number;
    name: CommandName | "edit";
    body: NullableJson<unknown>;
    dropped: string | null;
    signalled: boolean;
    receivedAt: Generated<Date>;
  };
  overrides: {
    id: Generated<string>;
    seq: Generated<number>;
    novelId: string;
    text: string;
    fromChapter: number;
    toChapter: number | null;
    character: string | null;
    agent: string | null;
    forbid: string[];
    require: string[];
    findingId: string | null;
    earlier: ColumnType<Omit<Override, "id">[], undefined, string>;
    withdrawnAt: Date | null;
    scopedBy: Generated<ScopedBy | null>;
    isUnread: Generated<boolean>;
    /** The take in which the coordinator reads it, or last did. */
    takeId: string | null;
    sentBackVersion: number | null;
  };
  overrideParts: OverridePart & { id: Generated<string>; seq: Generated<number>; novelId: string; overrideId: string };
  events: { novelId: string; id: number; body: Json<NovelEvent>; at: Generated<Date> };
  idempotencyKeys: { key: string; route: string; fingerprint: string; result: NullableJson<unknown> };
  workers: { id: string; seenAt: Date };
  chapterVersions: Revised & {
    id: Generated<string>;
    /** Its identity within the novel, which no move changes. */
    serial: number;
    number: number;
    version: number;
    label: string;
    volume: string | null;
    title: string;
    text: string;
    words: number;
    author: "model" | "author";
    via: Via;
    lastReadId: string | null;
    wordsFromId: string | null;
    offers: NullableJson<Offer[]>;
    takeId: string | null;
    findings: Json<Finding[]>;
    extraction: NullableJson<Reading>;
    isFiller: Generated<boolean>;
    /** How long after `createdAt` it is left unread, in case another save follows. */
    settleMs: Generated<number>;
    createdAt: Generated<Date>;
  };
  earlierChapters: { novelId: string; place: number; book: string; label: string; title: string; text: string };
  deletedChapters: {
    novelId: string;
    serial: number;
    afterSerial: number | null;
    revision: number;
    isJoined: boolean;
    record: Json<DeletionRecord>;
    deletedAt: Generated<Date>;
  };
  documents: Revised & {
    isOutdated: Generated<boolean>;
    kind: keyof Documents;
    chapter: number;
    version: number;
    body: Json<unknown>;
    maker: Maker;
    createdAt: Generated<Date>;
  };
  entities: BibleRow & {
    kind: EntityKind | "secret";
    name: string;
    description: string | null;
    steps: string[] | null;
    card: Card | null;
  };
  names: BibleRow & { entityId: string; name: string; key: string; lead: string };
  merges: BibleRow & { entityId: string; objectId: string };
  facts: BibleRow & {
    entityId: string;
    attribute: string;
    objectId: string | null;
    value: string;
    days: number | null;
    until: Generated<number>;
  };
  storyEvents: BibleRow & { key: string; summary: string; time: string; entityIds: string[]; causeIds: string[] };
  threads: BibleRow & {
    name: string;
    setup: string;
    payoff: string | null;
    plantIn: number | null;
    dueFrom: number | null;
    dueBy: number | null;
  };
  threadChanges: BibleRow & { threadId: string; status: ThreadStatus; note: string; eventId: string | null };
  strikes: { novelId: string; id: string; through: number };
  proposals: {
    seq: Generated<number>;
    novelId: string;
    id: string;
    chapter: number;
    change: Json<Change | AgentProposal>;
    reason: ProposalReason;
    status: ProposalStatus;
  };
  changeLog: {
    seq: Generated<number>;
    novelId: string;
    revision: number;
    maker: Maker;
    callId: string | null;
    action: "added" | "retracted" | "accepted" | "rejected";
    kind: string;
    entryId: string | null;
    chapter: number;
    gist: string;
    at: Generated<Date>;
  };
  memories: {
    id: Generated<number>;
    novelId: string;
    kind: "passage" | "fact" | "event";
    chapter: number;
    entryId: string | null;
    text: string;
    isIndexed: Generated<boolean>;
  };
  memoryTerms: { memoryId: number; novelSeq: number; terms: string };
  handoffs: {
    seq: Generated<number>;
    novelId: string;
    takeId: string;
    step: string;
    agent: string;
    round: number;
    chapter: number | null;
    callId: string | null;
    checks: Json<Check[]>;
    note: NullableJson<WorkNote>;
    at: Generated<Date>;
  };
  sources: {
    id: Generated<string>;
    seq: Generated<number>;
    novelId: string;
    origin: "author" | "search";
    title: string;
    url: string | null;
    text: string;
    read: Generated<boolean>;
    withdrawnAt: Date | null;
  };
  cards: FactCard & { id: Generated<string>; seq: Generated<number>; novelId: string; withdrawnAt: Date | null };
  jobs: {
    id: string;
    seq: Generated<number>;
    novelId: string;
    kind: JobKind;
    input: Json<unknown>;
    state: Generated<JobState>;
    rehearsal: boolean;
    steps: number;
    done: Generated<number>;
    /** Its own stream begins after this event of its novel. */
    afterEvent: number;
    checkpoint: NullableJson<Checkpoint>;
    result: NullableJson<unknown>;
    createdAt: Generated<Date>;
  };
  covers: {
    seq: Generated<number>;
    novelId: string;
    brief: NullableJson<CoverBrief>;
    art: Buffer | null;
  };
  findings: {
    id: Generated<string>;
    seq: Generated<number>;
    novelId: string;
    chapter: number;
    jobId: string | null;
    finding: Json<Finding>;
    status: FindingStatus;
  };
  impacts: {
    id: Generated<string>;
    seq: Generated<number>;
    novelId: string;
    chapter: number;
    version: number | null;
    changes: Json<ChangedEntry[]>;
    chapters: Json<Reliance[]>;
    jobId: string | null;
    createdAt: Generated<Date>;
  };
  investigations: {
    id: Generated<string>;
    seq: Generated<number>;
    novelId: string;
    takeId: string;
    step: string;
    parentId: string | null;
    parent: string;
    chapter: number | null;
    trigger: Trigger;
    question: string;
    tools: Tool[];
    context: Json<{ injected: string[]; trimmed: string[] }>;
    steps: ColumnType<InquiryStep[], undefined, string>;
    result: NullableJson<Answer>;
    spawnedAt: Generated<Date>;
    mergedAt: Date | null;
  };
  notifications: {
    id: Generated<string>;
    novelId: string;
    body: Json<Notice>;
    tries: Generated<number>;
    dueAt: Generated<Date>;
    createdAt: Generated<Date>;
  };
  drafts: {
    id: Generated<string>;
    seq: Generated<number>;
    novelId: string;
    serial: number | null;
    label: string;
    title: string;
    text: string;
    words: number;
    baseVersion: number;
    stamp: string;
    writer: string | null;
    setAside: SetAside | null;
    offers: NullableJson<Offer[]>;
    savedAt: Generated<Date>;
  };
  termCounts: { term: string; count: number };
  embeddings: { memoryId: number; novelId: string; model: string; chapter: number; signs: string; vector: Buffer };
  calls: {
    id: Generated<string>;
    seq: Generated<number>;
    novelId: string;
    takeId: string;
    step: string;
    agent: string;
    round: number;
    ask: number;
    chapter: number | null;
    context: NullableJson<ContextReport>;
    overrideIds: Generated<string[]>;
    problem: string | null;
    excused: Generated<boolean>;
  };
  attempts: {
    callId: string;
    number: number;
    novelId: string;
    endpoint: string;
    model: string;
    request: Json<Record<string, unknown>>;
    packedMessages: Buffer | null;
    price: NullableJson<Price>;
    currency: string;
    promptEstimate: number;
    reservedTokens: number;
    reservedCost: number;
    dryRun: boolean;
    reply: Generated<string>;
    reasoning: Generated<string>;
    finishReason: string | null;
    outcome: Outcome | null;
    error: string | null;
    retryAt: Date | null;
    isOutage: Generated<boolean>;
    guessed: NullableJson<Adjustments>;
    inputTokens: Generated<number>;
    cachedTokens: Generated<number>;
    cacheWriteTokens: Generated<number>;
    outputTokens: Generated<number>;
    estimated: Generated<boolean>;
    cost: number | null;
    startedAt: Generated<Date>;
    renewedAt: Generated<Date>;
    firstTokenMs: number | null;
    endedAt: Date | null;
  };
  promptParts: { novelId: string; digest: string; text: string };
  quirks: { endpoint: string; model: string; learned: Json<Quirks> };
}
