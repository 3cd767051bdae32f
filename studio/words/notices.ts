import type { FileWarningCode, Notices } from "../../domain/causes.js";
import { moment } from "./format.js";
import { agents } from "./terms.js";
import { type Label, wording } from "./wording.js";
import { nameIn } from "./words.js";

const at = (chapter: number | null, label: Label, colon: string): string => (chapter ? label(chapter) + colon : "");

export const wordNotice = wording<Notices>({
  rehearsal: [
    "This is a rehearsal. The text is filler, and nothing is spent.",
    "这是排练：正文是占位文字，不产生费用。",
  ],
  "was-real": [
    "This book was real before. Rewind it to its last real chapter to take all filler out.",
    "这本书原先是正式写作。回退到最后一个正式章节，即可清除全部占位内容。",
  ],
  "provider-wait": ["The provider is not answering, and is tried again.", "模型服务暂时没有响应，会自动重试。"],
  "context-cut": [
    "The model could not hold a whole prompt, so it was told less of the story. A larger context would help.",
    "模型装不下完整的提示词，所以少读了一部分前情。换用更大的上下文会好些。",
  ],
  "bad-settings": ["Longhand's settings have a mistake.", "Longhand 的配置有误。"],
  "search-failed": [
    "The search for sources failed, so research goes on without it.",
    "资料搜索失败，考据不靠它继续进行。",
  ],
  "webhook-failed": ["Your webhook never took a notice.", "有一条通知始终没能送到你的 webhook。"],
  stalled: [
    ({ since }) => `Nothing has moved since ${moment(since)}. Nothing is lost. It may be queued behind other novels.`,
    ({ since }) => `从 ${moment(since)} 起一直没有进展。内容都还在，可能正排在别的小说后面。`,
  ],
  "rests-until": [
    ({ perDay, until }) => `It writes ${perDay} a day, and goes on at ${moment(until)}.`,
    ({ perDay, until }) => `每天写 ${perDay} 章，${moment(until)} 继续。`,
  ],
  "author-has-next": ["You are writing the next chapter, so the agents do not.", "下一章由你在写，智能体不会动笔。"],
  "buffer-full": [
    ({ buffer }) => `Its reserve of ${buffer} is full. It goes on when you release a chapter.`,
    ({ buffer }) => `存稿已满 ${buffer} 章，你发布一章后就会继续。`,
  ],
  "series-unread": [
    ({ unread }) =>
      `Chapters of the earlier books that were unread when this one began: ${unread}. Their text is recalled, but their people and threads are not in this bible.`,
    ({ unread }) =>
      `这一部开写时，前作还有 ${unread} 章没有通读。那些正文可以检索到，但其中的人物和伏笔不在这本设定集里。`,
  ],
  settling: [
    ({ chapter, until }, label) =>
      `${label(chapter)} is being edited. The agents wait, and read it at ${moment(until)}.`,
    ({ chapter, until }, label) => `${label(chapter)}正在修改。智能体先等着，${moment(until)} 再读。`,
  ],
  "call-failed": [
    ({ model }) => `A call to ${model} failed, and is tried again.`,
    ({ model }) => `调用 ${model} 失败了一次，正在重试。`,
  ],
  "no-embeddings": [
    ({ chapter }, label) =>
      `${at(chapter, label, ": ")}Search by meaning failed, so earlier passages are found by their words.`,
    ({ chapter }, label) => `${at(chapter, label, "：")}语义检索失败，只按字词查找前文。`,
  ],
  "agent-skipped": [
    ({ chapter, agent }, label) =>
      `${at(chapter, label, ": ")}${nameIn(agents, agent)} gave no answer, and was passed over.`,
    ({ chapter, agent }, label) => `${at(chapter, label, "：")}${nameIn(agents, agent)} 没有回应，已跳过。`,
  ],
  "context-over-budget": [
    ({ chapter }, label) =>
      `${label(chapter)}: what the writer must be told is longer than usual. Withdraw directions, or settle overdue threads.`,
    ({ chapter }, label) =>
      `${label(chapter)}：必须告诉执笔的内容超出了常规长度。可以撤回一些指示，或者收掉逾期的伏笔。`,
  ],
  "cards-full": [
    ({ most }) => `The novel has ${most} fact cards, so reading stopped. Withdraw some, and read the source again.`,
    ({ most }) => `资料卡已满 ${most} 张，所以没有读完。请撤下一些，再重读这份资料。`,
  ],
  "outline-kept": [
    ({ chapter, summary }, label) =>
      `Your outline of ${label(chapter)} stays, though a direction outranks it. One that follows the direction: ${summary}`,
    ({ chapter, summary }, label) =>
      `你写的${label(chapter)}大纲没有动，但有一条指示与它相悖，且以指示为准。照指示可以这样写：${summary}`,
  ],
  "override-unread": [
    ({ text }) => `The direction “${text}” holds as you sent it, but no outline was changed to follow it.`,
    ({ text }) => `指示“${text}”照原话生效，但大纲没有随之调整。`,
  ],
});

export const wordFileWarning = wording<
  Record<FileWarningCode, { quote?: string; chapter?: number }> & { "more-warnings": { more: number } }
>({
  advertisement: [
    ({ quote }) => `“${quote}” looks like an advertisement. It was kept: edit it out after importing.`,
    ({ quote }) => `“${quote}”像是广告。暂且保留，导入后可以删掉。`,
  ],
  "bytes-undecodable": [
    ({ quote }) => `Some characters cannot be read, first in “${quote}”. Name the encoding, or mend the text there.`,
    ({ quote }) => `有些字符读不出来，第一处在“${quote}”。请指定编码，或者修正那里的文字。`,
  ],
  "chapter-empty": [
    ({ quote }) => `“${quote}” has no text under it, so it is no chapter. Its heading is kept aside.`,
    ({ quote }) => `“${quote}”下面没有正文，不算一章，标题已另存。`,
  ],
  "chapter-huge": [
    ({ chapter = 1 }, label) =>
      `${label(chapter)} is very long, and may be several chapters. If so, set the heading pattern.`,
    ({ chapter = 1 }, label) => `${label(chapter)}特别长，可能是好几章。如果是，请设置章节标题的正则。`,
  ],
  "chapter-unlabelled": [
    ({ quote }) =>
      `“${quote}” has no number, and was made a chapter. If it is no part of the story, take it out of the file.`,
    ({ quote }) => `“${quote}”没有章号，也算作了一章。如果它不属于正文，请从文件里删掉再导入。`,
  ],
  "comes-back-paused": [
    "The novel was under way when it was archived. It comes back paused.",
    "存档时这部小说还在写，导入后是暂停状态。",
  ],
  "encoding-uncertain": [
    "The file's encoding was guessed on little evidence. If the text looks garbled, name the encoding.",
    "文件的编码是猜出来的，把握不大。如果看到乱码，请指定编码。",
  ],
  "file-skipped": [
    ({ quote }) => `${quote} cannot be read, and was left out.`,
    ({ quote }) => `${quote} 读不了，已略过。`,
  ],
  "front-long": [
    "A long text before the first heading was kept aside. If it is part of the story, give it a heading.",
    "第一个标题之前有很长一段文字，已另存。如果它属于正文，请给它加上标题。",
  ],
  "front-narrative": [
    ({ quote }) =>
      `The lines from “${quote}” stand before the first heading, and were kept aside. If they are story, give them a heading.`,
    ({ quote }) => `从“${quote}”起的几行在第一个标题之前，已另存。如果属于正文，请给它加上标题。`,
  ],
  "heading-passed-over": [
    ({ quote }) =>
      `“${quote}” reads as a heading but does not fit the others, so it stays text. If it is one, set the heading pattern.`,
    ({ quote }) => `“${quote}”像标题，但和其他标题对不上，按正文保留。如果确是标题，请设置章节标题的正则。`,
  ],
  "no-headings": [
    "No chapter headings were found. If the file has some, set the heading pattern.",
    "没有找到章节标题。如果文件里有，请设置章节标题的正则。",
  ],
  "notes-aside": [
    ({ quote }) =>
      `“${quote}” looks like notes, so it was kept aside, in private. If it is story, give it a chapter's number.`,
    ({ quote }) => `“${quote}”像是笔记，已另存，只有你能看到。如果属于正文，请给它加上章号。`,
  ],
  "more-warnings": [
    ({ more }) => `${more} more of one kind are not listed.`,
    ({ more }) => `另有 ${more} 条同类提醒没有列出。`,
  ],
  "numbering-gap": [
    ({ chapter = 1, quote }, label) =>
      `${label(chapter)} follows ${quote}. A chapter may be missing, or its heading may have another form.`,
    ({ chapter = 1, quote }, label) => `${quote}之后就是${label(chapter)}。可能缺了一章，也可能它的标题写法不同。`,
  ],
  "numbering-repeat": [
    ({ chapter = 1, quote }, label) =>
      `${label(chapter)} follows ${quote}. A chapter may be repeated, misnumbered or out of order.`,
    ({ chapter = 1, quote }, label) => `${quote}之后是${label(chapter)}。可能有章节重复、章号写错或顺序颠倒。`,
  ],
  "paragraphs-uncertain": [
    "The file does not mark where paragraphs end, so some may have been joined. Check them after importing.",
    "文件没有标出段落的起止，有些段落可能被连在了一起，导入后请检查。",
  ],
  "rows-untitled": [
    ({ quote }) => `${quote}: rows with no title are left out.`,
    ({ quote }) => `${quote}：没有书名的行已略过。`,
  ],
  "stays-rehearsal": [
    "The file says that it is a rehearsal, so the novel will be one. If its text is real, delete that note from it.",
    "文件里注明这是排练，导入后也会是排练。如果正文是真的，请删掉那条说明。",
  ],
  "titles-scrambled": [
    ({ quote }) => `${quote}: the site scrambles its titles with a font of its own. Type them into a CSV.`,
    ({ quote }) => `${quote}：网站用自己的字体打乱了书名，请手动录入 CSV。`,
  ],
  "tracked-changes": [
    "The document has tracked changes, which were read as accepted.",
    "文档里有修订记录，已按全部接受来读取。",
  ],
});
