# A long serial for readers who follow a climb. The content rules are a summary of common practice, not the platform's own text.
brief:
  chapters: 100
  wordsPerChapter: { zh: 3000, en: 2000 }
craft:
  hooks: true
  payoffEvery: 4
  listing: true
  dials: { paragraph-length: less }
  sensitivity: { enabled: true }
zh:
  opening:
    - 第一章头三百字里，主角和他的麻烦都要出场。
    - 主角的金手指在第一章露面，连同它的限制。
    - 第三章结束前兑现第一个爽点。
    - 设定随事带出，不许成段介绍。
  guidance:
    coordinator:
      - 这是按章订阅的长篇连载，读者追的是成长。主角有脑子、有盼头，金手指说得清、长得大，世界一层外头还有一层。
    stylist:
      - 读者一天追几千字，要的是顺畅好懂。主角怎么盘算，明明白白写给读者看。
    plotter: [读者追的是主角一级级往上走。每一段都有算得清的收获，赢要靠谋划和早先埋下的本钱。]
    planner: [爽点是先压后放：读者先得知道主角亏在哪里。]
    publisher: [书名四到十个字，一眼看得出题材和金手指。简介先写处境，再写金手指，短句分行。标签用读者会搜的分类词。]
  sensitivity:
    rules:
      - 不影射现实的政治人物、政权和政治事件。
      - 不写露骨的性描写，不写任何涉及未成年人的性内容。
      - 不写可以照做的犯罪、制毒、制爆方法，不美化恐怖活动和邪教。
      - 不贬损民族、宗教和地域。
en:
  opening:
    - The hero and their trouble are both on the page within the first two hundred words.
    - The hero's special advantage appears in chapter 1, along with its limit.
    - The first payoff comes by the end of chapter 3.
    - The world comes out through events, never in a block of lore.
  guidance:
    coordinator:
      - This is a long serial bought by the chapter, for the pleasure of a climb. The hero is shrewd and hopeful, the advantage is clear and can grow, and each level of the world opens on another.
    stylist:
      - Readers take a chapter a day, and want it fluent and clear. Let them in on the hero's reckoning.
    plotter:
      - Readers follow a climb. Each arc ends in a gain that can be counted, won by planning and by what was laid down earlier.
    planner:
      - A payoff is pressure released. The reader must first know what the hero is owed.
    publisher:
      - A title shows the genre and the advantage at a glance. The blurb gives the plight, then the advantage, in short lines. Tags are the categories that readers search by.
  sensitivity:
    rules:
      - No allusion to real politicians, governments or political events.
      - No explicit sex, and nothing sexual that involves a minor.
      - No workable instructions for crime, drugs or explosives, and no glorifying of terror or cults.
      - No slighting of a people, a faith or a region.
