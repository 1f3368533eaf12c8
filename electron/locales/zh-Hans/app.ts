export const app = {
  name: 'Hook & Dice',
  legal: '本软件以 MIT 授权条款自由发布。所有金钱均为游戏币。本项目与孩之宝（Hasbro）无关。',
  tagline: '四款桌上游戏，可与电脑或朋友对战。',
};

export const common = { close: '关闭', cancel: '取消', dismiss: '知道了', tryAgain: '再试一次' };

export const nav = { play: '游戏', profiles: '玩家', history: '记录', settings: '设置', rules: '玩法' };

export const opponent = {
  minnow: { name: '小鱼', level: '简单' },
  crab: { name: '螃蟹', level: '普通' },
  heron: { name: '苍鹭', level: '困难' },
  octopus: { name: '章鱼', level: '专家' },
};

export const home = {
  welcome: '欢迎入座',
  whoPlays: '谁要来玩？',
  start: '入座',
  private: '你的数据和对局只会留在这台电脑上。所有金钱均为游戏币。',
  greeting: '{name}，今天玩什么？',
  unfinished: '继续对局',
  continue: '继续',
  discard: '舍弃',
  discardNamed: '舍弃{game}',
  discardPlayed: '{cost}它将无法继续，但你仍可在记录中观看。',
  discardDamaged: '这一局已损坏，将永久删除，记录中也不会保留。',
  discardOther: '这一局将永久删除。它从未计入任何人的统计。',
};

export const setup = {
  players: '玩家',
  opponents: '电脑对手',
  seatCount: '人数',
  seat: '座位 {number}',
  guest: '访客',
  guestName: '座位 {number} 访客的名字',
  computer: '{name}（电脑）',
  drawSeating: '抽签决定谁先走',
  drawSeatingHint: '先后次序会影响胜负。关闭后由座位 1 先走。',
  start: '开始游戏',
  opponentsAtSeat: '电脑对手（座位 {number}）',
  newPlayer: '添加玩家…',
};

export const house = {
  title: '自定义规则',
  text: '使用自定义规则的对局会分开统计。在棋盘游戏中，教练也会关闭。',
  standard: '标准规则',
  seed: '指定种子（选填）',
  seedHint: '输入相同的字，朋友就能玩到相同的牌和骰子。这一局会算作练习。',
};

export const length = { title: '长度', quick: '快速局', full: '完整局' };
