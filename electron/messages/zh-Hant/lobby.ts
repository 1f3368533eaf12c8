export const app = {
  name: 'Hook & Dice',
  legal: '本軟體以 MIT 授權條款自由發布。所有金錢均為遊戲幣。本專案與孩之寶（Hasbro）無關。',
  tagline: '三款桌上遊戲，可與電腦或朋友對戰。',
};

export const common = { close: '關閉', cancel: '取消', dismiss: '知道了', tryAgain: '再試一次' };

export const nav = { play: '遊戲', profiles: '玩家', history: '紀錄', settings: '設定', rules: '玩法' };

export const game = {
  hook: {
    name: '金鉤釣魚',
    pitch: '把牌翻進小溪。點數相同就釣走中間所有的牌，翻出 J 則整排通吃。',
    facts: '2 至 52 人 · 全憑運氣',
  },
  land: {
    name: '土地大亨',
    pitch: '買地、蓋房、收過路費，但每回合都要花錢。撐到最後就是贏家。',
    facts: '2 人 · 骰子與判斷',
  },
  casino: {
    name: '賭場大亨',
    pitch: '買下整條街，再到賭場試試膽量。先超過 $15,000 的人獲勝。',
    facts: '2 人 · 骰子與膽量',
  },
};

export const opponent = {
  minnow: { name: '小魚', level: '簡單', land: '東游西竄，凡事隨興決定。', casino: '每一把都押上全部家當。' },
  crab: { name: '螃蟹', level: '普通', land: '見地就買，能蓋多高就蓋多高。', casino: '什麼都買，下注從不超過 $100。' },
  heron: { name: '蒼鷺', level: '困難', land: '廣買地、少蓋房，靜靜等待。', casino: '每次都冷靜地押上四分之一。' },
  octopus: { name: '章魚', level: '專家', land: '衡量每一擲，也懂得何時收手。', casino: '依照局勢決定每一注的大小。' },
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
  discardTitle: '捨棄這一局？',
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
  drawSeatingHint: '先走有優勢。關閉後由座位 1 先走。',
  start: '開始遊戲',
};

export const house = {
  title: '自訂規則',
  text: '使用自訂規則的對局會分開統計。在棋盤遊戲中，教練也會關閉。',
  standard: '標準規則',
  evenMoney: '一賠一',
  evenMoneyHint: '猜中只贏得一倍賭注。標準的一賠二對玩家有利。',
  goal: '目標',
  goalOf: '目標 {goal}',
  rounds: '短局：到期時錢多的人獲勝',
  noLimit: '不限',
  courseShuffle: '課程洗牌法',
  courseShuffleHint: '原作業的洗牌法，每次發出的牌都一樣。',
  seed: '指定種子（選填）',
  seedHint: '輸入相同的字，朋友就能玩到相同的牌和骰子。這一局會算作練習。',
};
