# share 是各阶段分章数的比重。标了 reserved 的阶段至少占一章。
stages:
  - name: 开局
    share: 22
    purpose: 主角的日子被撞离了原路，他做下一件收不回的事。
  - name: 交锋
    share: 30
    purpose: 他拿老办法去试，成了一半，却招来一个反转，难题换了样。
  - name: 绝境
    share: 28
    purpose: 对头步步收紧，老办法全不灵了，只剩他一直躲着的那个选择。
  - name: 高潮
    share: 12
    reserved: true
    purpose: 核心冲突当面了断，靠的是主角自己的选择，也付出代价。
  - name: 余波
    share: 8
    reserved: true
    purpose: 看清代价，看各人往后怎么过。旧账结清，不起新事。
