# 这几个阶段在每一段（至多十章）里走一遍。标了 reserved 的阶段至少占一章。
repeats: true
stages:
  - name: 起事
    share: 2
    purpose: 上一段的结果里长出新的麻烦或好处，主角奔着它去。
  - name: 受压
    share: 3
    purpose: 阻力露出真分量。主角吃亏，一边攒下用得着的东西。
  - name: 转机
    share: 2
    purpose: 早先埋下的东西改了胜算，主角为它押上点什么。
  - name: 爆发
    share: 2
    reserved: true
    purpose: 这一段的悬念当着要紧的人揭晓。
  - name: 余波
    share: 1
    reserved: true
    purpose: 清点得失，众人看他的眼光变了。书若没完，下一个麻烦露个头。
