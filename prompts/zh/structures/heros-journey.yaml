# share 是各阶段分章数的比重。标了 reserved 的阶段至少占一章。
stages:
  - name: 日常
    share: 7
    purpose: 主角原来的日子，和这日子里缺的东西。
  - name: 召唤
    share: 7
    purpose: 来了一件事，要他离开这种日子。
  - name: 推拒
    share: 6
    purpose: 他有十足的理由不去，可不去也要付账。
  - name: 遇师
    share: 7
    purpose: 有人给了他一样本事或一句真话，他还不会用。
  - name: 启程
    share: 8
    purpose: 他动了身，退路断了。
  - name: 试炼
    share: 30
    purpose: 他一路碰壁，摸清新天地的规矩，也分清了敌友。
  - name: 逼近
    share: 15
    purpose: 他离最怕的东西越来越近，倚仗一样样没了。
  - name: 大劫
    share: 12
    reserved: true
    purpose: 他正面迎上去，永远失去了点什么，靠变了的自己闯过来。
  - name: 归来
    share: 8
    reserved: true
    purpose: 他带着挣来的东西回去，老地方已经不是老样子。
