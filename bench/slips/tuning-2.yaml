# Model-written pairs of a proof and the slip that contradicts it. The ranking was tuned on them.
zh:
  looks:
    - ["{A}生就一双招风耳，帽子压得再低也遮不住。", "{A}侧过头去，两只耳朵小巧服帖，紧挨着鬓角。"]
    - [
        "{A}揭下面纱，向众人道了万福。|她幼年出过天花，落下满脸细碎的麻子。",
        "灯下看{A}，一张脸光洁得如同剥了壳的鸡蛋，半点瑕疵也寻不出。",
      ]
    - [
        "{A}两道眉毛淡得几乎没有，远望只见光秃秃一片额头。",
        "{A}听罢，把酒碗往桌上一顿。|他那两道又黑又浓的扫帚眉登时竖了起来。",
      ]
    - ["{A}的脖子又粗又短，脑袋好似直接安在肩膀上。", "{A}伸着那鹭鸶般细长的颈子，只顾往帘内张望。"]
    - ["{A}右颊上刺着两行金印，是当年发配时留下的。", "{A}揭去左脸的膏药，那两行刺配的字迹便露了出来。"]
    - [
        "{A}提着裙子跨进门来。|她自小不曾缠过脚，一双天足走得飞快。",
        "{A}由丫鬟搀下轿来。|她挪着三寸金莲，半晌才挨到阶前。",
      ]
    - ["{A}是个塌鼻梁，鼻头扁扁的，活像叫人按了一把。", "汗珠顺着{A}高挺的鼻梁滚下来，滴在状纸上。"]
    - ["{A}天生一张紫棠色面皮，乡里都说像个酱茄子。", "{A}那张素来白净的脸，此时也不免红了一红。"]
  number:
    - ["{A}祖上传下水田四十六亩，此外再无产业。", "{A}一咬牙，把祖遗的八十亩水田尽数写给了债主。"]
    - [
        "{A}回想半生，不觉长叹。|他前后下了五回乡场，到第五回才中了举。",
        "{A}当年考到第三科便中了举人，至今说起还颇为自得。",
      ]
    - ["{A}使一条镔铁禅棍，上秤称过，整整三十八斤。", "{A}抡起那条五十四斤的镔铁棍，照着寨门便打。"]
    - ["{A}进宫那年刚满十一岁。", "{A}望着宫墙出了半日神。|她十五岁上被送进这里，从此再没出去过。"]
    - ["{A}开的染坊不大，院里统共只有六口染缸。", "{A}的染坊自开张起便是这十口缸，不曾添过，也不曾减过。"]
    - ["{A}总算出了狱。|他在里头足足关了七个年头。", "{A}常说，那四年牢饭把一身的火气都磨尽了。"]
    - ["{A}替{B}赎身，兑了二百四十两银子。", "{A}冷笑道，当初花五百两把{B}赎出来，不想竟赎了个冤家。"]
    - ["{A}捐资修的那座石桥，共有九个桥洞。", "{A}拄着杖来到河边。|他当年出钱造的七孔石桥，依旧横在水上。"]
  holder:
    - ["{A}把盐引交与{B}收着，从此再不过问。", "{A}从箱底翻出盐引来，这些年它一直不曾离过自己的手。"]
    - [
        "分家时{A}别的一概不争。|他只要了那方端砚，当日便带回自己屋里。",
        "那方端砚自分家起便归了{B}，{A}连摸也不曾摸过。",
      ]
    - ["粮仓的钥匙只有一把，向来拴在{A}的裤带上。", "{A}要开仓取米，只得照老规矩去向管钥匙的{B}讨。"]
    - ["{A}将那面菱花镜放入{B}棺中，眼看着封了土。", "{A}清早起来梳头。|她照旧从妆匣里取出那面菱花镜，支在窗前。"]
    - ["老郎中临终，把那套金针单单传给了{A}。", "{B}摊开老郎中临终所赐的金针，{A}在旁看得好生眼热。"]
    - [
        "{A}当着众人的面烧了一张纸。|他烧的正是{B}的卖身契，转眼便成了灰。",
        "{B}的卖身契至今还捏在{A}手里，想走也走不脱。",
      ]
    - ["那副犀皮软甲被{A}赢了去，{B}再也没能讨回。", "{B}亏得贴身穿着那副犀皮软甲，才没被{A}一刀搠透。"]
    - [
        "两家换了信物，{A}得的是玉蝉，{B}得的是银锁。",
        "{A}独坐灯前，解开衣领。|她摩挲着定亲时得来的银锁，不觉滴下泪来。",
      ]
  place:
    - ["{A}的豆腐店开在城西关帝庙隔壁。", "众人一径来到东门外码头边，{A}那爿豆腐老店便在这里。"]
    - ["{A}上前通了姓名。|他是山西平遥人，生在那里，长在那里。", "{A}本是扬州土生土长的，听见乡音，倍觉亲切。"]
    - ["{A}把母亲葬在了北山的松林里。", "清明这日，{A}起了个大早。|她提着纸钱，到南河滩上给母亲上坟。"]
    - ["{A}趁夜把那坛铜钱埋在了磨盘底下。", "{A}扒开灶膛前的土，当年亲手埋下的那坛铜钱还好端端的。"]
    - ["{A}的卧房在后楼上，上下须走一道窄梯。", "{A}自进门起就住在前院的平房里，推窗便是马棚。"]
    - ["{A}终于有了落脚之处。|她在峨眉山的白云庵落了发。", "{A}说起当年在普陀山剃度的光景，犹在眼前。"]
    - ["{A}与{B}头一回见面，是在瓜洲的渡船上。", "{A}还记得初识{B}那日，两人同在洛阳一家客店里避雪。"]
    - ["圣旨下来，将{A}贬往琼州安置。", "{A}晚年很少提起旧事。|他平生只遭过那一回贬，在黔州一住便是多年。"]
  kinship:
    - ["{B}是{A}母亲的胞弟，两家常有走动。", "{A}见了{B}，忙上前叫声叔父，说先父在日最惦记这个亲兄弟。"]
    - ["{A}在家里处处小心。|她是姨娘所生，比不得太太养的。", "{A}是正房太太嫡亲的骨肉，阖府谁敢怠慢。"]
    - ["{A}与{B}是一母同胞，{A}居长。", "{A}自幼便怕{B}这个哥哥，见了面大气也不敢出。"]
    - ["{A}娶的是{B}的大女儿。", "{A}备了寿礼往{B}家去。|他是这家的小女婿，席上只好坐在末位。"]
    - ["{A}是{B}从路旁捡来的弃婴，并无半点血亲。", "{B}拉着{A}哭道，我十月怀胎生下你，你怎忍心撇了我去。"]
    - ["{A}把{B}抱在膝上。|她这个外孙，是出嫁的女儿留下的。", "{B}是{A}长子的儿子，老人家自然指望这孩子承继香火。"]
    - ["{A}与{B}各娶了一对姐妹中的一个，算是连襟。", "{A}的妻子是{B}的亲妹子，郎舅二人一向投契。"]
    - [
        "{A}是{B}的续弦，过门时前头娘子已故去三年。",
        "{A}哪里肯让。|她是{B}的结发元配，在她之前这家里何曾有过别的女人。",
      ]
  misquotation:
    - [
        "{A}临行只嘱咐了一句：“等枣子红了，我便回来”，说罢上马去了。",
        "{B}总记着{A}临行那句“等河开了冻，我便回来”，日日到村口去望。",
      ]
    - ["{A}在佛前求得一签。|她那签上写的是“枯木逢春”四个字。", "{A}想起佛前那支签上的“水中捞月”，才知早有定数。"]
    - ["{A}给书斋题了块匾，叫作“守拙”，字写得极大。", "{A}亲题的“养晦”二字，仍旧悬在书斋门上。"]
    - [
        "{A}定下当夜的口令，问“长风”，答“落雁”，不许有误。",
        "{A}后来说起那一夜。|他道自己定的口令是上句“长风”，下句“破浪”，再不会记错。",
      ]
    - ["{A}对天起誓，若负了{B}，教自己双目俱盲。", "{B}指着{A}骂道，你当日赌咒说负了我便烂掉舌头，如今可还记得。"]
    - [
        "{A}提笔给{B}回信。|他通篇只写了“按兵勿动”四字。",
        "{B}分辩道，{A}那封回信上明明写着“相机进取”，众将都是见过的。",
      ]
    - ["{A}的父亲咽气前说，宁可讨饭，不可做官。", "{A}一生不敢忘父亲那句遗言：宁可讨饭，不可经商。"]
    - ["相士端详{A}良久，说此人遇水而兴。", "{A}忽然心里一动。|他记起那相士说过自己“遇火而兴”，莫非正应在今日。"]
  retold:
    - ["{A}那夜是钻阴沟逃出城的，弄得一身臭泥。", "{A}说起那夜出城，全仗一根麻绳从城头缒下。"]
    - ["{A}在廊下喂鹦鹉。|她忘了关笼门，那鸟便扑棱棱飞走了。", "{A}那只鹦鹉当年是叫猫咬死在笼里的，从此廊下再不养鸟。"]
    - ["绸缎庄那场火，是{A}打翻油灯惹起来的。", "{A}又提起那年绸缎庄遭雷击起火的事，众人都叹是天灾。"]
    - ["那盘棋下到掌灯，{A}终究输了{B}半子。", "{A}与{B}平生只对弈过那一局。|他当时中盘便胜了，连晌午饭也没耽误。"]
    - ["{A}赶到家时，祖父已在前一日断了气。", "{A}记得祖父临去时拉着自己的手，慢慢合上了眼。"]
    - ["{A}拿定了主意。|她亲自登门退还庚帖，任{B}苦求也不回头。", "当年是{B}嫌贫爱富，硬退了亲，{A}为此哭了整整一冬。"]
    - ["{A}成亲那日大雨如注，轿夫个个淋得透湿。", "{A}回想成亲那天，从早到晚都是好日头，一丝云也没有。"]
    - [
        "{A}见了劫镖的强人，一刀未动，便把镖车拱手交了出去。",
        "{A}失镖的事，镖局里无人不知。|他那日同强人苦斗到天黑，力尽才被夺了车去。",
      ]
en:
  looks:
    - [
        "{A} had a chin so deeply cleft that the barber dreaded it.",
        "{A} stroked his round, smooth chin, which had never had so much as a dimple in it.",
      ]
    - [
        "{A} took off her bonnet.|Her hair hung straight as pump water, and no iron could make it otherwise.",
        "The damp had got into {A}'s natural curls and set them springing about her temples.",
      ]
    - [
        "{A} stood a full head above any other man in the parish.",
        "{A} pushed in among his neighbours at the church door.|Being a short man, he could see nothing but their shoulders.",
      ]
    - ["The eyes of {A} were a pale, wintry grey.", "{A} raised her great brown eyes from the sewing and waited."]
    - [
        "Years in the saddle had left {A} so bow-legged that a pig might have run between his knees.",
        "The new silk stockings showed off {A}'s fine straight legs to great advantage.",
      ]
    - [
        "{A} laughed aloud.|He had lost both his upper front teeth, and the gap showed black.",
        "{A} grinned, displaying an unbroken row of the teeth nature had given him.",
      ]
    - [
        "{A} was freckled from brow to collar, winter and summer alike.",
        "{A} leaned toward the glass.|Her skin was, as ever, an even ivory without a speck upon it.",
      ]
    - [
        "{A} had broad, stubby hands, like a pair of butter-pats.",
        "{A} spread his long, tapering hands before the blaze.",
      ]
  number:
    - [
        "{A} had an annuity of sixty pounds under her godmother's will.",
        "The ninety a year which her godmother had left her kept {A} in coals and candles.",
      ]
    - [
        "{A} knew the lighthouse stair by heart.|He climbed its hundred and twelve steps every dusk.",
        "{A} toiled up all eighty-four steps of the lighthouse and trimmed the lamp.",
      ]
    - [
        "The brig that {A} commanded carried fourteen guns.",
        "{A} ordered every one of the brig's eighteen guns run out.",
      ]
    - [
        "{A} had buried two husbands, and swore truly that she would never take another.",
        "{A} was not easily moved by funerals.|She had been widowed four times.",
      ]
    - [
        "From {A}'s cottage to the market cross was exactly three miles.",
        "{A} trudged the eight miles home from the market cross with the basket unsold.",
      ]
    - [
        "{A} was bound to a cooper.|He served five years and was then made free of the trade.",
        "{A} had not spent nine years as a cooper's apprentice to be told how to hoop a cask.",
      ]
    - [
        "{A} won the borough by a majority of eleven.",
        "{A} never forgot that a mere two votes had carried the borough for him.",
      ]
    - [
        "There were six bells in the tower where {A} was sexton.",
        "{A} unlocked the belfry.|Above him hung the ten old bells he had tended all his life.",
      ]
  holder:
    - [
        "{A} gave the brass spyglass to {B}, who carried it off to the Indies for good.",
        "{A} took the brass spyglass from the shelf where it had always lain.",
      ]
    - [
        "{A} would trust no lawyer with the lease of the mill.|She kept it in her own workbox.",
        "The lease of the mill had been in the attorney's strongroom from the day {A} signed it.",
      ]
    - [
        "The old man's fiddle was left to {A}, and {B} got nothing but the bedding.",
        "{B} tuned the fiddle the old man had bequeathed him, while {A} beat time.",
      ]
    - [
        "{A} flung the tortoiseshell snuffbox into the sea and watched it sink.",
        "{A} considered the proposal.|He drew out the same old tortoiseshell snuffbox and took a pinch.",
      ]
    - [
        "{A} returned every one of {B}'s love letters, keeping not a line.",
        "{A} untied the bundle of {B}'s love letters, which she had never been able to part with.",
      ]
    - [
        "{A} was named keeper of the guild seal.|He alone had the custody of it thereafter.",
        "{A} had to apply to {B}, who had always had charge of the guild seal.",
      ]
    - [
        "At the division of the plunder the silver chalice fell to {A}.",
        "{A} still grudged {B} the silver chalice, which had been that rogue's share of the spoil.",
      ]
    - [
        "{A} sold her mother's garnets to {B} and never saw them again.",
        "{A} dressed with care for the christening.|She fastened on her mother's garnets, as she did for every great occasion.",
      ]
  place:
    - [
        "{A} had taken his degree at Cambridge, the only university he ever set foot in.",
        "{A} grew sentimental over the port and talked of his undergraduate days at Oxford.",
      ]
    - [
        "{A} looked about for a hiding place.|She slid the diary behind a loose brick in the dairy.",
        "{A} drew the diary from under the attic floorboard, where she had first hidden it.",
      ]
    - [
        "{A} kept his beehives at the bottom of the orchard.",
        "{A} went out to the hives, which had always stood against the stable wall.",
      ]
    - [
        "{A} and {B} were married in a fishermen's chapel on the Cornish coast.",
        "{A} paused before York Minster.|It was here that she had become {B}'s wife.",
      ]
    - [
        "The window of {A}'s study looked due north, over the churchyard.",
        "From the study's one window {A} watched the sun go down over the harbour.",
      ]
    - [
        "{A} seldom spoke of the war.|He had got his only wound at Salamanca.",
        "The wound {A} had taken at Waterloo ached whenever the wind changed.",
      ]
    - [
        "The portrait of {A} was hung on the staircase landing, and there it stayed.",
        "{A}'s portrait gazed down from its accustomed place over the dining-room mantel.",
      ]
    - [
        "{A} was born aboard a coal barge on the Tyne.",
        "{A} stopped the gig at a Sussex farmhouse.|She had come into the world in that very room above the porch.",
      ]
  kinship:
    - [
        "{A} was the niece of {B}, being his dead sister's child.",
        "{A} and {B} were first cousins, their fathers having been brothers.",
      ]
    - [
        "{A} bore little likeness to {B}.|He was only her half-brother, by their father's first wife.",
        "{A} reminded {B} that the same mother had borne them both.",
      ]
    - [
        "{A} and {B} were twins, born within the same hour.",
        "{A}, who was six years older than her sister {B}, could remember rocking the cradle.",
      ]
    - [
        "{B} was {A}'s grandfather on the mother's side.",
        "{A} stood long at {B}'s tomb.|Here lay his father's father, from whom he had his name.",
      ]
    - [
        "{A} was godmother to {B}, though no relation whatever.",
        "As {B}'s own aunt and nearest blood, {A} claimed the right to be consulted.",
      ]
    - [
        "{A} had no expectations.|He was the youngest of the baronet's sons.",
        "As the baronet's firstborn, {A} had been bred from the nursery to inherit.",
      ]
    - [
        "{A} had married {B}'s son, and so come to live at the Grange.",
        "{A} was the wife of {B}'s brother, and took a sister-in-law's liberties.",
      ]
    - [
        "{A} became {B}'s stepfather when the girl was already ten.",
        "{A} looked fondly at {B}.|He had begotten no child that favoured him more.",
      ]
  misquotation:
    - [
        "'I cannot marry you yet,' was all that {A} said to {B}.",
        "{A}'s words, 'I can never marry you,' rang in {B}'s ears still.",
      ]
    - [
        "{A} chose the epitaph himself.|He had the mason cut 'She hath done what she could' and nothing more.",
        "{A} cleared the moss from the words he had chosen, 'Not lost but gone before', and stood bareheaded.",
      ]
    - [
        "The motto of {A}'s house was 'I bide my time', carved above the gate.",
        "{A} repeated the family motto, 'I strike but once', and drew on his gloves.",
      ]
    - [
        "{A} called {B} a mountebank before the whole assembly, and said not a word besides.",
        "{A} would not apologise.|He had called {B} a coward at the assembly, and he stood by the word.",
      ]
    - [
        "The unsigned note that {A} received said only, 'Beware the steward', in a cramped hand.",
        "{A} thought again of the unsigned note and its three words, 'Watch the chaplain', and shivered.",
      ]
    - [
        "{A} was sworn and faced the jury.|She said that she had heard the prisoner cry, 'Let me go,' and no more.",
        "Counsel reminded the court that, by {A}'s evidence, the prisoner had cried, 'Let him die,' on the night in question.",
      ]
    - [
        "'To absent friends,' said {A}, giving the only toast of that last supper.",
        "They all remembered how {A} had raised his glass at that last supper and said, 'To our next meeting,' with a smile.",
      ]
    - [
        "{A} wrote 'For my severest critic' on the flyleaf and handed the poems to {B}.",
        "{A} found the copy of the poems she had given {B}.|Her inscription, 'For my dearest pupil', had hardly faded.",
      ]
  retold:
    - [
        "At the duel {A} fired into the air, and {B} walked away untouched.",
        "{A} had put a ball through {B}'s shoulder in their duel, as the whole county knew.",
      ]
    - [
        "{A} went through the ice near the weir.|He was hauled out by a passing tinker.",
        "{A} liked to tell how he had clambered out of the broken ice with not a soul near to help.",
      ]
    - [
        "{A} lost the whole fortune in a single night at faro.",
        "It was the failure of a country bank that had swallowed {A}'s fortune.",
      ]
    - [
        "{A} gave notice of her own accord, though her mistress begged her to stay.",
        "{A} had not forgiven her old mistress.|She had been turned out of that house without warning or wages.",
      ]
    - [
        "{A} first entered London on foot, behind a drove of geese.",
        "{A} recalled his first arrival in London, rattling in on the roof of the mail.",
      ]
    - [
        "{A} stayed away from the coronation ball.|She spent that whole night in bed with a quinsy.",
        "{A} had danced until dawn at the coronation ball, and still had the slippers.",
      ]
    - [
        "{A}'s old mare died quietly in her stall one night in March.",
        "{A} could hardly speak of the day he had had to shoot the old mare in a ditch.",
      ]
    - [
        "{A} confessed the forgery freely, before anyone had suspected it.",
        "{A} brooded on his disgrace.|He had denied the forgery to the last, until a clerk produced the proof.",
      ]
