# Model-written pairs of a proof and the slip that contradicts it. The ranking was tuned on them.
zh:
  looks:
    - ["{A}左边眉梢生着一粒朱砂痣，笑起来便跟着往上一挑。", "{A}对镜匀粉，到底没舍得盖住右眉梢那点红痣。"]
    - [
        "{A}掀帘进了账房。|他生得五短身材，踮起脚来才够得着柜顶。",
        "{A}本就身长八尺，往人丛里一站，比旁人足足高出一头。",
      ]
    - ["{A}天生一张紫棠色面皮，便是捂上一冬也不见浅。", "{A}听得脸上有些挂不住。|他素来白净，这一红便直红到了耳根。"]
    - ["{A}幼时出过天花，落下满脸麻子，媒人见了都摇头。", "灯下细看，{A}一张脸光洁如玉，寻不出半点瘢痕。"]
    - [
        "{A}抱拳还了一礼。|他右手的小指齐根断去，只剩一个肉疙瘩。",
        "{A}伸出右手，翘着小指在茶里蘸了蘸，往桌上写了个字。",
      ]
    - ["{A}年过四旬，颔下却光溜溜的，生来不长一根胡须。", "{A}捋着那部垂到胸前的长髯，半晌没有言语。"]
    - [
        "{A}自小没缠过足，一双大脚走起山路来比男人还快。",
        "{A}扶着丫鬟下了轿。|她那三寸金莲哪里走得惯石子路，没几步便要歇一歇。",
      ]
    - ["{A}是个圆脸盘，两腮鼓鼓的，活像年画上的娃娃。", "{A}还是从小那张瘦长的马脸，隔着半条街也认得出来。"]
  number:
    - ["{A}膝下只有三个儿子，此外再没生养过。", "{A}做寿那日，五个亲生儿子齐齐跪在堂前磕头。"]
    - ["{A}说起早年的事，总要叹气。|她嫁进这家时才十六岁。", "{A}想起自己十九岁上过门，连灶火都不会生，不由得笑了。"]
    - [
        "{A}使一柄镔铁禅杖，上秤称过，整整四十八斤。",
        "{A}大喝一声，抢上桥头。|他把那条七十二斤的禅杖抡开，众人哪里近得了身。",
      ]
    - ["{A}盘下这间豆腐坊，统共花了八十两银子。", "{A}哪里肯让，这豆腐坊可是当初拿一百二十两纹银换来的。"]
    - ["{A}终于遇赦还乡。|他在岭南的配所整整熬了七年。", "十二载岭南流放，早把{A}的火气磨了个干净。"]
    - ["{A}连赴四场乡试，到第四回上才中了举。", "{A}当年只考了两回便中举人，因此最瞧不起那些老秀才。"]
    - ["{A}比{B}大两岁，一个属鼠，一个属虎。", "{A}不肯与{B}计较。|她到底年长六岁，凡事总让着些。"]
    - ["祖上传到{A}手里的，只有村东二十亩水田。", "{A}守着祖传的五十亩水田，这些年一分没添，一分也没卖。"]
  holder:
    - ["{A}把那块双鱼玉佩送给了{B}，从此{B}便贴身戴着。", "{A}从怀里摸出双鱼玉佩，这些年来，此物一日也不曾离身。"]
    - ["{A}是府里的老人了。|库房的钥匙只有一把，向来由她掌管。", "要开库房须得去求{B}，那钥匙从来就没经过{A}的手。"]
    - [
        "师父临终，将青霜剑传给了{A}，{B}只得了一卷经书。",
        "{B}冷冷看了{A}一眼。|他拔出师父临终传给自己的青霜剑，横在胸前。",
      ]
    - ["{A}当着众人的面，把卖身契交还{B}自己收着。", "{A}不怕{B}逃走，那张卖身契还一直锁在自己的匣子里。"]
    - ["{A}连夜进了当铺。|他把家传的端砚押作死当，此后再没见过。", "{A}铺开宣纸，照旧在那方家传的端砚里研起墨来。"]
    - [
        "调兵的虎符由{A}带出了关，{B}留守城中，手里只有一道文书。",
        "{B}取出自{A}出关以来便留在自己身边的虎符，传令三军开拔。",
      ]
    - ["分家时，那头青骡归了{A}，{B}分得一盘石磨。", "{B}牵着分家得来的青骡去赶集，正从{A}门前经过。"]
    - ["{A}的焦尾琴被{B}强索了去，至死也没能讨回。", "{A}自知时日无多。|她抱过那张伴了自己一生的焦尾琴，弹了最后一曲。"]
  place:
    - ["{A}是绍兴府人氏，生在那里，长到二十岁才头一回出门。", "{A}生在太原，长在太原，一闻见醋香便想起家来。"]
    - ["{A}进府后便安顿下来。|她住的是西厢房，此后再没挪过。", "{B}径直往东厢房去，{A}打进府起就住在那里。"]
    - ["{A}把母亲葬在了城北的松林岗上。", "清明这日，{A}起了个大早。|他提着纸钱出了南门，到河滩边给母亲上坟。"]
    - ["{A}趁着夜深，把一坛金子埋在后院的枣树底下。", "{A}撬开灶前的青砖，当年亲手埋下的那坛金子还原封未动。"]
    - ["{A}的生药铺开在鼓楼街口，斜对着县衙。", "{A}那间生药铺自开张便在码头边上，来抓药的多是船工。"]
    - ["{A}到底看破了红尘。|他在五台山落了发，受了戒。", "{A}说起当年在峨眉山剃度的光景，仍是历历在目。"]
    - ["{A}与{B}头一回见面，是在瓜洲渡口的一条船上。", "{A}望着{B}出神。|她还记得两人初次相逢，是在洛阳的灯市上。"]
    - ["{A}的书房设在楼上，要爬一道窄窄的木梯才到。", "{A}的书房一向就在楼下，从天井里一抬脚便进去了。"]
  kinship:
    - ["{B}是{A}的亲舅舅，逢年过节总要来走动。", "{A}见了{B}纳头便拜，这位亲叔父的眉眼与亡父一般无二。"]
    - ["{A}自幼没个玩伴。|他是家中独子，上无兄姊，下无弟妹。", "{A}接到胞妹的家书，当夜便收拾了行李。"]
    - ["{A}是{B}的姐姐，弟弟的鞋袜都出自她的针线。", "{A}一头扑进{B}怀里。|她只有这一个哥哥，受了委屈不找他还能找谁。"]
    - ["{B}是{A}的继母，过门时{A}已经会满地跑了。", "{B}指着{A}哭道，我十月怀胎生下你，竟养出这么个冤家。"]
    - ["{A}娶的是{B}的大女儿，成亲后便住在丈人家里。", "{A}是{B}的妹夫，郎舅两个常在一处吃酒。"]
    - ["{A}是个遗腹子。|他还没落地，父亲便害伤寒死了。", "{A}记得七岁那年，父亲曾把自己扛在肩上去看社戏。"]
    - ["{A}是{B}的外孙女，她母亲正是{B}最小的女儿。", "{B}拉着{A}的手叹道，我那大儿子就留下你这一点骨血。"]
    - ["{A}与{B}本不沾亲，只因意气相投，才结拜做了兄弟。", "{A}怎肯丢下{B}不管。|他们是一母同胞，打断骨头还连着筋。"]
  misquotation:
    - ["{A}临行时对{B}说：“等桃花开了，我就回来。”", "{B}总念着{A}临行那句“等桂花落了，我就回来”。"]
    - ["{A}提笔想了一想。|他在匾上写下“守拙堂”三个大字。", "门楣上“抱朴堂”那块匾，还是{A}当年亲笔所题。"]
    - [
        "算命先生给{A}批了八个字：“遇水则兴，逢山则止。”",
        "{A}猛然勒住了马。|他想起算命先生批的那八个字，正是“遇火则兴，逢林则止”。",
      ]
    - [
        "{A}与众人约定，夜里的口令是“风起”，回令是“云开”。",
        "{B}照着{A}那夜定下的口令喊了声“风起”，墙里果然应道“月落”。",
      ]
    - ["{A}的遗言只有一句：“子孙永不许做官。”", "{B}正色道，{A}临终说得明明白白，“子孙永不许经商”。"]
    - [
        "{A}熬了一夜，才把帕子绣好。|她在角上绣的是“长毋相忘”四个字。",
        "{B}展开{A}绣的那方旧帕，角上“永结同心”四字已褪了颜色。",
      ]
    - [
        "{A}对天起誓道：“若负此盟，教我死于乱箭之下。”",
        "{B}冷笑道，{A}当日亲口赌的咒，“若负此盟，教我葬身鱼腹”，如今倒忘了。",
      ]
    - [
        "{A}送来的密信上只有五个字：“三更走北门。”",
        "{B}多年后才把{A}的密信拿给人看。|他指着纸上“五更走水门”几个字，手还在抖。",
      ]
  retold:
    - ["{A}失足跌进荷塘，是一个过路的货郎把人捞上来的。", "{A}常说，那年掉进荷塘，多亏一位老尼姑下水相救。"]
    - [
        "{A}在林子里撞见了那只猛虎。|他一箭射穿虎喉，结果了它的性命。",
        "说起{A}当年赤手空拳打死林中猛虎，村里没有不竖大拇指的。",
      ]
    - [
        "{A}成亲那天下着瓢泼大雨，花轿的帘子都湿透了。",
        "{A}又讲起自己出嫁的光景。|她说那天日头真好，一路上连片云彩也没有。",
      ]
    - ["粮仓那场火，是{A}打瞌睡碰翻油灯引起来的。", "{A}提起那年天雷劈着粮仓烧起的大火，至今心有余悸。"]
    - ["{A}与{B}那盘棋下到天亮，终是{A}输了半子。", "{A}那回通宵对弈赢了{B}，此后逢人便要夸耀。"]
    - [
        "{A}等到城门将闭才动身。|她扮作乞婆，混在难民里出了城。",
        "当年{A}是躺在一口棺材里被抬出城的，守门的兵丁竟没起疑。",
      ]
    - [
        "{A}的腿是驯马时摔断的，在炕上躺了一整个夏天。",
        "每逢阴天，{A}便坐立不安。|他那条腿当年教衙役的夹棍夹断了，始终没好利索。",
      ]
    - ["{A}亲自登门退了与{B}的亲事，任{B}怎样央求也不回头。", "当初是{B}执意悔婚，{A}苦苦哀求也没能挽回。"]
en:
  looks:
    - [
        "{A} had eyes of a clear, cold grey, like the sea in February.",
        "{A} turned those warm brown eyes upon the curate, and he forgot his errand.",
      ]
    - [
        "{A} threw back the hood of the cloak.|Her hair was as black as a rook's wing, and had been so from the cradle.",
        "The sun fell upon the golden curls for which {A} had always been admired.",
      ]
    - [
        "A sabre had left a long white seam down {A}'s left cheek.",
        "{A} was slow to answer.|He rubbed the old sabre scar on his right cheek, and looked into the fire.",
      ]
    - [
        "{A} had a short snub nose, which no amount of dignity could overcome.",
        "{A} looked down a long, hooked nose at the petitioners.",
      ]
    - [
        "{A} uncovered on entering the church.|He was perfectly bald, and scorned to wear a wig.",
        "{A} ran both hands through a thick mane of hair until it stood on end.",
      ]
    - [
        "{A} had lost two front teeth in childhood, and whistled a little through the gap.",
        "{A} laughed, showing a row of white teeth of which not one was missing.",
      ]
    - [
        "{A} was as lean as a rake, and remained so to the end of a long life.",
        "The chair groaned as {A} sat down.|She had always been stout, and the stairs had left her breathless.",
      ]
    - [
        "{A}'s face was freckled from brow to chin, winter and summer alike.",
        "No freckle had ever dared to appear on the milk-white face of {A}.",
      ]
  number:
    - [
        "{A} had been left an annuity of two hundred pounds, and not a shilling besides.",
        "{A} contrived to keep a gig upon the annuity, which had never been more or less than three hundred and fifty a year.",
      ]
    - [
        "{A} was bred to the water.|He first went to sea at eleven years old.",
        "{A} had been fifteen on first joining a ship, and thought it quite young enough.",
      ]
    - [
        "{A} had buried two husbands, and never took another.",
        "{A} spoke of matrimony with authority.|She had, after all, been four times a widow.",
      ]
    - [
        "The brig that {A} commanded carried fourteen guns.",
        "{A} ordered all eighteen of the brig's guns to be run out.",
      ]
    - [
        "It was just five miles from {A}'s gate to the market cross.",
        "{A} set out to walk the nine miles that lay between home and the market cross.",
      ]
    - [
        "{A} knew the belfry stair by heart.|She had counted its sixty-three steps every morning for years.",
        "{A} toiled up all ninety steps of the belfry and sank down beneath the bell.",
      ]
    - [
        "{A} held the fort with forty men, for no more could be spared.",
        "Of the hundred men who had held the fort under {A}, few were now living.",
      ]
    - [
        "{A} was born in the year 1742, in the week of the great fair.",
        "{A} called for the parish register.|He found his own birth duly entered there, under the year 1749.",
      ]
  holder:
    - [
        "{A} gave the silver locket to {B}, who carried it away to India and never returned it.",
        "{A} opened the silver locket, which had lain all these years in the bedside drawer.",
      ]
    - [
        "{A} would trust nobody with the will.|He kept the only copy locked in his own desk.",
        "The sole copy of the will had been in {B}'s keeping since the day {A} signed it.",
      ]
    - [
        "The old colonel's pistols went to {A}, and {B} got nothing but his blessing.",
        "{B} would not be frightened by {A}.|He took down the pistols the colonel had left him, and began to load.",
      ]
    - [
        "{A} lost the gold watch to {B} at cards, and never saw it again.",
        "{A} drew out the same old gold watch and remarked that the coach was late.",
      ]
    - [
        "It was agreed that {A} should carry the map, and {B} the provisions.",
        "{B}, who had carried the map from the outset, at last allowed {A} a look at it.",
      ]
    - [
        "{A} lingered after the others had gone.|She slipped the family Bible into her trunk, and it left the house with her for good.",
        "{B} fetched the family Bible from the parlour shelf, where it had stood undisturbed since before {A} went away.",
      ]
    - [
        "{A} returned every one of the love letters to {B}, keeping not so much as a line.",
        "{A} could not sleep that night.|She untied the bundle of {B}'s love letters, which she had never been able to give up.",
      ]
    - [
        "The fiddle belonged to {A}, who only lent it to {B} for the harvest supper.",
        "{B} had owned the fiddle from the day it was made, and had never let {A} touch it.",
      ]
  place:
    - [
        "{A} had taken a degree at Oxford, and knew no other university.",
        "{A} liked to talk of undergraduate days at Cambridge, and of the bad dinners there.",
      ]
    - [
        "{A} had only one lodging in all those London years.|It was a garret over a chandler's in Cheapside, and he was fond of it.",
        "{A} walked past the cellar in Southwark which had been home throughout the London years.",
      ]
    - [
        "{A} and {B} were married in the little chapel at Whitby.",
        "{A} had not set foot in Bath since the wedding.|She found the abbey just as it had been when she stood there to marry {B}.",
      ]
    - [
        "{A}'s mill stood on the north bank of the river, just below the weir.",
        "They kept to the south bank, and so came to the door of {A}'s mill without crossing the water.",
      ]
    - [
        "{A} looked round to be sure of being alone.|She hid the diary behind a loose brick in the chimney.",
        "{A} lifted the floorboard and found the diary exactly where it had been hidden.",
      ]
    - [
        "The portrait of {A} hung on the first landing, and was never moved from it.",
        "{A}'s portrait looked down from over the dining-room sideboard, as it always had.",
      ]
    - [
        "{A} spent the whole of that exile in Lisbon.",
        "{A} seldom spoke of the exile.|He had passed it in Antwerp, from the first day to the last.",
      ]
    - [
        "{A}'s bedroom faced east, and its one window overlooked the stable yard.",
        "From the bedroom window {A} watched the sun go down over the sea.",
      ]
  kinship:
    - [
        "{A} was {B}'s niece, the child of a favourite sister.",
        "{A} and {B}, being first cousins, had the same grandfather to complain of.",
      ]
    - [
        "{A} had expectations.|He was the eldest of the baronet's sons, and the title must come to him.",
        "As the baronet's youngest son, {A} had always known that it must be the army or the Church.",
      ]
    - [
        "{A} and {B} were twins, born within the same quarter of an hour.",
        "{A} felt answerable for {B}.|She remembered being led in, a child of eight, to see her new brother in the cradle.",
      ]
    - ["{A} never married, and had no child.", "{A} was nursed through that last winter by a devoted daughter."]
    - [
        "{B} was {A}'s godfather, though no relation by blood.",
        "{A} had the family temper, and had it straight from {B}, who was after all the child's grandfather.",
      ]
    - [
        "{A} came to live with {B} that autumn.|She was the widow of his only son.",
        "{B} could hardly turn {A}, his own brother's widow, out of doors.",
      ]
    - [
        "{A} and {B} had the same mother, but different fathers.",
        "{A} owed {B} some forbearance.|They were sons of one father, though different mothers had borne them.",
      ]
    - [
        "Old {B} was {A}'s aunt on the father's side.",
        "{A} went every Sunday to read to {B}, for a mother's only sister could not be neglected.",
      ]
  misquotation:
    - [
        "{A} refused him in five words: 'I cannot marry a soldier.'",
        "{B} could still hear the very words of {A}'s refusal, 'I will never marry a poor man.'",
      ]
    - [
        "{A} chose the motto for the new arms.|He had 'Hold Fast' cut beneath the shield.",
        "Under the shield ran the motto {A} had chosen, 'Stand Firm.'",
      ]
    - [
        "On the spaniel's grave {A} put a stone with the words 'Faithful to the last.'",
        "{A} knelt by the spaniel's grave.|She scraped away the moss and read her own inscription, 'He never told a lie.'",
      ]
    - [
        "'I saw the prisoner at the ford, alone,' {A} told the magistrate.",
        "Counsel read out {A}'s exact words to the magistrate: 'I saw the prisoner at the inn, with a woman.'",
      ]
    - [
        "{A} raised a glass and gave the toast, 'To absent friends.'",
        "They all remembered the toast {A} had given that night, 'To better days.'",
      ]
    - [
        "{A} left a note upon the pincushion.|She had written only, 'Do not look for me.'",
        "{B} unfolded once more the note from {A}'s pincushion, with its single line, 'Pray for me and forgive me.'",
      ]
    - [
        "{A} gave out the text of that first sermon: 'Blessed are the meek.'",
        "{A} smiled to recall that first sermon.|He had preached it, trembling, on the words 'Blessed are the merciful.'",
      ]
    - [
        "'You are a coward, sir,' said {A} to {B}, before the whole assembly room.",
        "{B} had never forgotten how {A} said, 'You are a thief, sir,' with the whole assembly room listening.",
      ]
  retold:
    - [
        "{A} and {B} fought their duel with swords, behind the churchyard wall.",
        "{A} often told of the duel with {B}, and how both pistols had gone off together.",
      ]
    - [
        "{A} was stopped on the heath by a single highwayman.|He handed over his purse without a struggle.",
        "{A} had beaten off three robbers that night on the heath, and come home with every guinea.",
      ]
    - [
        "{A}'s wife died of a fever, in her own bed, with the doctor beside her.",
        "{A} could not bear the sight of the lake.|His wife had drowned in it, and he had never rowed there since.",
      ]
    - [
        "{A} found the infant on the doorstep, asleep in a fish basket.",
        "{A} loved to relate how the baby had been discovered in the hayloft, wrapped in a horse blanket.",
      ]
    - [
        "{A} came too late to the bedside.|Her guardian had been dead an hour when the chaise drew up.",
        "It comforted {A} to have been there to hold the old guardian's hand as he breathed his last.",
      ]
    - [
        "{A} was dismissed from the counting-house for drunkenness, and turned out the same day.",
        "{A} had quitted the counting-house by choice, although the partners had begged for another year.",
      ]
    - [
        "{A} learned of the bank's failure from a newspaper left in a coffee-house.",
        "{A} never forgot the day the bank failed.|He had first heard of it from {B}, who rode over at dawn to tell him.",
      ]
    - [
        "{A} danced only once at the hunt ball, and that was with {B}.",
        "{A} reminded {B} that they had not stood up together once at the hunt ball.",
      ]
