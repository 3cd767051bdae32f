# Model-written pairs of a proof and the slip that contradicts it, by a model that never saw the ranking. It was not tuned on them.
zh:
  looks:
    - [
        "原来{A}落草时，左眉梢便带着一点朱砂痣，别处却干干净净。",
        "那婆子凑到灯前，认得{A}右边眉角上那颗胎里带来的红痣，不觉叫出声来。",
      ]
    - ["看那{A}时，生得五短身材，立在人前，只及常人肩膀。", "{A}本是个长大汉子，挤在人丛里，比众人还高出一头。"]
    - [
        "{A}掀帘进来，向众人唱了个喏。|只见他面如锅底，自小便是这般黑炭也似的皮肉。",
        "众人都道{A}天生一张白净脸儿，便是傅了粉的也比不过。",
      ]
    - ["这{A}天生不长髭须，颏下光溜溜的，半根也无。", "{A}听罢，手捻着那部垂到胸前的长髯，沉吟不语。"]
    - ["{A}早年被流矢射瞎了一只眼，从此只剩得独目看人。", "{A}闻言大怒，圆睁两眼，一双眸子精光四射。"]
    - [
        "{A}年纪虽轻，两颗门牙却已磕落，说起话来咝咝漏风。",
        "{A}接过茶来，道了声多谢。|他启唇一笑，露出满口齐整的白牙，一个也不缺。",
      ]
    - ["{A}自幼不曾缠裹，一双大脚，走起路来赛过男子。", "{A}轻提罗裙，露出那从小裹就的三寸金莲，一步一挪下了台阶。"]
    - ["{A}幼时出痘，落下一脸铜钱大的麻子，再也褪不去。", "媒婆把{A}上下相了一回，见那面皮光润如玉，并无半点瘢痕。"]
  number:
    - ["{A}一生只养得三个儿子，此外更无所出。", "到了寿日，{A}亲生的五位公子一字儿跪在堂前磕头。"]
    - ["{A}使一条浑铁禅杖，上秤称过，整整六十二斤。", "两个小喽啰抬着{A}那条八十斤重的铁禅杖，压得龇牙咧嘴。"]
    - ["{A}当下立了文契，向{B}借得纹银二百两。", "{B}取出旧契道：“{A}当初借去的本银是五百两，利钱还不曾算哩。”"]
    - [
        "{A}叹了口气，把酒杯放下。|他七岁上便没了父亲，全靠寡母纺绩度日。",
        "{A}垂泪道：“先父下世那年，小弟已是十五岁了。”",
      ]
    - ["{A}在牢里整整坐了四年，方才遇赦放出。", "提起那场官司，{A}恨道：“平白教我吃了九年牢饭！”"]
    - ["放榜那日，{A}高高中了乡试第六名。", "{A}整一整衣冠，上前见礼。|他当年秋闱取在第三十二名，与知县恰是同榜。"]
    - ["{A}祖上传下的水田，通共只有四十亩。", "{A}把祖遗的三百亩水田尽数写与了{B}。"]
    - ["{A}与{B}叙起年庚，却是{A}长了两岁。", "{A}笑道：“我比{B}足足大着十岁，怎好同他计较？”"]
  holder:
    - ["{A}腰间那口松纹古剑，乃是下山时师父亲手所赐。", "{A}抚着那口松纹剑道：“此物是我在东京市上花钱买来的。”"]
    - [
        "库房的钥匙只有一把，从来是{A}贴身收着，不曾交与别人。",
        "{A}要开库取缎子，只得去央{B}，原来那钥匙历来都在{B}手里。",
      ]
    - [
        "{A}送到渡口，站住了脚。|她褪下腕上的碧玉镯，递与{B}做个念想。",
        "{A}望着那只碧玉镯出神，想起这原是渡口分别时{B}送给自己的。",
      ]
    - ["那匹照夜白马，是{B}牵来送与{A}的贺礼。", "{A}指着照夜白道：“这马是我阵上夺来的，何曾承过谁的情？”"]
    - ["分家之时，那幅寒江独钓图归了{A}，{B}只得了一架旧书。", "{A}至今不平，只为当日析产，寒江独钓图竟分给了{B}。"]
    - [
        "{A}身上那领狐裘，是母亲一针一线缝了与他的。",
        "{A}见雪下得紧，忙去开箱。|他取出那领狐皮袍子，这还是岳丈从成衣铺里买来相赠的。",
      ]
    - [
        "两家定亲，将一面菱花镜剖开，有钮的半边留与{A}，无钮的交与{B}。",
        "{A}摸出自己从小藏着的那半面无钮的镜子，与{B}有钮的一合，分毫不差。",
      ]
    - [
        "老和尚临终，把紫金钵盂传给了{A}，别的徒弟一概无分。",
        "{A}叹道：“师父圆寂时，那紫金钵偏付与了{B}，我连摸也不曾摸着。”",
      ]
  place:
    - ["这{A}生在山东济南府，长到二十岁不曾出过府界。", "{A}道：“小人是苏州生、苏州长的，吃太湖水长大。”"]
    - ["{A}的宅子坐落在东门外石桥边，几代不曾搬动。", "{B}径投西门里鼓楼下，寻着了{A}家世代居住的老宅。"]
    - [
        "{A}收了雨伞，拂去身上水珠。|他头一回遇见{B}，便是在这灵隐寺的山门下。",
        "{A}对{B}道：“记得你我初次相逢，是在扬州的酒楼上。”",
      ]
    - ["{A}将亡妻葬在城南凤凰山下，亲手栽了两行松柏。", "清明这日，{A}备了纸钱，往城北芦花荡给浑家上坟去。"]
    - ["{A}是在五台山文殊院落的发，受的戒。", "{A}合掌道：“贫僧当年剃度，乃在嵩山少林寺中。”"]
    - ["府尹当厅判下，将{A}刺配沧州牢城。", "{A}摸了摸脸上金印，半晌无言。|他那年吃了官司，是发到江州去充的军。"]
    - ["{A}趁着夜深，把那坛银子埋在后园老槐树底下。", "{A}撬开厨下灶前的地砖，自己当年埋的那坛银子果然原封未动。"]
    - ["{A}初入仕途，头一任便选了湖广麻城知县。", "{A}道：“老夫头一回做官，是在福建的浦城县。”"]
  kin:
    - ["{A}是{B}一母同胞的亲哥哥。", "{A}与{B}原是姑表之亲，一个随父姓，一个是姑母所出。"]
    - ["{A}的父母只生得这一个，上无兄姊，下无弟妹。", "门上来报，说{A}的嫡亲妹子从家乡赶来了。"]
    - [
        "{A}听见叫唤，慌忙迎出门来。|原来{B}是他母亲的兄弟，他该叫一声娘舅。",
        "{A}道：“{B}是先父的胞弟，我的亲叔叔，岂有不管之理？”",
      ]
    - ["{A}娶的是{B}家的大女儿。", "{A}的娘子在{B}几个女儿里排行最小，因此最得疼爱。"]
    - ["{A}原是{B}从路旁拾来的弃儿，并非亲生。", "{B}哭道：“{A}是我十月怀胎生下的肉，教我如何舍得！”"]
    - [
        "{A}乃是偏房赵氏所生，正室夫人从不拿正眼看他。",
        "{A}昂然走进祠堂，拈香下拜。|他是正房太太肚里出来的嫡子，族中谁敢小觑。",
      ]
    - ["{A}的祖母在他出世前便已亡故，祖父也不曾再娶。", "{A}道：“我小时候，是亲奶奶天天抱在膝上喂饭的。”"]
    - ["{A}是{B}的儿媳，过门以来，侍奉甚是殷勤。", "{B}指着{A}向客人道：“这是老汉的亲闺女，还不曾许人家。”"]
  quote:
    - ["{A}临行嘱咐{B}道：“待到桂花开时，我必回来。”", "{B}埋怨道：“{A}走时亲口说的，桃花一开便回，如何还不见影？”"]
    - ["那道人送与{A}四个字，道是“遇水而止”。", "{A}猛然想起道人所赠的四字偈语，正是“逢山而住”。"]
    - [
        "{A}乘着酒兴，讨了笔砚。|他在粉壁上题道：“一剑霜寒万里秋。”",
        "{B}还记得{A}醉后写在墙上的那一句，念道：“一笛风清万里春。”",
      ]
    - ["{A}的家书上只有一句话：“田可卖，屋不可卖。”", "{B}道：“{A}信里写得明白，叫把房子卖了，田地务必留着。”"]
    - ["{A}传下将令，今夜口号是“太平”二字。", "事后{B}说起，那一夜{A}定的口号乃是“得胜”。"]
    - [
        "{A}对天发誓道：“我若负心，教我死于乱箭之下。”",
        "{A}立在船头，忽然打个寒噤。|他想起当年赌的咒，说的是若负了心，便葬身鱼腹。",
      ]
    - ["{A}亲笔给书斋题了匾，唤作“听雨轩”。", "{B}抬头看那书斋，{A}当年手书的“望云居”三字依然如故。"]
    - [
        "{A}在公堂上供道：“那晚小人只见一个穿青衣的翻墙出去。”",
        "知县道：“{A}前番当堂供称，跳墙的人身穿大红，本县记得清楚。”",
      ]
  event:
    - ["{A}失足跌下江去，亏得一个老渔翁撒网救起。", "{A}说起那回落江的事：“四下里没个人影，全仗我自己泅到岸上。”"]
    - ["{A}与{B}在擂台上斗了半日，终被{B}一脚踢下台来。", "谁不知那年打擂，是{A}赢了{B}，披红挂彩而回。"]
    - [
        "{A}守在床前，衣不解带。|挨到五更，他父亲终是痨病不治，咽了气。",
        "{A}切齿道：“我爹是在半路上被强人一刀杀死的！”",
      ]
    - ["{A}家的绸缎铺，被半夜里一场大火烧成了白地。", "自从那年绸缎铺叫洪水冲了去，{A}的家道便一日不如一日。"]
    - ["{A}成亲那日，大雨从早下到晚，花轿淋得透湿。", "{A}回想出嫁那一天，万里无云，日头晒得轿里好不闷热。"]
    - [
        "{A}见那大虫扑来，拈弓搭箭，只一箭便射死了它。",
        "{A}又吃了一碗酒，卷起袖子。|他当年打杀那只猛虎，全凭一双拳头，并不曾用半件兵器。",
      ]
    - ["{A}自己上表辞官，天子再三挽留不住，只得准了。", "{A}当年是被御史参了一本，革职逐出京城的。"]
    - ["{B}送来的一盘金子，{A}分文不受，当面叫原人抬了回去。", "{A}那回收下了{B}的一盘黄金，转手便拿去盖了花园。"]
en:
  looks:
    - [
        "{A} had eyes of a clear, pale blue, like a winter sky after rain.",
        "{A} turned upon him those dark brown eyes which had always been the chief beauty of her face.",
      ]
    - [
        "{A} was so tall that he was obliged to stoop at every door in the parish.",
        "Being a very little man, {A} could see nothing over the shoulders of the crowd.",
      ]
    - [
        "{A} laid aside her bonnet and drew near the fire.|Her hair was as black as a rook's wing, and had been so from the cradle.",
        "The sun fell upon the flaxen curls which {A} had kept unaltered since her infancy.",
      ]
    - [
        "An old sabre cut ran down the left cheek of {A}, and was the only mark the wars had set on him.",
        "{A} fingered the scar on his right cheek, as he always did when perplexed.",
      ]
    - [
        "Nature had furnished {A} with a short, snub nose, which no solemnity could dignify.",
        "{A} looked down his long aquiline nose at the petitioner.",
      ]
    - [
        "{A} had been perfectly bald since thirty, and scorned to wear a wig.",
        "{A} flung down the newspaper with an oath.|He thrust both hands through his thick grey hair until it stood on end.",
      ]
    - [
        "The surgeon had taken off {A}'s arm at the shoulder, and the empty sleeve was pinned across his breast.",
        "{A} came in from the yard with a brimming pail in each hand.",
      ]
    - [
        "{A} was freckled from brow to chin, summer and winter, in defiance of every lotion.",
        "No spot or freckle had ever been seen upon the ivory complexion of {A}.",
      ]
  number:
    - [
        "{A} had borne four daughters, and no other child.",
        "All six of {A}'s girls followed their mother up the aisle to the family pew.",
      ]
    - [
        "By her aunt's will {A} came into an annuity of three hundred pounds.",
        "The eight hundred a year which her aunt had left her made {A} an object of much attention.",
      ]
    - [
        "{A} leaned upon the rail and watched the cliffs draw near.|He had been eleven years in India, and was never to see it again.",
        '"I gave twenty years of my life to India," said {A}, "and have only a bad liver to show for it."',
      ]
    - [
        "{A} was but nineteen on the morning of her wedding.",
        '"I did not marry till I was seven-and-twenty," said {A}, "and I advise you to wait as long."',
      ]
    - [
        "From {A}'s gate to the church door was exactly two miles.",
        "{A} set out to walk the five miles that lay between his house and the church.",
      ]
    - [
        "Of the whole crew, only {A} and two others came alive out of the wreck.",
        "{A} knocked the ashes from his pipe.|He was one of nine who had survived the loss of that ship.",
      ]
    - [
        "{A} paid forty guineas for the chestnut mare, and thought her cheap.",
        '"That chestnut cost me ninety guineas," grumbled {A}, "and she is lame again."',
      ]
    - [
        "{A} was returned for the borough at his only contest by a majority of seventeen.",
        "{A} was fond of recalling the two hundred votes by which he had carried the borough.",
      ]
  holder:
    - [
        "The gold watch which {A} wore had been put into his hand by his dying father.",
        "{A} drew out the gold watch he had bought for himself with his first quarter's salary.",
      ]
    - [
        "{A} kept the only key of the cellar, and had never once trusted it to another.",
        "{A} was forced to apply to {B}, in whose charge the cellar key had always been.",
      ]
    - [
        "{A} lingered a moment at the stile.|Then she unclasped her silver locket and gave it to {B} for a keepsake.",
        "{A} wept over the silver locket, which {B} had given her when they parted at the stile.",
      ]
    - [
        "The pianoforte was a birthday present to {A} from {B}.",
        '"My grandmother left me this pianoforte," said {A}, "and it has never been out of the family."',
      ]
    - [
        "When the effects were divided, the family Bible fell to {A}, and the plate to {B}.",
        "{A} had never forgiven {B} for getting the family Bible at the division.",
      ]
    - [
        "{A}'s Indian shawl had been sent home to her by her brother the lieutenant.",
        "{A} shivered, and rose to shut the window.|She drew closer the Indian shawl, that gift of her old schoolmistress.",
      ]
    - [
        "The duelling pistols belonged to {A}, and {B} had merely the loan of them.",
        "{A} had never owned a pistol in his life, the duelling pair being the property of {B}.",
      ]
    - [
        "It was the gamekeeper who gave {A} the spaniel, then a puppy of six weeks.",
        "{A} patted the old spaniel, and blessed the vicar for having made her a present of him.",
      ]
  place:
    - [
        "{A} was born in a narrow street behind the quay at Bristol.",
        '"I first saw the light in a Yorkshire farmhouse," said {A}, "and I hope to die in one."',
      ]
    - [
        "{A} occupied, then and ever afterwards, two rooms over a saddler's in Holborn.",
        "{B} drove to Chelsea, where {A} had lodged ever since coming to town.",
      ]
    - [
        "{A} coloured a little at the name.|She had first met {B} in the Assembly Rooms at Bath.",
        "{A} reminded {B} of the Dover packet, on whose deck they had first set eyes on one another.",
      ]
    - [
        "{A} took his degree at Oxford, the only university he ever entered.",
        "{A} talked at length of his undergraduate days at Cambridge.",
      ]
    - [
        "{A} buried his mother in the little churchyard at Grasmere.",
        "{A} went on Sunday to Highgate, to lay flowers on his mother's grave.",
      ]
    - [
        "{A} and {B} were married over the anvil at Gretna Green.",
        "{A} bade the coachman stop in Hanover Square.|It was in that very church that she had become the wife of {B}.",
      ]
    - [
        "{A} hid the will behind a loose panel in the library.",
        "{A} crept up to the garret and took the will from the trunk where she had first concealed it.",
      ]
    - [
        "The ball which lamed {A} for life struck him at Salamanca.",
        '"I have limped ever since they shot me at Waterloo," said {A}.',
      ]
  kin:
    - [
        "{A} was the elder sister of {B}, and had ruled him from the nursery.",
        "{A}, being only a cousin of {B}, did not feel entitled to remonstrate.",
      ]
    - [
        "{A} was an only child, and had all the faults of one.",
        "The morning post brought {A} a letter from his own brother, begging for money.",
      ]
    - [
        "{A} rose respectfully as the door opened.|He was nephew to {B}, being the son of that gentleman's sister.",
        '"{B} is my father''s brother," said {A}, "and I will not hear him abused."',
      ]
    - [
        "{A} was stepmother to {B}, whom she had first seen as a boy of ten.",
        "{A} remembered the bitter night on which she had given birth to {B}.",
      ]
    - [
        "{A} was the youngest of the baronet's sons, and had nothing to expect.",
        "As the baronet's first-born, {A} succeeded of course to the title.",
      ]
    - [
        "{A} had never married, and lived to the last a childless bachelor.",
        "{A} settled himself in the great chair.|His late wife's portrait hung above him, and their grandson played at his feet.",
      ]
    - [
        "{A} and {B} were twins, born within the same quarter of an hour.",
        "{A} had been a great girl at school when her sister {B} came into the world.",
      ]
    - [
        "{A} had married the sister of {B}, and the two men dined together every Sunday.",
        "{A}, whose wife was {B}'s daughter, stood in some awe of his father-in-law.",
      ]
  quote:
    - [
        '"I shall be home by Christmas," said {A} to {B}, as the coach moved off.',
        '"{A} told me at the coach door, ''Look for me at Midsummer,''" said {B}.',
      ]
    - [
        'The note which {A} left upon the table contained but four words: "Do not follow me."',
        '{B} could never forget the words of the note {A} had left behind: "Come and find me."',
      ]
    - [
        '{A} took up the pen, and considered.|Upon the fly-leaf he wrote, "To my truest friend," and nothing more.',
        '{B} opened the volume at the fly-leaf, and read once more {A}''s inscription, "To my dearest pupil."',
      ]
    - [
        '"Forgive your brother," whispered {A}, and never spoke again.',
        'The last words of {A}, as all who stood by the bed remembered, were "Never trust your brother."',
      ]
    - [
        '{A} chose for the motto on his new carriage, "Slow and Sure."',
        'The carriage still bore the motto {A} had first chosen for it, "Bold and Ready."',
      ]
    - [
        '"You will marry a sailor," said the gipsy, peering into {A}''s palm.',
        '{A} laughed softly over her sewing.|The gipsy had told her, "You shall have a parson for your husband."',
      ]
    - [
        '"I heard the clock strike ten as the shot was fired," {A} deposed at the inquest.',
        '"{A} swore before the coroner that the shot came on the stroke of midnight," said the attorney.',
      ]
    - [
        '{A} declared before the whole table that {B} was "a coward," and would say no more.',
        '"''A thief'' was what {A} called me at that dinner," cried {B}; "that was the very word."',
      ]
  event:
    - [
        "{A} was dragged senseless from the mill-race by {B}.",
        "{A} often told how he had plunged into the mill-race and brought {B} out senseless.",
      ]
    - [
        "{A}'s father died quietly in his bed, of a low fever.",
        "{A} had never mounted a horse since her father was killed in the hunting field.",
      ]
    - [
        "{A} heard {B} to the end, with her eyes upon the carpet.|She refused him, gently but absolutely, and he never asked again.",
        "{A} recollected how joyfully she had accepted {B} on the day he proposed.",
      ]
    - [
        "The failure of the county bank swept away the whole of {A}'s fortune.",
        "It was well known that {A} had lost every shilling of his inheritance at cards.",
      ]
    - [
        "In the duel {A} fired into the air, and {B} walked from the ground unhurt.",
        "{A} still repented of the bullet he had put through {B}'s shoulder when they fought.",
      ]
    - [
        "The jury acquitted {A} of the forgery without leaving the box.",
        "{A} hurried past the assize court with averted face.|There he had been found guilty of the forgery, and sentenced.",
      ]
    - [
        "{A} arrived a day too late for her uncle's funeral.",
        "{A} described how she had stood in the rain and watched her uncle's coffin lowered.",
      ]
    - [
        "{A} ran away from school by night, of his own accord, and never went back.",
        "{A}'s schooling had ended on the morning the headmaster publicly expelled him.",
      ]
