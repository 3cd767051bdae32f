import type { Cause, Refusals } from "../../domain/causes.js";
import { count } from "./format.js";
import { type Label, wording } from "./wording.js";

type Pair = [string, string];

const MISTAKEN: Pair = [
  "The studio sent something that this server does not take. Reload the page, and try again.",
  "服务器不接受这次请求。请刷新页面后再试。",
];
const STALE: Pair = [
  "This was changed elsewhere meanwhile, so nothing was saved. The page now has the change. Look, and try again.",
  "这里刚在别处被改过，所以没有保存。页面已经更新，请看一眼再试。",
];
const MOVED_ON: Pair = [
  "That question has been answered or replaced meanwhile. The page now shows where things stand.",
  "这个问题已经答过，或者已被新的取代。页面显示的是现在的状态。",
];
const NO_CHAPTERS: Pair = ["No chapter is written yet.", "还没有写好的章节。"];
const FILLER: Pair = [
  "That is a rehearsal's filler, which cannot go into a real book.",
  "这是排练留下的占位文字，不能放进正式的书里。",
];

/** With two of the studio's own: for no answer, and for any code that ends in `-not-found`. */
const word = wording<Refusals & { unreachable: null; "not-found": null }>({
  unreachable: [
    "Longhand cannot be reached. Try again once it is back: nothing is done twice.",
    "连不上 Longhand。等它恢复后再试即可，不会重复执行。",
  ],
  "not-found": ["That is no longer there. It may have been removed meanwhile.", "找不到这一项，可能刚被删掉了。"],
  "already-merged": ["These two are one already.", "这两条已经合并过了。"],
  "archive-too-new": [
    "This archive comes from a newer Longhand. Upgrade, and import it again.",
    "这个存档来自更新版本的 Longhand，请升级后再导入。",
  ],
  "art-unreadable": [
    "The cover's picture cannot be drawn. Have another designed, or choose colours.",
    "封面的图片画不出来。请重新设计，或者自选样式。",
  ],
  "bad-request": MISTAKEN,
  "bad-settings": ["Longhand's settings have a mistake. Mend it, and try again.", "Longhand 的配置有误，改正后再试。"],
  "beyond-the-book": [
    "That chapter is past the end of the book. Plan more chapters first.",
    "这一章超出了全书的章数，请先增加计划章数。",
  ],
  "body-too-large": ["That is too much to send at once. Send it in parts.", "内容太多，一次发不完，请分几次。"],
  "book-is-full": ["The book has as many chapters as a book can have.", "这本书的章数已经到上限了。"],
  "cannot-accept": [
    "This proposal does not fit the book as it stands. Reject it, or first add what it names.",
    "这条提议和现在的书对不上。可以拒绝它，或者先补上它提到的条目。",
  ],
  "cannot-forward": [
    "This finding quotes no passage. Give a direction for the next chapter instead.",
    "这条意见没有引用原文。请直接给下一章写一条指示。",
  ],
  "chapter-moved": [
    "The chapters have just changed their order, so nothing was changed. Look again, and try once more.",
    "章节顺序刚刚变了，因此没有做任何改动。请确认后再试一次。",
  ],
  "chapter-released": [
    ({ chapters }, label) =>
      chapters.length === 1
        ? `${label(chapters[0]!)} is released, and so locked.`
        : `${count(chapters.length)} chapters, from ${label(chapters[0]!)} on, are released, and so locked.`,
    ({ chapters }, label) =>
      chapters.length === 1
        ? `${label(chapters[0]!)}已经发布，处于锁定状态。`
        : `从${label(chapters[0]!)}起的 ${count(chapters.length)} 章已经发布，处于锁定状态。`,
  ],
  "chapter-too-long": ["Joined, they would be longer than a chapter may be.", "合并后会超过一章的长度上限。"],
  "chapter-written": [
    "That chapter has been written meanwhile, so it is no place for a card.",
    "那一章已经写好了，卡片不能放在那里。",
  ],
  "check-under-way": [
    "The book is being checked already. Let that end, or stop it.",
    "这本书正在检查中。请等它结束，或者先停止。",
  ],
  "database-unavailable": [
    "Longhand's database is not answering. Try again shortly: nothing is done twice.",
    "Longhand 的数据库没有响应。稍后再试即可，不会重复执行。",
  ],
  "disk-full": ["The disk is full. Free some room, and try again.", "磁盘满了，腾出空间后再试。"],
  "encoding-unknown": [
    "That is no known encoding. Try utf-8, gb18030 or big5.",
    "不认识这种编码，可以试试 utf-8、gb18030 或 big5。",
  ],
  "fewer-than-written": ["More chapters than that are written already.", "已经写好的章节比这个数多。"],
  "file-binary": [
    "This file holds no text. Use TXT, Markdown, EPUB or DOCX.",
    "这个文件不是文本。请用 TXT、Markdown、EPUB 或 DOCX。",
  ],
  "file-corrupt": ["The file is damaged. Download or save it again.", "文件已损坏，请重新下载或另存一份。"],
  "file-empty": ["The file has nothing in it to read.", "文件里没有可读的内容。"],
  "file-image-only": [
    "The file has pictures and no text. Run it through text recognition first.",
    "文件里只有图片没有文字，请先做文字识别。",
  ],
  "file-locked": [
    "The file is locked with a password or copy protection. Save a copy without it.",
    "文件有密码或版权保护，请另存一份不加密的。",
  ],
  "file-missing": ["Choose a file first.", "请先选择文件。"],
  "file-too-large": ["The file is too large. Take it in parts.", "文件太大，请拆开分几次。"],
  "file-undecodable": [
    "The file's encoding cannot be told. Name it, or save the file as UTF-8.",
    "认不出文件的编码。请指定编码，或者另存为 UTF-8。",
  ],
  "file-unsupported": [
    "This kind of file cannot be read here. Save it in another format, such as plain text.",
    "这里读不了这种文件，请另存为纯文本等其他格式。",
  ],
  "font-missing": [
    "The cover cannot be lettered, since no font here has the title's characters.",
    "找不到能写出书名的字体，封面无法生成。",
  ],
  "foreign-host": [
    "Without a token, Longhand answers only under localhost. Set LONGHAND_TOKEN to use this address.",
    "没有设置令牌时，Longhand 只接受 localhost。要用这个地址，请设置 LONGHAND_TOKEN。",
  ],
  "foreign-origin": [
    "This page's address is not the server's own. A proxy must pass the Host header on.",
    "页面地址和服务器的不一致。如果用了反向代理，请转发 Host 请求头。",
  ],
  "heading-invalid": ["That pattern cannot be read.", "这个正则写得不对。"],
  "heading-unmatched": ["That pattern matches no line of the file.", "这个正则没有匹配到文件里的任何一行。"],
  "idempotency-key-reused": MISTAKEN,
  "imported-book": [
    "An imported book has no premise that a chat could be given.",
    "导入的书不是从一个点子写起的，没法和普通对话比较。",
  ],
  "internal-error": [
    "Longhand met a fault of its own. Try again, and report it if it recurs.",
    "Longhand 自己出了错。请重试；如果反复出现，请反馈给我们。",
  ],
  "invalid-range": [
    "Choose chapters that are written, the earlier one first.",
    "请选已经写好的章节，起点不能晚于终点。",
  ],
  "invalid-request": ["This cannot be used as it is written.", "这样填写用不了，请检查一下。"],
  "job-is-over": ["That work has already ended.", "这项工作已经结束了。"],
  "malformed-form": ["The file did not arrive whole. Send it again.", "文件没有传完整，请再传一次。"],
  "malformed-json": MISTAKEN,
  "material-too-long": ["Your notes would be too long. Shorten the text first.", "素材笔记会超出长度上限，请先删减。"],
  "model-has-no-price": [
    "The model has no price set, so a budget in money cannot be kept. Give a budget in tokens instead.",
    "模型没有设价格，没法按费用限额。请改用 token 上限。",
  ],
  "name-in-use": ["The story still uses this name, so it cannot be removed.", "故事里还在用这个名字，所以不能删除。"],
  "name-taken": [
    ({ name, holder }) =>
      `“${name}” ${holder && holder !== name ? `already stands for ${holder}` : "is taken"}. Choose another name, or edit the entry that has it.`,
    ({ name, holder }) =>
      `“${name}”${holder && holder !== name ? `已经是${holder}的名字` : "已经有了"}。请换一个，或者去改原有的那一条。`,
  ],
  "name-too-common": [
    "This name cannot be told from an ordinary word, so its chapters must be edited by hand.",
    "这个名字和普通词语分不开，只能手动修改各章。",
  ],
  "no-conceptions": MOVED_ON,
  "no-open-checkpoint": MOVED_ON,
  "no-openings": MOVED_ON,
  "no-rankings": [
    "No ranking could be read there. A table needs a column called “title”, and a page a list of books.",
    "没有读到榜单。表格里要有“书名”一列，网页里要有书目列表。",
  ],
  "no-such-conception": MOVED_ON,
  "no-such-title": MOVED_ON,
  "not-a-book": ["This only keeps the accounts of a study, and is no book.", "这只是一项研究的记账，不是一本书。"],
  "not-a-serial": [
    "This book is plotted to an ending, so it cannot become an endless serial.",
    "这本书已经按有结局来规划，不能改成无限连载。",
  ],
  "not-by-signal": MISTAKEN,
  "not-in-bin": ["Only a novel in the bin can be deleted for good.", "只有回收站里的小说才能彻底删除。"],
  "not-written": ["That chapter is not written yet.", "那一章还没有写。"],
  "nothing-kept-aside": ["Nothing is kept aside there any more.", "那里已经没有另存的内容了。"],
  "nothing-left-to-write": [
    "All the planned chapters are written. Plan more to go on.",
    "计划的章节都写完了，要继续请增加章数。",
  ],
  "nothing-to-check": ["There is no chapter to check.", "没有需要检查的章节。"],
  "nothing-to-follow": NO_CHAPTERS,
  "nothing-to-join": ["No written chapter follows this one.", "这一章后面没有写好的章节。"],
  "nothing-to-judge": ["Both sides must have written these chapters first.", "两边都写完这些章节之后才能评判。"],
  "nothing-to-merge": ["Those rewrites change nothing.", "这些改写没有任何改动。"],
  "nothing-to-redo": [
    "There is nothing here to redo. Give a direction for what is to come instead.",
    "现在没有可以重写的内容。可以给后面的章节写一条指示。",
  ],
  "nothing-to-revise": [
    "Confirm a finding first, or add a note on a passage.",
    "请先确认一条意见，或者给某段文字加一条批注。",
  ],
  "nothing-to-study": NO_CHAPTERS,
  "novel-in-bin": ["This novel is in the bin, so it cannot be changed.", "这部小说在回收站里，不能改动。"],
  "novel-is-over": ["The novel has stopped already.", "这部小说已经停笔了。"],
  "novel-on-shelf": [
    "This is the copy that a rewind shelved, so it cannot be changed.",
    "这是回退时留存的副本，不能改动。",
  ],
  "override-withdrawn": ["That direction has been withdrawn. Give a new one.", "这条指示已经撤回，请另写一条。"],
  "plot-under-way": ["A new plot is being made. Edit that one when it is done.", "全书走向正在重排，等排好之后再改。"],
  "proposal-decided": ["That proposal has been decided meanwhile.", "这条提议已经处理过了。"],
  "nothing-selected": ["Select some words first.", "请先选中一段文字。"],
  "quote-not-found": ["These words are not in that chapter.", "那一章里没有这段文字。"],
  "red-lines-too-slow": [
    ({ name }) => `Your red line “${name}” takes too long to check. Simplify its pattern.`,
    ({ name }) => `红线“${name}”检查起来太慢，请简化它的正则。`,
  ],
  "rehearsal-for-good": [
    ({ chapter }, label) =>
      chapter
        ? `${label(chapter)} is filler. Rewind to the chapter before it, and the book is real again.`
        : "This novel has been a rehearsal from its start, and stays one. Start a new one to write for real.",
    ({ chapter }, label) =>
      chapter
        ? `${label(chapter)}是占位文字。回退到它的前一章，这本书就恢复为正式写作。`
        : "这部小说从一开始就是排练，不能转正。要正式写，请新开一部。",
  ],
  "rehearsal-text": FILLER,
  "researcher-off": [
    "The researcher is switched off in Longhand's settings, so no source is read.",
    "配置里关掉了考据，所以不会读资料。",
  ],
  "route-not-found": [
    "This server does not offer that. It may need updating.",
    "这台服务器还没有这项功能，可能需要升级。",
  ],
  "schema-too-new": [
    "A newer Longhand has upgraded the database. Upgrade this server too.",
    "数据库已被更新版本的 Longhand 升级，这台服务器也需要升级。",
  ],
  "source-too-long": ["This is too long for one source. Add it in parts.", "一份资料装不下这么多，请拆成几份。"],
  "stale-checkpoint": MOVED_ON,
  "stale-rewrite": [
    "A paragraph has changed since it was rewritten. Leave that rewrite out, or revise again.",
    "有一段在改写之后又被改过。请去掉那条改写，或者重新修订。",
  ],
  "stale-value": STALE,
  "stale-draft": STALE,
  "draft-in-the-way": [
    ({ chapter }, label) =>
      `${label(chapter)} has a draft that would be left behind. Put that in the book first, or discard it.`,
    ({ chapter }, label) => `${label(chapter)}还有草稿没有收入书中。请先把它收入书中，或者放弃。`,
  ],
  "draft-in-use": [
    "That typing is a chapter's draft again, so it was not deleted.",
    "这些文字又成了某一章的草稿，所以没有删除。",
  ],
  "stale-version": STALE,
  "summary-too-long": [
    ({ most }) => `A summary may have ${count(most)} words. Put particulars in the bible instead.`,
    ({ most }) => `摘要最多 ${count(most)} 字，细节请记到设定集里。`,
  ],
  "token-required": ["Sign in first.", "请先登录。"],
  "too-many-chapters": [
    "The file has more chapters than a book may have. Check the heading pattern, or import it in parts.",
    "文件的章数超过了上限。请检查章节标题的正则，或者分几次导入。",
  ],
  "too-many-files": ["Those are too many files at once.", "一次选的文件太多了。"],
  "too-many-rows": ["The list is too long. Send only a part of it.", "列表太长了，请只取一部分。"],
  "too-many-words": [
    ({ most }) => `The list may have ${count(most)} words. Shorten it.`,
    ({ most }) => `词表最多 ${count(most)} 个词，请删掉一些。`,
  ],
  unhealthy: ["A part of Longhand is not answering. Try again shortly.", "Longhand 有一部分没有响应，请稍后再试。"],
  "unknown-dial": MISTAKEN,
  "unknown-event": ["The story has no such event by that chapter.", "到那一章为止，故事里还没有这个事件。"],
  "unknown-name": [
    ({ name }) => `${name ? `“${name}”` : "A name in it"} is not in the bible. Add its card first.`,
    ({ name }) => `设定集里没有${name ? `“${name}”` : "它提到的名字"}，请先添加卡片。`,
  ],
  "unknown-rule": ["There is no such red line any more.", "这条红线已经不存在了。"],
  "unsupported-media-type": MISTAKEN,
  "unusable-preset": ["This form cannot be used. Choose another.", "这种体例用不了，请换一种。"],
  "unusable-structure": ["This structure does not fit the book. Choose another.", "这种结构不适合这本书，请换一种。"],
  "unusable-study": [
    "That study is unfinished, or cannot be used for this book.",
    "那次拆书还没完成，或者不适用于这本书。",
  ],
  "version-is-filler": FILLER,
  "word-too-long": [
    ({ word }) => `“${word}” is too long for a word. Put one to a line.`,
    ({ word }) => `“${word}”太长了，请每行只写一个词。`,
  ],
});

export function wordRefusal(cause: Cause, label: Label): string | undefined {
  return word(cause, label) ?? (cause.code.endsWith("-not-found") ? word({ code: "not-found" }, label) : undefined);
}

/** For these, the server's English has particulars that may be needed to mend them. */
export const HAS_PARTICULARS = new Set<string>([
  "bad-request",
  "bad-settings",
  "cannot-accept",
  "disk-full",
  "file-corrupt",
  "file-too-large",
  "file-unsupported",
  "font-missing",
  "heading-invalid",
  "internal-error",
  "invalid-request",
  "no-rankings",
  "unusable-preset",
  "unusable-structure",
  "unusable-study",
] satisfies (keyof Refusals)[]);
