const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** Names that are everyday words too. In lower case, or at the head of a sentence, they may mean nobody. */
export const EVERYDAY_EN = words(`
  amber april art ash august autumn baker bay bear bell belle berry bill birch bishop blaze bob brook brown buck bud
  butler carol carter chance charity chase cherry chip clay cliff coal cole cook cope crane crow crystal daisy dale dawn
  day dean dot dove drew duke dusk earl ebony echo ember faith fern field finch flint ford forest fox frank frost gale
  gene ginger glen grace grant gray green grey guy hall harmony hawk hazel heath heather hill holly honey honor hope hunt
  hunter iris ivy jack jade jay jet joy june king kit lake lance lane lark light lily long major march mark marsh mason
  may melody mercy miles miller mist misty moon moss nick night north oak olive page pat patience pearl penny pike pine
  pip poppy price prince queen rain raven ray red reed rich river rob robin rock rod rook rose ruby rue rush rusty sage
  sandy scout shade shadow silver sky slate smith snow spark sparrow spring star stone storm sue summer sun sunny swift
  thorn violet wade ward west white will willow wind winter wolf wood wren young
  anyone boy brother child daughter everyone father girl he her him i man me mother nobody she sister someone son woman
`);

/** Chinese has no capitals to tell a name from a word, so these are never taken for a mention. */
export const EVERYDAY_ZH = words(`
  老人 老头 老者 少年 少女 青年 男人 女人 男子 女子 孩子 小孩 姑娘 小姐 公子 先生 夫人 太太 大人 主人 客人 路人 众人 那人 此人
  大哥 大姐 兄弟 哥哥 姐姐 弟弟 妹妹 父亲 母亲 爸爸 妈妈 儿子 女儿 朋友 前辈 自己 我们 他们 大家
  高兴 明天 今天 昨天 小心 平安 光明 希望 未来 安静 安心 文明 成功 胜利 国家 天下 时间 东西 东方 西方 南方 北方 方向 方便 方圆
  高大 高山 高远 黄昏 黎明 清明 清楚 明白 白天 白云 江湖 江山 江水 安全 温暖 温柔 周围 周到 余下 何必 何时 常在 万一 于是 马上
`);

export const TITLES_EN = words(`
  mr mrs ms miss dr doctor sir lady lord captain father sister aunt uncle old the a an professor inspector
`);

/** A rename must know more of them. Stored names are looked up without those above, so that list cannot grow. */
export const ALL_TITLES_EN = words(`
  ${[...TITLES_EN].join(" ")} prof madam madame dame master mother brother reverend rev judge detective constable
  sergeant lieutenant major colonel general admiral commander nurse auntie granny grandma grandpa
`);
