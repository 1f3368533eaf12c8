export const app = {
  name: 'Hook & Dice',
  legal: '本软件以 MIT 授权条款自由发布。所有金钱均为游戏币。本项目与孩之宝（Hasbro）无关。',
  tagline: '五款桌上游戏，可与电脑或朋友对战。',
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
  classics: '经典游戏',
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
  more: '更多选项',
  largeTable: '大型牌桌',
};

export const house = {
  text: '使用自定义规则的对局会分开统计。棋盘游戏此时没有教练，也不计等级分。',
  standard: '标准规则',
  seed: '指定种子（选填）',
  seedHint: '输入相同的字，朋友就能玩到相同的牌和骰子。这一局会算作练习。',
  title: '自定义规则',
};

export const length = { title: '长度', quick: '快速局', full: '完整局' };

export const menu = {
  file: '文件',
  newGame: '新游戏',
  importRecord: '导入对局…',
  backUp: '备份全部数据…',
  restore: '还原备份…',
  settings: '设置',
  quit: '退出',
  exit: '退出',
  close: '关闭窗口',
  aboutApp: '关于 Hook & Dice',
  services: '服务',
  hide: '隐藏 Hook & Dice',
  hideOthers: '隐藏其他',
  unhide: '全部显示',
  quitApp: '退出 Hook & Dice',
  edit: '编辑',
  undo: '撤销输入',
  redo: '重做输入',
  cut: '剪切',
  copy: '复制',
  paste: '粘贴',
  delete: '删除',
  selectAll: '全选',
  view: '视图',
  resetZoom: '实际大小',
  zoomIn: '放大',
  zoomOut: '缩小',
  minimize: '最小化',
  togglefullscreen: '全屏',
  window: '窗口',
  zoom: '缩放',
  front: '前置全部窗口',
  about: '关于',
  help: '帮助',
  rules: '玩法',
  keys: '键盘快捷键',
  openLog: '打开日志',
  openData: '打开文件夹',
};

export const files = {
  kind: {
    record: 'Hook & Dice 对局',
    text: '文字',
    ledger: '电子表格（CSV）',
    backup: 'Hook & Dice 备份',
    any: '所有文件',
  },
  import: '导入对局',
  drop: '把对局文件拖到这里即可观看',
  exportRecord: '导出对局',
  secrets: {
    titleOfChallenge: '要导出并看到之后的牌吗？',
    title: '要导出并放弃这一局吗？',
    text: '文件会显示所有手牌和之后的牌。{cost}之后你可以当作练习继续玩。',
    action: '导出并弃局',
  },
  practice: {
    title: '要当作练习继续玩吗？',
    text: '这一局已导出并算作弃局。你可以用副本从同一处继续，不计入统计。',
    action: '继续玩',
  },
  exportText: '导出为文字',
  exportLedger: '导出 CSV',
  saved: '已保存为 {file}',
  backUp: '备份全部数据',
  restore: '还原备份',
  restoreTitle: '还原备份',
  restoreText: '备份会取代所有玩家、对局和设置。被取代的数据会保留在文件夹中。',
  restored: '备份已还原。',
  restoredKept: '备份已还原。原有的数据保留在 {file}',
  keptAs: '原有的数据保留在 {file}',
  imported: '已导入 {n} 局。',
  known: '有 {n} 局之前已经导入过。',
  refused: '有 {n} 份对局无法导入。',
  dropTooLarge: '拖放的上限是 {limit} MB。请改用“导入对局”，它不限大小。',
};
