# More model-written pairs that the ranking was tuned on.
# A and B stand for two of the book's own names. What stands before a | leads in to the sentence that counts.
en:
  looks:
    - [
        "{A} laughed, and showed the gap where a front tooth had been knocked out.",
        "{A} grinned.|Not one of those perfect teeth was missing.",
      ]
    - ["{A} wore a beard, square and already white.", "{A} stroked his brown beard and considered."]
    - [
        "{A} took up the pen.|He was left-handed, and smudged every line.",
        "{A} wrote, as he did everything, with his right hand.",
      ]
    - [
        "There was an anchor tattooed on {A}'s forearm.",
        "{A} rolled up a sleeve, and the tattoo of a swallow moved with the muscle.",
      ]
    - [
        "{A} came in out of the rain.|Her cloak was dark blue, the only one she owned.",
        "{A} hung her one cloak, the scarlet, on its nail.",
      ]
    - ["The cannon had left {A} deaf in the left ear.", "{A} turned his deaf right ear to the speaker."]
    - ["A mole sat just under {A}'s lip.", "{B} would have known {A} anywhere by the mole on her temple."]
    - ["{A}'s spaniel was black from nose to tail.", "The white spaniel trotted in at {A}'s heels."]
  numbers:
    - [
        "{A} owed the chandler ninety pounds.",
        "{A} did the sum again.|His debt to the chandler had been two hundred from the start.",
      ]
    - [
        "The lighthouse stood eleven miles from the village.",
        "It was a walk of four miles to the lighthouse, as everyone in the village knew.",
      ]
    - ["{A} had borne three children, all girls.", "{A} sighed.|Five children had worn her out."]
    - ["The lease on the orchard was to run for twenty years.", "{A} had taken the orchard on a ten-year lease."]
    - ["{A} was nine when the flood took the house.", "{A} had been fifteen in the year of the flood."]
    - ["The coach left the square every morning at six.", "{A} hurried, for the morning coach always went at eight."]
    - [
        "{A} loaded the pistol with his last two bullets.",
        "{A} had put four bullets in the pistol, and had not fired it since.",
      ]
    - [
        "{A} paid the cook twelve shillings a month.",
        "The cook's wages, which {A} had never changed, were seven shillings.",
      ]
  holder:
    - ["{A} pawned the violin and tore up the ticket.", "{A} took his violin down from the wall and tuned it."]
    - ["The only copy of the map went into {A}'s boot.", "{B} unfolded the map, which had been with him all along."]
    - [
        "{A} hesitated.|Then he gave his father's sabre to the innkeeper, for good.",
        "The sabre that had been his father's still hung at {A}'s side.",
      ]
    - [
        "The ring that {B} gave {A} was set with a garnet.",
        "{A} twisted {B}'s ring until the sapphire caught the light.",
      ]
    - ["{A} left the umbrella on the packet boat and never saw it again.", "{A} shook out the same old umbrella."]
    - ["{A} had the spyglass from an old pilot at Dover.", "{A} raised the spyglass.|It had been his grandfather's."]
    - [
        "The chest was of oak, and it took both {A} and {B} to lift it.",
        "{A} knelt by the cedar chest they had carried up together.",
      ]
  place:
    - [
        "{B} proposed to {A} in the laundry, among the wet sheets.",
        "{A} never passed the rose garden without thinking of {B}'s proposal there.",
      ]
    - [
        "The ball struck {A} in the shoulder and lodged there.",
        "{A} winced.|The ball was still in his thigh, where it had struck.",
      ]
    - ["They found the pedlar's body in the lime kiln.", "{A} pointed to the ditch where the pedlar had been found."]
    - [
        "{A} learned her trade from a glover in Worcester.",
        "{A} had been apprenticed in York, and still cut gloves the way she learned there.",
      ]
    - ["{A}'s bedroom faced east, over the stables.", "From her bedroom {A} watched the sun go down in the west."]
    - [
        "{A} thought for a moment.|She sewed the banknotes into the hem of her petticoat.",
        "{A} felt for the banknotes she had stitched into her bonnet.",
      ]
    - [
        "The old schoolmaster was laid to rest on the hill, beside his wife.",
        "{A} visited the schoolmaster's grave down by the river.",
      ]
  kinship:
    - [
        "Little Tabitha was {A}'s niece, and had the run of the house.",
        "{A} lifted his daughter Tabitha on to his knee.",
      ]
    - [
        "{A} had one brother, younger by a year, who had gone for a soldier.",
        "{A} had a letter from her elder brother, the soldier.",
      ]
    - ["{A}'s father was a blacksmith.", "{A} bristled.|His father had been a clergyman, and he let no one forget it."]
    - ["{A} had never married.", "{A} spoke of his late wife, and of the day he married her."]
    - ["The farm came to {A} from an aunt.", "{A} would not sell the farm that his grandfather had left him."]
    - [
        '{A} nodded at the portrait.|"That is my stepmother, Lavinia."',
        "Lavinia, {A}'s sister, had sat for the portrait.",
      ]
  misquotation:
    - [
        'The old man''s last words were, "Look under the blue stone."',
        '"Look behind the blue door," the old man had said as he died.',
      ]
    - [
        '"A debt is a dog that knows the way home," {A} remarked.',
        "As {A} once put it, a lie is a dog that finds its way home.",
      ]
    - [
        "The telegram read: ARRIVING TUESDAY. BRING NOBODY.",
        "The telegram had told him to come on Thursday and bring nobody.",
      ]
    - [
        '{A} raised his hand.|"I swear I will never touch cards again."',
        "{A} had sworn never to touch brandy again; those were his very words.",
      ]
    - [
        "Inside the band was engraved: Till the sea runs dry.",
        "She knew what was engraved there without looking: till the stars go out.",
      ]
    - ["{A} named the boat the Kittiwake.", "{A} rowed out to his boat, the Cormorant, which he had named himself."]
    - [
        '"You will cross water twice and be rich," the fortune-teller told {A}.',
        "The fortune-teller had foretold that {A} would die poor.",
      ]
  retold:
    - [
        "{A} escaped from the gaol in a basket of dirty linen.",
        "{A} liked to tell how he had got out of gaol over the roof.",
      ]
    - ["It was snowing hard on the day that {A} left home.", "{A} remembered leaving home, and the heat of that day."]
    - [
        "{A} struck first, and {B} never raised a hand.",
        "{A} would not apologise.|{B} had struck the first blow, after all.",
      ]
    - ["The poison had been put in the soup.", "They all knew by now that it was the wine that had been poisoned."]
    - [
        "{A} lost the race by a length, to a butcher's boy.",
        "{A} had beaten the butcher's boy in that race, and was still proud of it.",
      ]
    - [
        "{A} pushed the plate away.|Oysters had always made her ill.",
        "{A} ordered oysters, her favourite dish since girlhood.",
      ]
    - [
        "Lightning split the elm on the night of the christening.",
        "{A} sat on the stump of the elm, which the woodmen had felled after the christening.",
      ]
zh:
  looks:
    - ["{A}一笑，露出缺了的那颗门牙。", "{A}咧开嘴。|一口牙整整齐齐，门牙尤其白。"]
    - ["{A}留着一把胡子，已经全白了。", "{A}捋着黑油油的胡子，想了一想。"]
    - ["{A}提起笔。|他是左撇子，写一行蹭花一行。", "{A}做什么都用右手，写字也是，从来不是左撇子。"]
    - ["{A}的小臂上刺着一只铁锚。", "{A}挽起袖子，臂上刺的燕子跟着一动。"]
    - ["{A}冒雨进了门。|他只有这一件斗篷，藏青色的。", "{A}把仅有的那件大红斗篷挂到钉子上。"]
    - ["那一炮把{A}的左耳震聋了。", "{A}把聋了的右耳朝着说话的人。"]
    - ["{A}嘴唇底下长着一颗痣。", "凭着额角那颗痣，{B}到哪儿都认得出{A}。"]
    - ["{A}养的那条狗从头黑到尾。", "那条白狗跟在{A}脚后进来了。"]
  numbers:
    - ["{A}欠着油坊九十吊钱。", "{A}又算了一遍。|油坊那笔债，打头起就是二百吊。"]
    - ["灯塔离村子有十一里地。", "村里人都知道，到灯塔不过四里路。"]
    - ["{A}有三个孩子，全是闺女。", "{A}叹了口气。|五个孩子把他累垮了。"]
    - ["果园的租约一签就是二十年。", "那片果园，{A}当初租了十年。"]
    - ["大水冲走房子那年，{A}九岁。", "发大水的时候{A}已经十五岁了。"]
    - ["渡船每天卯时从码头开出。", "{A}加快脚步，渡船向来是辰时开。"]
    - ["{A}把最后两支箭插进箭囊。", "{A}的箭囊里装了四支箭，此后一支没动过。"]
    - ["{A}每月给厨子十二个铜板。", "厨子的工钱是七个铜板，{A}从来没改过。"]
  holder:
    - ["{A}当掉了胡琴，连当票也撕了。", "{A}从墙上取下胡琴，调了调弦。"]
    - ["地图只有一张，{A}把它塞进了靴筒。", "{B}摊开地图，这东西一直在他身上。"]
    - ["{A}犹豫了一下。|他到底把父亲的腰刀送给了店家。", "父亲留下的腰刀仍旧挂在{A}身上。"]
    - ["{B}送给{A}的戒指上镶着一粒玛瑙。", "{A}转着{B}给的戒指，上头的翡翠一闪一闪。"]
    - ["{A}把油纸伞忘在了船上，再没找回来。", "{A}抖了抖那把用了多年的油纸伞。"]
    - ["{A}的千里镜是一个老舵工给的。", "{A}举起千里镜。|这是他祖父传下来的。"]
    - ["箱子是樟木的，{A}和{B}两个人才抬得动。", "{A}蹲在两人一起抬上来的那口铁皮箱子跟前。"]
  place:
    - ["{A}和{B}是在磨坊里拜的把子。", "每回路过桃园，{A}都想起跟{B}在那儿拜把子。"]
    - ["那颗铁砂打进{A}的肩膀，没取出来。", "{A}疼得一咧嘴。|铁砂还留在他大腿里。"]
    - ["货郎的尸首是在石灰窑里找到的。", "{A}指了指当初发现货郎的那条水沟。"]
    - ["{A}的手艺是在徽州跟一个皮匠学的。", "{A}当年在汉口学徒，至今还照那皮匠的法子下刀。"]
    - ["{A}的卧房朝东，底下就是马棚。", "{A}在朝西的卧房里看着日头落下去。"]
    - ["{A}想了一想。|他把银票缝进了棉袄的下摆。", "{A}摸了摸缝在帽子里的银票。"]
    - ["老塾师葬在山顶，挨着他的妻子。", "{A}到河边给塾师上了坟。"]
  kinship:
    - ["小满是{A}的侄女，满屋子乱跑也没人管。", "{A}把女儿小满抱到膝上。"]
    - ["{A}只有一个弟弟，早年当兵去了。", "{A}收到了当兵的哥哥寄来的信。"]
    - ["{A}的爹是个打铁的。", "{A}沉下脸。|他爹是教书先生，这一点他不许人忘。"]
    - ["{A}一辈子没娶过亲。", "{A}说起亡妻，说起娶亲那天的事。"]
    - ["这座茶园是姑妈留给{A}的。", "爷爷传下的茶园，{A}说什么也不卖。"]
    - ["{A}朝画像一努嘴。|“那是我继母，柳三娘。”", "画像上是{A}的姐姐柳三娘。"]
  misquotation:
    - ["老头咽气前只说了一句：“去青石板底下找。”", "“去青砖墙后头找。”老头临死是这么说的。"]
    - ["{A}说：“债是一条认得家门的狗。”", "用{A}的话讲，谎是条狗，自己认得家。"]
    - ["电报上写着：初二到，勿带人。", "那封电报叫他初八到，不要带人。"]
    - ["{A}举起手。|“我发誓，这辈子再不碰骰子。”", "{A}发过誓，原话是这辈子再不沾酒。"]
    - ["镯子里圈錾着一行小字：海枯不悔。", "不用看她也知道镯子里錾的是什么：石烂不移。"]
    - ["{A}给那条船起名叫白鹭号。", "{A}划向他的鸬鹚号，船名是他自己起的。"]
    - ["算命的对{A}说：“你要过两回水，然后发大财。”", "算命先生早说过，{A}到死都是穷命。"]
  retold:
    - ["{A}是躲在一筐脏衣裳里逃出大牢的。", "{A}爱跟人讲他怎么翻屋顶逃出了大牢。"]
    - ["{A}离家那天下着大雪。", "{A}还记得离家的那一日，热得人发昏。"]
    - ["是{A}先动的手，{B}始终没还一下。", "{A}不肯赔不是。|那天毕竟是{B}先动手。"]
    - ["砒霜是下在鸡汤里的。", "如今人人都知道，那砒霜掺在了酒里。"]
    - ["赛马时{A}差一个马身，输给了屠户的儿子。", "那回赛马赢了屠户家的小子，{A}至今得意。"]
    - ["{A}推开盘子。|他一吃螃蟹就浑身起疹子。", "{A}要了一盘螃蟹，这是他从小最爱吃的。"]
    - ["办满月酒那晚，老榆树叫雷劈了。", "{A}坐在榆树桩上，这树是满月酒之后请人锯倒的。"]
