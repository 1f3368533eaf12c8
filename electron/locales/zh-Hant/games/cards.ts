export const count = { cards: '{n} 張牌', catches: '{n} 次釣牌' };

export const table = { row: '牌列' };

export const status = { hand: '{name}有 {cards}。', row: '牌列是 {cards}。', emptyRow: '牌列是空的。' };

export const log = {
  dealt: '每人發到 {cards}。',
  played: '{name}打出 {card}。',
  caught: '{name}釣到 {cards}。',
  playedAndCaught: '{name}打出 {card}，釣到 {count} 張。',
};

export const fault = {
  deckMissing: '紙牌遊戲的 "setup" 需要 "deck"，即 52 個點數的清單。',
  deckSize: '一副牌須有 52 張，但這裡有 {count} 張。',
  deckRank: '第 {number} 張牌是 {value}，不是有效的點數。',
  deckCount: '這副牌有 {count} 張 {rank}。每個點數須各有 4 張。',
  alteredCard: '第 {number} 張牌被改過：它是 {found}，但種子得出的是 {expected}。',
};

export const moment = {
  bigCatch: '大豐收！{count} 張',
};
