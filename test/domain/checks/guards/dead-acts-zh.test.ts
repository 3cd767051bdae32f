import { describe, expect, test } from "vitest";
import { person, verdicts } from "./draft.js";

const BLOCKED = ["dead-acts blocker"];
const found = (text: string): string[] => verdicts(text, { entities: [person("沈砚", { status: "dead" })] });

describe("in Chinese, the dead may not act", () => {
  test.each([
    "沈砚的额角渗出一层细汗。",
    "沈砚的鼾声很快响了起来。",
    "沈砚的电话打了进来。",
    "沈砚的回答只有两个字：“不去。”",
  ])("through a body, a voice or a tool: %s", (text) => expect(found(text)).toEqual(BLOCKED));

  test.each([
    "沈砚说这话的时候，眼睛一直看着窗外。",
    "等沈砚赶到医院时，走廊里已经挤满了人。",
    "轮到沈砚时，他把筹码全推了出去。",
  ])("in a clause of time: %s", (text) => expect(found(text)).toEqual(BLOCKED));

  test.each([
    "后半夜换沈砚守着。",
    "今晚由沈砚守夜。",
    "这话惹得沈砚哈哈大笑。",
    "有沈砚在前面开路，一行人很快穿过了集市。",
  ])("as the object of one verb and the subject of the next: %s", (text) => expect(found(text)).toEqual(BLOCKED));

  test.each(["那封信被沈砚揉成一团。", "钱袋给沈砚抢了去。", "茶是沈砚沏的。", "她在沈砚的指点下重新调了弦。"])(
    "as an agent: %s",
    (text) => expect(found(text)).toEqual(BLOCKED),
  );

  test.each(["门外站着浑身湿透的沈砚。", "抢先开口的，是一向寡言的沈砚。", "她回头一看是沈砚。"])(
    "at the end of the sentence: %s",
    (text) => expect(found(text)).toEqual(BLOCKED),
  );

  test.each(["沈砚、老周和小七围着火堆分干粮。", "他跟沈砚碰了碰杯。", "她和沈砚一个烧火，一个擀面。"])(
    "together with others: %s",
    (text) => expect(found(text)).toEqual(BLOCKED),
  );

  test.each(["走廊尽头传来沈砚急促的脚步声。", "门开了，露出沈砚睡眼惺忪的脸。", "她被沈砚的呼噜吵醒了。"])(
    "by being heard or met: %s",
    (text) => expect(found(text)).toEqual(BLOCKED),
  );

  test.each([
    "他问沈砚要不要加点汤，对方摆摆手。",
    "老板娘冲沈砚喊了一声，他赶忙跑过去。",
    "她递过去的水，沈砚没有接。",
  ])("by answering: %s", (text) => expect(found(text)).toEqual(BLOCKED));

  test.each(["在所有人都以为事情就此了结的时候沈砚站了起来。"])("after a long opening: %s", (text) =>
    expect(found(text)).toEqual(BLOCKED),
  );

  test.each(["沈砚这才松开紧握的剑柄。", "沈砚拿出新买的手机给大家看。"])(
    "on an object that is described: %s",
    (text) => expect(found(text)).toEqual(BLOCKED),
  );

  test.each(["沈砚从不求人，这一回却低下了头。", "沈砚早有防备，抬腿便是一脚。"])(
    "later in a sentence that opens as a remark: %s",
    (text) => expect(found(text)).toEqual(BLOCKED),
  );

  test.each([
    "她正想起小时候的事，沈砚忽然拍了拍她的肩。",
    "照片从信封里滑出来，沈砚弯腰捡起。",
    "和当年一样，沈砚先倒了一碗酒。",
    "沈砚翻出当年的账本。",
    "葬礼结束后，沈砚开车送大家回城。",
  ])("beside a memory that is not of them: %s", (text) => expect(found(text)).toEqual(BLOCKED));

  test.each(["山高云自闲，水远月空流。孤舟人不见。沈砚摇了摇头。", "众人吓得魂飞魄散。沈砚点了点头。"])(
    "after a poem, or a word that only sounds ghostly: %s",
    (text) => expect(found(text)).toEqual(BLOCKED),
  );
});

describe("in Chinese, the dead may be spoken of", () => {
  test.each([
    "沈砚的手垂在担架外面，随着脚步一晃一晃。",
    "沈砚的眼睛还睁着，他伸手替他合上。",
    "沈砚安详地闭着眼，像是睡着了。",
  ])("as a body: %s", (text) => expect(found(text)).toEqual([]));

  test.each([
    "沈砚把一辈子都给了这所学校。",
    "沈砚终究没有熬过那个冬天。",
    "沈砚把房子留给了侄女。",
    "他是被沈砚带大的。",
  ])("as a life that is over: %s", (text) => expect(found(text)).toEqual([]));

  test.each(["他翻开相册，沈砚正冲着他笑。", "沈砚的声音从录音机里传出来。", "有一回沈砚喝醉了，拉着他说了半宿的话。"])(
    "in a record or a memory: %s",
    (text) => expect(found(text)).toEqual([]),
  );

  test.each(["沈砚的狗跑了过来，他蹲下摸了摸它。", "沈砚和她的合影还压在玻璃板下。", "远方传来沈砚的死讯。"])(
    "as the owner of what outlives them: %s",
    (text) => expect(found(text)).toEqual([]),
  );

  test.each(["她求沈砚保佑孩子平安。", "她抱着沈砚哭了一夜。", "沈砚走的时候，身边一个人也没有。"])(
    "as one whom others mourn: %s",
    (text) => expect(found(text)).toEqual([]),
  );
});
