export const count = { cards: '{n} 张牌', catches: '{n} 次钓牌' };

export const table = { row: '牌列' };

export const status = { hand: '{name}有 {cards}。', row: '牌列是 {cards}。', emptyRow: '牌列是空的。' };

export const log = {
  dealt: '每人发到 {cards}。',
  played: '{name}打出 {card}。',
  caught: '{name}钓到 {cards}。',
  playedAndCaught: '{name}打出 {card}，钓到 {count} 张。',
};

export const fault = {
  deckMissing: '纸牌游戏的 "setup" 需要 "deck"，即 52 个点数的列表。',
  deckSize: '一副牌须有 52 张，但这里有 {count} 张。',
  deckRank: '第 {number} 张牌是 {value}，不是有效的点数。',
  deckCount: '这副牌有 {count} 张 {rank}。每个点数须各有 4 张。',
  alteredCard: '第 {number} 张牌被改过：它是 {found}，但种子得出的是 {expected}。',
};

export const moment = {
  bigCatch: '大丰收！{count} 张',
};
