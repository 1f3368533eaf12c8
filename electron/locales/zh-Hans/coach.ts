export const coach = {
  title: '教练',
  hint: '提示',
  bar: '获胜概率',
  marked: '用过教练',
  markedHint: '用过提示、获胜几率或大错提醒的对局，会标示为用过教练。',
  off: '教练已关闭：它只懂两人对局和一般规则。',
  advice: '建议',
  offForSeats: '超过两人时，教练会关闭。',
  offToday: '今日对局的第一次尝试没有教练协助，结束后才会复盘。',
};

export const why = {
  closeCall: '难分高下：两者相差不到 0.1 个百分点。',
  manyThings: '没有单一的关键，是几个小因素加起来的结果。',
  onlyChoice: '别无选择。',
  punishes: '对上完美的对手，它与最佳选择相差不到 1 个百分点；对上较弱的对手则更有效。',
  stillAlive: '这一局还有希望，获胜概率是 {chance}%。',
  hopeless: '这一局大势已去。',
};

export const grade = { best: '最佳', good: '不错', inaccuracy: '欠佳', mistake: '失误', blunder: '大错' };

export const review = {
  working: '教练正在复盘…',
  chart: '{name}的获胜概率',
  player: '复盘的玩家',
  split: '运气与技术',
  swing: '{name}从 {start} 开始，以 {end} 结束。以百分点计：',
  luckOf: '{name}的骰运',
  skillOf: '{name}的选择',
  drift: '教练本身的误差',
  hiddenHands: '暗牌的影响',
  drawsOf: '{name}的牌运',
  past100: '每一项都是整局的总和，机会失而复得、得而复失时，就可能超过 100。',
  fromTheirSide: '全部从{name}的角度计算：对方的好运是损失，对方的失误是收获。',
  round: '轮',
  roundOf: '第 {round} 轮',
  giveUp: '认输',
  playOnInstead: '继续玩',
  asHinted: '与提示相同',
  total: '总变化',
  accuracy: '准确度',
  accuracyText: '所有选择的得失之中，保住了多少',
  costliest: '代价最大的选择',
  flawless: '教练没有什么要改的。',
  everyChoice: '所有选择',
  played: '实际',
  better: '更好',
  cost: '代价',
  grade: '评级',
  show: '在棋盘上显示',
  playOn: '从这里继续玩',
  verdict: '{name}：{grade}',
  noChoices: '这款游戏没有选择：胜负由洗牌决定，所以无从评分。',
  leads: '领先易手',
  catches: '最大的收获',
  nothingYet: '还没有人钓到牌。',
  accuracyOverTime: '准确度走势',
};

export const fairness = {
  details: '详情',
  title: '可以验证的运气',
  text: '每颗骰子、每个价格和每张牌，都由开局前就定下的秘密种子决定。它的 SHA-256 哈希值从一开始就公开，种子则在结束时公开。',
  hash: '种子的哈希值',
  seed: '种子',
  secret: '对局结束前保密',
  check: '验证骰子',
  checkCards: '验证牌序',
  verified: '一切都与种子相符。骰子：{dice}。价格：{prices}。牌：{cards}。',
  faces: '各点数出现的次数',
  face: '点数',
  player: '你',
  computer: '电脑',
  expected: '概率预测',
  spread: '每 20 个计数中，约有 19 个会落在所示范围内。',
};

export const blunder = {
  setting: '犯大错前提醒我',
  settingHint: '教练会检查你亲手做的每个选择。对局会标示为用过教练。',
  title: '确定吗？',
  text: '这会损失约 {points} 个百分点。还是要这样走吗？',
  play: '照样走',
};

export const verdict = {
  skill: '是选择决定了胜负：{loser}让出了 {lost} 个百分点的机会，{winner}让出了 {kept} 个。',
  dice: '决定胜负的主要是骰运，而不是选择：{loser}让出了 {lost} 个百分点的机会，{winner}让出了 {kept} 个。',
  cards: '决定胜负的主要是牌运，而不是选择：{loser}让出了 {lost} 个百分点的机会，{winner}让出了 {kept} 个。',
  shuffle: '是洗牌决定了胜负。',
  bestCatch: '是洗牌决定了胜负：{winner}在第 {round} 轮一口气钓到 {cards} 张。',
};

export const lesson = {
  title: '这一课',
  titleOf: '给{name}的一课',
  cost: '共损失 {points} 个百分点。',
  points: '百分点指的是获胜几率。整局的损失加起来可能超过 100。',
  where: '代价最大的几次：',
  practise: '练习这一点',
  noneTitle: '玩得很好',
  none: '没有哪个习惯的代价大到值得上一课。',
  habits: '习惯',
  habitsText: '最近 {n} 局中，各习惯平均每局的代价',
  perGame: '{points} 个百分点',
  shrinking: '正在改善：从 {earlier} 到 {later}',
  growing: '变严重了：从 {earlier} 到 {later}',
  level: '大致持平：从 {earlier} 到 {later}',
  halves: '比较的是这些对局的前一半与后一半。',
  tooFew: '玩满四局后，这里会显示各习惯是否正在改善。',
  working: '教练正在复盘你最近的对局…',
};

export const habit = {
  givesUp: {
    name: '太早认输',
    did: '你放弃了还有希望的一局。',
    advice: '继续玩下去：几次掷骰就可能翻盘。想暂停的话，离开牌桌即可，对局会等你。',
  },
};
