export const app = {
  name: 'Hook & Dice',
  legal: '本軟體以 MIT 授權條款自由發布。所有金錢均為遊戲幣。本專案與孩之寶（Hasbro）無關。',
  tagline: '四款桌上遊戲，可與電腦或朋友對戰。',
};

export const common = { close: '關閉', cancel: '取消', dismiss: '知道了', tryAgain: '再試一次' };

export const nav = { play: '遊戲', profiles: '玩家', history: '紀錄', settings: '設定', rules: '玩法' };

export const opponent = {
  minnow: { name: '小魚', level: '簡單' },
  crab: { name: '螃蟹', level: '普通' },
  heron: { name: '蒼鷺', level: '困難' },
  octopus: { name: '章魚', level: '專家' },
};

export const home = {
  welcome: '歡迎入座',
  whoPlays: '誰要來玩？',
  start: '入座',
  private: '你的資料和對局只會留在這台電腦上。所有金錢均為遊戲幣。',
  greeting: '{name}，今天玩什麼？',
  unfinished: '繼續對局',
  continue: '繼續',
  discard: '捨棄',
  discardNamed: '捨棄{game}',
  discardPlayed: '{cost}它將無法繼續，但你仍可在紀錄中觀看。',
  discardDamaged: '這一局已損毀，將永久刪除，紀錄中也不會保留。',
  discardOther: '這一局將永久刪除。它從未計入任何人的統計。',
};

export const setup = {
  players: '玩家',
  opponents: '電腦對手',
  seatCount: '人數',
  seat: '座位 {number}',
  guest: '訪客',
  guestName: '座位 {number} 訪客的名字',
  computer: '{name}（電腦）',
  drawSeating: '抽籤決定誰先走',
  drawSeatingHint: '先後次序會影響勝負。關閉後由座位 1 先走。',
  start: '開始遊戲',
  opponentsAtSeat: '電腦對手（座位 {number}）',
  newPlayer: '新增玩家…',
};

export const house = {
  title: '自訂規則',
  text: '使用自訂規則的對局會分開統計。在棋盤遊戲中，教練也會關閉。',
  standard: '標準規則',
  seed: '指定種子（選填）',
  seedHint: '輸入相同的字，朋友就能玩到相同的牌和骰子。這一局會算作練習。',
};

export const length = { title: '長度', quick: '快速局', full: '完整局' };
