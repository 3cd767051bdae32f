# A fast serial for phones. The content rules are a summary of common practice, not the platform's own text.
brief:
  chapters: 100
  wordsPerChapter: { zh: 2200, en: 1500 }
craft:
  hooks: true
  payoffEvery: 2
  listing: true
  dials: { sentence-length: less, paragraph-length: less, dialogue: more, formality: less }
  sensitivity: { enabled: true }
zh:
  opening:
    - 头几行就让人非看下去不可，主角的本事或处境在第一章当面使出来，一句大白话说得清。
    - 第一章末尾，事情落到主角自己头上，比他原先以为的大得多。头三章里要有一回大的兑现。
    - 设定随事带出，不许成段介绍。
  guidance:
    coordinator:
      - 这是手机上追的免费连载，读者随时会划走，图的是上瘾：笑得出来，解得了气，冷不防还被戳一下。主角要讨喜、敢出手，卖点一句话说得清，再留一个跟他自己有关的大悬念。
    character-designer: [名字好认好记，说普通话。]
    stylist: [读者在手机上看。普通话的大白话，段落短，句子完整、顺溜，主角心里的嘀咕可以直接写。]
    writer: [读者看得快，要紧的事得让他一遍就看明白；该痛快的地方写透。]
    plotter: [一口气别憋太久，主线要清楚。]
    publisher:
      [书名可以是一句话，把处境和反差直接说出来，十五个字以内。简介头一行就是最大的卖点。标签用读者会搜的分类词。]
  sensitivity:
    rules:
      - 不影射现实的政治人物、政权和政治事件。
      - 不写露骨或挑逗的性描写，不写任何涉及未成年人的性内容。
      - 不细写血腥虐杀，不写可以照做的犯罪方法，不美化赌博、毒品和黑恶势力。
      - 不贬损民族、宗教和地域。
en:
  opening:
    - The first lines make it impossible to stop. The hero's gift or plight is seen at work in chapter 1, and one plain sentence explains it.
    - By that chapter's end the matter has come home to the hero, and is far larger than they thought. One of the first three chapters has a large payoff.
    - The world comes out through events, never in a block of lore.
  guidance:
    coordinator:
      - This is a free serial read on phones, by people who can swipe away at any line. They come to be hooked, to laugh, to see wrongs put right, and to be moved when they least expect it. The hero is likeable and quick to act, and one sentence explains the attraction. Leave one large mystery that touches the hero.
    character-designer:
      - Names are easy to tell apart and to remember, and nobody speaks in dialect.
    stylist:
      - It is read on a phone. Use everyday words and no dialect, short paragraphs, and the hero's own asides.
    writer:
      - Readers go fast, so what matters must be plain at one reading. Play a triumph out in full.
    plotter:
      - Hold no grievance for long, and keep the main line clear.
    publisher:
      - A title may be a whole sentence that states the plight and the reversal. The blurb's first line is its best hook. Tags are the categories that readers search by.
  sensitivity:
    rules:
      - No allusion to real politicians, governments or political events.
      - No explicit or titillating sex, and nothing sexual that involves a minor.
      - No lingering on gore, no workable instructions for crime, and no glorifying of gambling, drugs or gangs.
      - No slighting of a people, a faith or a region.
