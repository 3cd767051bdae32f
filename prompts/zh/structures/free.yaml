# 不分阶段：每一段是什么形状，由动笔前的复盘来定。
repeats: true
stages: []
