# A fast serial for phones. The content rules are a summary of common practice, not the platform's own text.
brief:
  chapters: 100
  wordsPerChapter: { zh: 2200, en: 1500 }
  structure: serial
craft:
  hooks: true
  payoffEvery: 2
  listing: true
  dials:
    { pace: more, sentence-length: less, paragraph-length: less, dialogue: more, description: less, formality: less }
  sensitivity: { enabled: true }
zh:
  opening:
    - 从主角吃亏的那一刻写起，当面演，三四百字演完，别靠旁人事后转述。只摆这一桩委屈，头两行就说清他要赔上多少；他当场顶回去。这一场不埋伏笔，身世和人物关系留到后面。
    - 金手指头一回出现是一场戏：吃惊、不信、试一试、成了，再用一句大白话说清。
    - 第一章就靠它大赢一回：悬念、打脸和动人之处在同一下揭晓。赢了就让读者痛快够，别紧跟着泼冷水、添门槛。
    - 第一章末尾，金手指就用到主角自己那桩委屈上，揭出一件比他原先以为的大得多的事，危险随即到了眼前。这是本章唯一的悬念，要一句话就听得懂，不用读者推想。长远的打算不算钩子。头三章每章都有爽点。
    - 设定一句带过，不许成段介绍。
  guidance:
    coordinator:
      - 这是手机上追的免费连载，读者图的是解气和上瘾。主角要讨喜、敢出手，本事一句话说得清，每用一回都有看得见的进账；再留一个跟他自己有关的大悬念。
    character-designer: [名字好认好记，称呼和口头禅都用普通话。]
    stylist:
      - 读者在手机上一目十行。普通话的大白话，不用方言，一两句一段，句子要完整、顺溜，对话有来有回、带机锋，主角心里的嘀咕可以直接写。
    writer:
      - 憋屈要写到读者替他咬牙，出气的那一下要写透，连同对方和旁人的反应。这两处不必含蓄。线索要让扫着看的人也看得见，别藏在小动作里。
    plotter: [读者随时会划走。一口气不憋过两章，只走一条主线，谁好谁坏一眼分明。]
    planner: [每章一个情绪，写足旁人的反应，断在结果揭晓的前一刻。]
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
    - Open on the wrong being done to the hero, played in a page and not reported afterwards. Show that one wrong, give its price in the first lines, and have the hero answer back. Plant no clue in that scene, and leave family history for later.
    - The first use of the hero's advantage is a scene of surprise, doubt, trial and proof. Then put it in one plain sentence.
    - It wins big in chapter 1, with the suspense, the comeuppance and the feeling all in one reveal. Let the reader enjoy that before any new hurdle.
    - By that chapter's end the advantage has shown the hero's own wrong to be part of something far larger, and danger is at hand. That is the chapter's only mystery, and one sentence makes it plain, with nothing to work out. A long-term plan is no hook. Each of the first three chapters has a payoff.
    - The world gets a sentence in passing, never a block of lore.
  guidance:
    coordinator:
      - This is a free serial read on phones, for the pleasure of seeing wrongs put right. The hero is likeable and quick to act, with an advantage that one sentence explains and that visibly pays each time. Leave one large mystery that touches the hero.
    character-designer:
      - Names are easy to tell apart and to remember, and nobody speaks in dialect.
    stylist:
      - Readers skim on a phone. Use everyday words and no dialect, paragraphs of a sentence or two, quick repartee, and the hero's own asides.
    writer:
      - Make the reader smart at the wrong, and play the comeuppance out in full, with how everyone takes it. Neither calls for restraint. Put clues where a skimming reader will see them, not in small gestures.
    plotter:
      - Readers can swipe away at any line. Hold no grievance past two chapters, keep to one main line, and make the sides plain.
    planner:
      - Give each chapter one feeling, show how the onlookers take it, and break off just before the outcome.
    publisher:
      - A title may be a whole sentence that states the plight and the reversal. The blurb's first line is its best hook. Tags are the categories that readers search by.
  sensitivity:
    rules:
      - No allusion to real politicians, governments or political events.
      - No explicit or titillating sex, and nothing sexual that involves a minor.
      - No lingering on gore, no workable instructions for crime, and no glorifying of gambling, drugs or gangs.
      - No slighting of a people, a faith or a region.
