/** Only the characters that the guards' patterns use, each traditional one followed by its simplified form, as OpenCC pairs them. */
const PAIRS = `
  丟丢 並并 併并 來来 係系 倆俩 個个 們们 倖幸 側侧 偽伪 備备 傢家 傳传 僅仅 價价 儘尽 兒儿 內内 兩两 凍冻 剛刚 剝剥
  劃划 劍剑 勁劲 動动 勢势 區区 卻却 唸念 問问 喚唤 喪丧 喫吃 嗆呛 嘆叹 嘗尝 噹当 嚇吓 嚐尝 嚥咽 嚮向 囑嘱 圍围 圓圆
  圖图 報报 墳坟 墻墙 壓压 夢梦 夾夹 奪夺 婦妇 嬰婴 孃娘 孫孙 學学 實实 寫写 將将 尋寻 對对 屍尸 嵗岁 巔巅 師师 帳帐
  帶带 幾几 廟庙 廳厅 張张 強强 彌弥 彎弯 彔录 彿佛 後后 從从 復复 愛爱 慘惨 慾欲 憶忆 應应 懞蒙 懷怀 戰战 拋抛 捱挨
  捲卷 掃扫 掙挣 掛挂 換换 揮挥 搖摇 搶抢 摟搂 摺折 撈捞 撐撑 撣掸 撥拨 撲扑 撿捡 擊击 擋挡 擔担 據据 擠挤 擰拧 擱搁
  擺摆 攏拢 攔拦 攙搀 敗败 敵敌 數数 斬斩 斷断 於于 昇升 時时 晉晋 曏向 書书 會会 條条 極极 槍枪 樂乐 標标 樣样 樹树
  機机 檔档 檯台 歎叹 歡欢 歲岁 歸归 歿殁 殞殒 殭僵 殮殓 殺杀 氣气 沒没 沖冲 涼凉 湊凑 準准 滅灭 滾滚 滿满 漲涨 漸渐
  濛蒙 瀋沈 瀰弥 為为 無无 燈灯 燒烧 燙烫 爭争 爲为 牆墙 犧牺 獸兽 現现 畢毕 畫画 當当 痠酸 發发 皺皱 盡尽 盪荡 眾众
  睜睁 矇蒙 硯砚 確确 種种 稱称 穩稳 筆笔 箇个 節节 紅红 終终 絆绊 結结 給给 經经 緊紧 線线 緣缘 編编 緩缓 縫缝 縮缩
  縱纵 總总 織织 繞绕 繡绣 繫系 纔才 罵骂 罷罢 羨羡 聖圣 聞闻 聲声 聳耸 職职 聽听 脈脉 脣唇 脩修 脫脱 腦脑 腳脚 臉脸
  臨临 臺台 與与 舉举 舊旧 著着 蓋盖 蕩荡 處处 號号 虧亏 衆众 衕同 衚胡 衝冲 裏里 補补 裝装 裡里 製制 複复 襬摆 襲袭
  見见 視视 親亲 覺觉 訃讣 計计 記记 訛讹 許许 訴诉 註注 試试 詩诗 話话 該该 誅诛 誌志 認认 語语 誤误 說说 誰谁 調调
  談谈 請请 諡谥 諸诸 諾诺 謊谎 謚谥 講讲 謝谢 謠谣 識识 譜谱 護护 讀读 變变 讓让 豈岂 負负 貨货 貶贬 買买 賣卖 贈赠
  趕赶 跡迹 蹟迹 躋跻 躍跃 車车 軍军 載载 輓挽 輕轻 輩辈 輪轮 轉转 辭辞 迴回 這这 連连 進进 過过 達达 遙遥 遞递 遠远
  遲迟 遺遗 邁迈 還还 邊边 鄉乡 釀酿 釦扣 鉆钻 銜衔 鋒锋 鋪铺 錄录 錶表 鎖锁 鏡镜 鑽钻 長长 門门 閃闪 閉闭 開开 間间
  閤合 闖闯 關关 陞升 陣阵 陽阳 隊队 隕陨 際际 隨随 隻只 雖虽 雙双 離离 難难 雲云 靈灵 靜静 鞦秋 響响 頁页 頃顷 須须
  頓顿 領领 頭头 頻频 額额 願愿 顫颤 顯显 顱颅 颱台 飛飞 飲饮 養养 餘余 駕驾 騎骑 騙骗 驚惊 驟骤 體体 髮发 鬍胡 鬚须
  麴曲 麵面 黃黄 點点 黨党 鼕冬 齣出`;

const SIMPLIFIED = new Map(
  PAIRS.trim()
    .split(/\s+/)
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);
const TRADITIONAL = new RegExp(`[${[...SIMPLIFIED.keys()].join("")}]`, "g");

/** Lets one set of patterns read both scripts. Keeps the text's length, so that offsets hold. */
export function simplified(text: string): string {
  return text.replace(TRADITIONAL, (character) => SIMPLIFIED.get(character) ?? character);
}
