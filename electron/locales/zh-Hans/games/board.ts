export const count = { squares: '{n} 块地', purchases: '{n} 次购买' };

export const table = {
  board: '棋盘',
  inJail: '还要坐牢 {n} 轮',
  goal: '目标 {goal}',
  isOut: '已出局',
  worth: '身家 {worth}',
  roundsLeft: '还剩 {n} 轮',
  lastRound: '最后一轮',
  leaving: '你将出局：你的地归还银行，也不再轮到你。',
};

export const square = { jail: '监狱', price: '售' };

export const about = {
  square: '{district}的{square}。',
  throw: '掷出 {points} 点会停在这里。',
  here: '{name}在这里。',
};

export const status = {
  board: '{name}有 {money}，位于{square}。',
  owns: '{name}拥有{squares}。',
  ownsNothing: '{name}没有任何地。',
  holding: '{square}（{charge}）',
  answers: 'Y：{yes}。N：{no}。',
  worth: '{name}的身家是 {worth}。',
  out: '{name}已出局。',
  gaveUp: '{name}已认输。',
};

export const landing = { upgrade: '升 {amount}', nothing: '你的' };

export const ask = {
  priceWithFee: '{total}（{price} + {feeRate}% 手续费）',
  cannotAfford: '你只有 {balance}，不够支付。',
  ruinous: '这会让你下一回合身无分文，可能让你输掉这一局。',
  buy: {
    title: '{name}，要买{square}吗？',
    detail: '对手每次停在这里要付 {charge}。',
    yes: '购买：{price}',
    no: '不买',
  },
  worthAdded: '它算作 {added} 的地产，所以你的身家会减少 {fall}。',
};

export const keys = { pace: '放慢或加快。在要用数字键的游戏里，只有这两个键能调整速度' };

export const order = {
  neededForAutoplay: '自动进行需要知道掷几颗骰子，请在下面选择。',
  buy: { always: '总是购买', never: '从不购买' },
};

export const log = {
  declined: { buy: '{name}不购买。' },
  cannotPay: '{name}付不起。',
  unpaid: '{name}没有钱可付{other}的过路费。',
  rolled: '{name}掷出 {faces}。',
  houseRolled: '赌场掷出 {faces}。',
  moved: '{name}停在{square}。',
  bought: '{name}拥有了{square}。',
  raised: '{name}把{square}升到 {level} 级。',
  jailed: '{name}入狱，将暂停 {rounds}。',
  served: '{name}在狱中度过一回合。',
  released: '{name}暂停一回合后出狱。',
  withFee: '{amount}（含手续费 {fee}）',
  afterTax: '{amount}（已扣税 {tax}）',
  up: '{name}多了 {amount}',
  down: '{name}少了 {amount}',
  money: { deposit: '{name}以 {amount} 开局。', buy: '{name}为购买支付 {amount}。' },
  leftGame: '{name}出局，名下的地归还银行。',
  wentOut: '{name}出局',
  gaveUpGame: '{name}认输，名下的地归还银行。',
};

export const coach = { step: { buy: { yes: '购买', no: '不购买' } } };

export const reason = { deposit: '开局存款', buy: '购买' };

export const result = { ruin: '{loser}在第 {round} 轮破产。' };

export const tip = {
  deposit: '指向任何一格，就能看到它的作用。按 R 看规则。',
  rolled: '棋子按点数顺时针前进。按任何作答键都能让它立刻走完。',
  buy: '对手今后每次停在这一格都要付钱。“从现在起”可以替你回答这类问题。',
  jailed: '坐牢时会暂停行动，但照样可以向访客收钱。',
};

export const waiting = {
  roll: '游戏当时在等待骰子，即 "roll 1" 至 "roll 6"',
  offer: '游戏当时在等待 "{question} yes" 或 "{question} no"',
};

export const clause = {
  line: '{name}{clauses}。',
  comma: '，',
  rolled: '掷出 {faces}',
  moved: '掷出 {faces} 到{square}',
  bought: '买下它',
  raised: '升到 {level} 级',
  served: '在狱中等待',
  unpaid: '没有钱可付{other}的过路费',
};

export const edge = { buy: '{winner}买地花的钱比{loser}少 {amount}。' };

export const fact = { costs: '花费 {cost}', free: '不花钱', leaves: '剩下 {left}', staysFree: '这一格继续待售' };
