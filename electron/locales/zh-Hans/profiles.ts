export const profile = {
  name: '名字',
  nameNeeded: '请先输入名字。',
  gender: '性别（选填）',
  colour: '颜色与海洋生物',
  new: '添加玩家',
  create: '创建玩家',
  playing: '目前的玩家',
  switch: '切换到这位玩家',
  edit: '编辑',
  editTitle: '编辑玩家',
  save: '保存',
  delete: '删除',
  deleteTitle: '删除{name}？',
  deleteText: '这位玩家、其统计和 {own}将永久删除。与其他玩家的对局（{shared} 局）会留在对方的记录中。',
  comparison: '玩家比较',
  player: '玩家',
  wonOfPlayed: '{played} 局 {won} 胜',
  rivalries: '对各对手的胜率',
  noneTitle: '还没有玩家',
  noneText: '创建玩家后，战绩、对局和帐本都会保存下来。',
  unplayedTitle: '还没玩过',
  unplayedText: '玩过第一局后，这里就会显示战绩。',
  kind: '对局种类',
  comparisonText: '只计两人且没有自定义规则的对局。其余的见各玩家的页面。',
  record: '{played} 局赢了 {won} 局',
  gain: '累计盈亏：{amount}',
  details: '详细数据：月历与骰子',
  back: '玩家文件',
};

export const gender = { none: '不透露', female: '女', male: '男', nonBinary: '非二元' };

export const colour = {
  coral: '珊瑚红海星',
  amber: '琥珀色海马',
  moss: '苔绿色河豚',
  teal: '青绿色海龟',
  sky: '蓝色鲸鱼',
  violet: '紫色水母',
  rose: '玫瑰色扇贝',
  slate: '石灰色海豹',
};

export const statistic = {
  played: '局数',
  won: '胜局',
  abandoned: '弃局',
  winRate: '胜率',
  streak: '目前连胜',
  bestStreak: '最长连胜',
  latestBalance: '最新余额',
  gain: '累计盈亏',
};

export const outcome = { won: '胜', lost: '负', drawn: '和局', abandoned: '弃局', unfinished: '未完成' };

export const abandon = {
  discardTitle: '要舍弃“{players}”吗？',
  costs: '这一局会计为{names}的弃局，连胜也会中断。',
  costsNobody: '这一局会计为弃局，但不影响任何人的统计。',
};

export const origin = { challenge: '挑战', practice: '练习', imported: '导入', daily: '每日对局' };

export const history = {
  title: '记录',
  game: '游戏',
  versus: '{first} 对 {second}',
  withOthers: '{name}与另外 {count} 人',
  wonBy: '{name}获胜',
  games: '对局',
  opponent: '对手',
  result: '结果',
  any: '全部',
  everyGame: '这台电脑上的所有对局，包括练习和导入的对局。',
  more: '显示更早的对局',
  back: '所有对局',
  noneTitle: '这里没有对局',
  noneText: '每一局都会边玩边保存，并列在这里。',
};

export const ledger = {
  title: '帐本',
  account: '帐户',
  turn: '回合',
  reason: '事由',
  amount: '金额',
  fee: '手续费',
  tax: '税',
  balance: '余额',
  round: '轮',
};
