export const count = { squares: '{n} 塊地', purchases: '{n} 次購買' };

export const table = {
  board: '棋盤',
  inJail: '還要坐牢 {n} 輪',
  goal: '目標 {goal}',
  isOut: '已出局',
  worth: '身家 {worth}',
  roundsLeft: '還剩 {n} 輪',
  lastRound: '最後一輪',
  leaving: '你將出局：你的地歸還銀行，也不再輪到你。',
};

export const square = { jail: '監獄', price: '售' };

export const about = {
  square: '{district}的{square}。',
  throw: '擲出 {points} 點會停在這裡。',
  here: '{name}在這裡。',
};

export const status = {
  board: '{name}有 {money}，位於{square}。',
  owns: '{name}擁有{squares}。',
  ownsNothing: '{name}沒有任何地。',
  holding: '{square}（{charge}）',
  answers: 'Y：{yes}。N：{no}。',
  worth: '{name}的身家是 {worth}。',
  out: '{name}已出局。',
  gaveUp: '{name}已認輸。',
};

export const landing = { upgrade: '升 {amount}', nothing: '你的' };

export const ask = {
  priceWithFee: '{total}（{price} + {feeRate}% 手續費）',
  cannotAfford: '你只有 {balance}，不夠支付。',
  ruinous: '這會讓你下一回合身無分文，可能讓你輸掉這一局。',
  buy: {
    title: '{name}，要買{square}嗎？',
    detail: '對手每次停在這裡要付 {charge}。',
    yes: '購買：{price}',
    no: '不買',
  },
  worthAdded: '它算作 {added} 的地產，所以你的身家會減少 {fall}。',
};

export const keys = { pace: '放慢或加快。在要用數字鍵的遊戲裡，只有這兩個鍵能調整速度' };

export const order = {
  neededForAutoplay: '自動進行需要知道擲幾顆骰子，請在下面選擇。',
  buy: { always: '總是購買', never: '從不購買' },
};

export const log = {
  declined: { buy: '{name}不購買。' },
  cannotPay: '{name}付不起。',
  unpaid: '{name}沒有錢可付{other}的過路費。',
  rolled: '{name}擲出 {faces}。',
  houseRolled: '賭場擲出 {faces}。',
  moved: '{name}停在{square}。',
  bought: '{name}擁有了{square}。',
  raised: '{name}把{square}升到 {level} 級。',
  jailed: '{name}入獄，將暫停 {rounds}。',
  served: '{name}在獄中度過一回合。',
  released: '{name}暫停一回合後出獄。',
  withFee: '{amount}（含手續費 {fee}）',
  afterTax: '{amount}（已扣稅 {tax}）',
  up: '{name}多了 {amount}',
  down: '{name}少了 {amount}',
  money: { deposit: '{name}以 {amount} 開局。', buy: '{name}為購買支付 {amount}。' },
  leftGame: '{name}出局，名下的地歸還銀行。',
  wentOut: '{name}出局',
  gaveUpGame: '{name}認輸，名下的地歸還銀行。',
};

export const coach = { step: { buy: { yes: '購買', no: '不購買' } } };

export const reason = { deposit: '開局存款', buy: '購買' };

export const result = { ruin: '{loser}在第 {round} 輪破產。' };

export const tip = {
  deposit: '指向任何一格，就能看到它的作用。按 R 看規則。',
  rolled: '棋子按點數順時針前進。按任何作答鍵都能讓它立刻走完。',
  buy: '對手今後每次停在這一格都要付錢。「從現在起」可以替你回答這類問題。',
  jailed: '坐牢時會暫停行動，但照樣可以向訪客收錢。',
};

export const waiting = {
  roll: '遊戲當時在等待骰子，即 "roll 1" 至 "roll 6"',
  offer: '遊戲當時在等待 "{question} yes" 或 "{question} no"',
};

export const clause = {
  line: '{name}{clauses}。',
  comma: '，',
  rolled: '擲出 {faces}',
  moved: '擲出 {faces} 到{square}',
  bought: '買下它',
  raised: '升到 {level} 級',
  served: '在獄中等待',
  unpaid: '沒有錢可付{other}的過路費',
};

export const edge = { buy: '{winner}買地花的錢比{loser}少 {amount}。' };

export const fact = { costs: '花費 {cost}', free: '不花錢', leaves: '剩下 {left}', staysFree: '這一格繼續待售' };
