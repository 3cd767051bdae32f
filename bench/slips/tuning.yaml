# Model-written pairs of a proof and the slip that contradicts it. The ranking was tuned on these.
# A and B stand for two of the book's own names. What stands before a | leads in to the sentence that counts.
en:
  looks:
    - [
        "{A} turned from the window.|Her eyes were grey, and gave nothing away.",
        "{A} looked up.|There was no anger in her green eyes.",
      ]
    - ["A thin white scar ran through {A}'s left eyebrow.", "{A} rubbed the old scar above his right eye."]
    - ["{A} pulled off his cap.|His hair was as red as a fox.", "The wind had made a nest of {A}'s black hair."]
    - [
        "Since the fall from the hayloft {A} had dragged his right foot.",
        "{A} came slowly up the path.|He was favouring his left foot, as he had ever since the hayloft.",
      ]
    - [
        "{A} was the shortest person in any room, and wore heels to hide it.",
        "{A}, who had always been the tallest in the room, stooped under the lintel.",
      ]
    - [
        "On the inside of her wrist {A} had a birthmark like a small plum.",
        "The collar slipped, and showed the birthmark on {A}'s neck.",
      ]
  numbers:
    - [
        "{A} had turned twenty-six that spring.",
        "{A} shrugged.|She was thirty-one, and had turned it only that spring.",
      ]
    - [
        "The mare cost {A} forty guineas, which was all he had.",
        "{A} had never regretted the sixty guineas he gave for that horse.",
      ]
    - [
        "There were nineteen steps down to the cellar, and {A} counted them all.",
        "{A} went down the twelve cellar stairs in the dark.",
      ]
    - [
        "{A} spoke of it seldom.|He had served seven years on a whaler.",
        "Three years of whaling had taught {A} to sleep anywhere.",
      ]
    - [
        "{A} was given room fourteen, at the back of the inn.",
        "{B} knocked at number nine, the room where {A} had lodged from the first.",
      ]
    - [
        "Five of them had gone into the mine, and only {A} came up.",
        "{A} still dreamed of the mine, and of the eight who went in.",
      ]
  holder:
    - [
        "{A} slipped the key of the boathouse into {B}'s pocket and told her to keep it.",
        "{A} had never parted with the boathouse key, and he took it out now.",
      ]
    - [
        "{A} stood on the bridge a long while.|Then she let the locket fall into the river.",
        "{A} opened her locket and looked at the face inside.",
      ]
    - [
        "The compass was a present from {B}, and {A} carried it everywhere.",
        "{A} tapped the compass he had won at cards.",
      ]
    - [
        "{A} burned the will in the kitchen stove, page by page.",
        "{A} unlocked the drawer.|The will lay where he had put it, every page.",
      ]
    - ["{A}'s watch was silver, with a dent in the lid.", "{A} drew out his gold watch and frowned at it."]
  place:
    - [
        "They had chained {A} to a hydrant and left him there until dawn.",
        "{A} still had the marks from the night they chained him to the freezer handle.",
      ]
    - [
        "It was in the fish market that {A} first set eyes on {B}.",
        "{A} thought of the churchyard where he had first seen {B}.",
      ]
    - [
        "{A} buried the tin box under the pear tree.",
        "{A} fetched a spade.|The box was by the well, where she had buried it.",
      ]
    - ["{A} was born above a bakery in Leith.", '"I was born in Bristol," said {A}, "and I mean to die there."']
    - [
        "{A} hid the letters behind a loose brick in the chimney.",
        "The letters were still under the mattress, where {A} had hidden them.",
      ]
  kinship:
    - ["The ferryman, Osgood, was {A}'s uncle on the mother's side.", "{A} had not spoken to cousin Osgood in years."]
    - [
        "{A} was an only child, and had always minded it.",
        "{A} smiled.|As a child she had shared a bed with two sisters.",
      ]
    - [
        "It was her grandmother who taught {A} to swim.",
        "{A} struck out for the bank, swimming as her father had taught her.",
      ]
    - [
        "{A} did not answer at once.|His mother had died of a fever when he was four.",
        "{A}'s mother had drowned, and he had hated water since.",
      ]
  misquotation:
    - ['"Never lend what you cannot burn," said {A}.', "What had {A} told her?|Never borrow what you cannot burn."]
    - [
        "The note said only: Wait for me at the third bell.",
        "She knew the note by heart: wait for me at the last bell.",
      ]
    - [
        '{A} took her hands.|"I will be back before the apples are in."',
        "{A} had promised to be back before the snow, and she had believed him.",
      ]
    - [
        'The password, {A} whispered, was "cold harbour."',
        '"Safe harbour," he said, giving the password just as he had been told it.',
      ]
    - [
        "Over the door someone had carved the words WE KEEP FAITH.",
        "He remembered the motto carved above that door: we keep watch.",
      ]
  retold:
    - [
        "{A} broke the pantry window with a flat-iron and climbed through.",
        "{B} had heard how {A} smashed the window with a boot to get into the pantry.",
      ]
    - [
        "It was {A} who pulled the boy out of the millrace.",
        "The boy owed his life to {B}, who had dragged him from the millrace.",
      ]
    - [
        "The barn burned on a Sunday, while everyone was at church.",
        "Nobody had forgotten the Friday night when the barn went up in flames.",
      ]
    - ["{A} sold her piano to pay the surgeon.", "{A} looked away.|The surgeon's bill had cost her her pearls."]
    - [
        "A dog had taken the top of {A}'s thumb when he was a boy.",
        "{A} held up the thumb he had shortened with an axe.",
      ]
    - [
        "{A} could not read, and signed with a cross.",
        "{A} read the contract through twice and signed it with a flourish.",
      ]
zh:
  looks:
    - ["{A}转过脸来。|他的眼珠是灰的，看不出喜怒。", "{A}抬起头。|那双绿眼珠里没有一点怒气。"]
    - ["{A}左边眉毛上有一道细细的白疤。", "{A}摸了摸右眉那条旧疤。"]
    - ["{A}摘下帽子。|他一头红发，像只狐狸。", "风把{A}乌黑的头发吹得乱糟糟的。"]
    - ["自从跌下草垛，{A}的右脚就跛了。", "{A}慢慢走上坡来。|他拖着那只跛了多年的左脚。"]
    - ["{A}个子最矮，总在靴子里垫东西。", "{A}向来个子最高，进门得低头。"]
    - ["{A}手腕内侧有块胎记，像颗小李子。", "领口一松，露出{A}脖子上的胎记。"]
  numbers:
    - ["那年开春，{A}刚满二十六岁。", "{A}笑了笑。|他开春就三十一岁了。"]
    - ["为了这匹母马，{A}花了四十两银子，那是他全部的家当。", "当初买马的六十两银子，{A}从没心疼过。"]
    - ["下地窖的台阶共十九级，{A}一级一级数过。", "{A}摸黑走完地窖那十二级石阶。"]
    - ["{A}很少提从前。|他在盐船上做过七年苦工。", "跑了三年盐船，{A}在哪儿都睡得着。"]
    - ["{A}住进了客栈后头的十四号房。", "{B}敲了敲九号房的门，{A}一直住这间。"]
    - ["下矿的一共五个人，只有{A}爬了上来。", "{A}还常梦见那口矿，梦见一道下去的八个人。"]
  holder:
    - ["{A}把船坞的钥匙塞给{B}，叫他收好。", "船坞钥匙{A}从没离过身，这时便掏了出来。"]
    - ["{A}在桥上站了很久。|末了他一松手，玉佩掉进了河里。", "{A}解下腰间的玉佩，看了又看。"]
    - ["这只罗盘是{B}送的，{A}走到哪儿都带着。", "{A}敲了敲赌钱赢来的罗盘。"]
    - ["{A}把遗书一页一页塞进灶膛烧了。", "{A}打开抽屉。|遗书好端端躺在里面，一页不少。"]
    - ["{A}的酒壶是银的，盖子上瘪了一块。", "{A}掏出那把金酒壶，皱了皱眉。"]
  place:
    - ["他们把{A}铐在消防栓上，一直扔到天亮。", "那一夜被铐在冰柜把手上，{A}腕上至今有印子。"]
    - ["{A}头一回见到{B}，是在鱼市口。", "{A}想起在城隍庙头一次见{B}的情形。"]
    - ["{A}把铁盒埋在了梨树底下。", "{A}找来一把锹。|那只盒子是他亲手埋在井边的。"]
    - ["{A}生在扬州一家烧饼铺的楼上。", "{A}说：“我生在苏州，死也要死在那儿。”"]
    - ["{A}把那叠信藏进了烟囱的砖缝。", "那叠信还压在褥子下面，{A}藏的地方没人动过。"]
  kinship:
    - ["摆渡的老葛是{A}的亲舅舅。", "{A}好些年没跟表哥老葛说过话了。"]
    - ["{A}是独生子，从小没个伴。", "{A}笑了。|他从小跟两个姐姐挤一张床。"]
    - ["{A}的水性是外婆教出来的。", "{A}仗着父亲教的水性，朝岸边游去。"]
    - ["{A}半晌没答话。|他四岁那年，娘害伤寒死了。", "{A}的娘是淹死的，他从此怕水。"]
  misquotation:
    - ["{A}说：“烧不得的东西，别借给人。”", "{A}当初怎么说的？|丢不得的东西，别借给人。"]
    - ["字条上只有一句：三更在钟楼等我。", "那张字条他背得出来：五更，钟楼，等我。"]
    - ["{A}握住他的手。|“等收了枣，我就回来。”", "{A}答应过下雪就回来，他信了。"]
    - ["{A}压低声音，说暗号是“寒江”。", "“秋江。”他照着人家教的报了暗号。"]
    - ["门楣上刻着四个字：守信如山。", "他记得那门楣上刻的是守口如瓶。"]
  retold:
    - ["{A}抄起熨斗砸破厨房的窗户，钻了进去。", "{B}听人讲过，{A}那回是一脚踹开窗子进的厨房。"]
    - ["把那孩子从水渠里捞上来的是{A}。", "那孩子的命是{B}给的，当年是他下渠救的人。"]
    - ["谷仓是端午那天烧的，全村都去看龙舟了。", "谁也忘不了中秋夜里谷仓那场大火。"]
    - ["{A}卖了祖传的琴，才付清郎中的诊金。", "{A}别过脸去。|为了请郎中，他把祖传的砚台卖了。"]
    - ["{A}小时候被狗咬掉了半截拇指。", "{A}竖起那根叫斧头剁短的拇指。"]
    - ["{A}不识字，画押只会画个圈。", "{A}把契约上的字细细念了两遍，提笔画押。"]
