export const rules = {
  ruling: '裁定',
  rulingText: '裁定是对原作业未说明之处所做的规定。',
};

export const tip = {
  title: '第一次',
  gotIt: '知道了',
};

export const keys = {
  title: '键盘',
  space: '空格键',
  go: '掷骰、翻牌，或立刻走完一步。绝不会花钱',
  answer: '回答是或否',
  skip: '跳到你的下一个选择，或跳到结局',
  autoplay: '开启或关闭自动进行',
  pause: '暂停或继续',
  speed: '速度，从悠闲到瞬间',
  hint: '向教练要提示',
  undo: '收回上一个选择',
  where: '读出目前的局面',
  owned: '读出每位玩家拥有什么',
  board: '移到棋盘，再用方向键逐格移动',
  replay: '回放时：后退或前进一步，或跳到开头或结尾',
  mute: '开启或关闭音效',
  rules: '规则',
  keys: '这份列表',
  uncover: '和朋友同玩时：接手屏幕，看自己的手牌',
};
