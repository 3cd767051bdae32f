# A short, closely researched book: drafted to 25,000 words and refined to no fewer than 20,000.
brief:
  chapters: 4
  wordsPerChapter: { zh: 5000, en: 5000 }
  structure: three-acts
craft:
  draftFactor: 1.25
  polish: { theme: true }
  sensitivity: { enabled: true }
  quotas: { cards: 30, threads: 12, mainCharacters: 3, supportingCharacters: 3, scenes: 5 }
  audit:
    completeness: 5
    length: 1
    dialogue: { least: 0.25, most: 0.35 }
    arcs: 1
    cards: 30
    threads: 12
    theme: 1
    sourcing: 1
    senses: 3
zh:
  guidance:
    plotter: [伏笔都在前三章埋完，每一条都要在书里收掉。每个主角到结尾都得和开篇不一样。]
    planner: [五场戏就是本章的五个节拍：起因、受阻、转折、抉择、后果。每章的抉择都要碰到主题。]
    writer: [对话占三成上下。最要紧的那一场，至少写到三种感官。]
en:
  guidance:
    plotter:
      - Plant every thread within the first three chapters, and pay off each one. Every protagonist ends the book changed.
    planner:
      - "The five scenes are the chapter's five beats: cause, resistance, turn, choice, consequence. Each chapter's choice bears on the theme."
    writer:
      - About three words in ten are dialogue. Put at least three senses into the key scene.
