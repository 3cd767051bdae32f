# A serial that turns on a relationship. The content rules are a summary of common practice, not the platform's own text.
brief:
  chapters: 80
  wordsPerChapter: { zh: 3200, en: 2200 }
craft:
  hooks: true
  payoffEvery: 4
  listing: true
  dials: { interiority: more, romance: more, narrator-distance: less, violence: less }
  sensitivity: { enabled: true }
zh:
  opening:
    - 第一章一开场，主角就在麻烦里，两位主角在这一章碰面。
    - 主角独有的倚仗（身份、秘密或本事）在第一章露面。
    - 第三章结束前给读者第一次心动或解气。
    - 前史随事带出，不许成段介绍。
  guidance:
    coordinator:
      - 这是以人物关系为主的连载，读者追的是两个人。两位主角各有让人喜欢的地方，凑在一起就有戏。
    stylist:
      - 贴着主角的心思写，细腻而轻快，对话里要有没说出口的那一层。
    plotter: [感情线和事业线互相推着走。两个人的关系每一段都进一步或退一步，各有自己的事要做。]
    planner: [这里的爽点多是关系里的一下：一次偏袒，一次看穿，一次说漏嘴。]
    publisher: [书名要看得出人物关系或处境。简介从一个小场面写起，末尾点出两人的人设。标签用读者会搜的题材和关系词。]
  sensitivity:
    rules:
      - 亲密场面点到为止，不写性行为和性器官。
      - 未成年人不谈恋爱，不写近亲之间的恋情，不美化强迫。
      - 不影射现实的政治人物和政治事件，不写真人。
      - 不贬损民族、宗教、性别和地域。
en:
  opening:
    - The protagonist is in trouble from the first lines, and the two leads meet in chapter 1.
    - The protagonist's special advantage, be it a position, a secret or a skill, appears in chapter 1.
    - The first thrill or vindication comes by the end of chapter 3.
    - The past comes out through events, never in a block of lore.
  guidance:
    coordinator:
      - This is a serial that readers follow for two people. Each lead is easy to love alone, and something happens whenever they share a room.
    stylist:
      - Stay close to the lead's thoughts, with a light and exact touch, and leave something unsaid in the talk.
    plotter:
      - The love story and the work drive each other. Each arc moves the two a step closer or further apart, and each has business of their own.
    planner:
      - A payoff here is mostly a moment between the two, such as taking a side, seeing through a front, or letting something slip.
    publisher:
      - A title shows the pairing or the predicament. The blurb opens on one small scene, and ends by naming the two types. Tags are the settings and pairings that readers search by.
  sensitivity:
    rules:
      - Intimacy is suggested, and no sexual act is described.
      - No romance for minors or between close kin, and no glorifying of coercion.
      - No allusion to real politicians or political events, and no real people.
      - No slighting of a people, a faith, a sex or a region.
