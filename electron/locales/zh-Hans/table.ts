export const count = {
  rounds: '{n} 轮',
  games: '{n} 局',
  players: '{n} 人',
};

export const speed = { label: '速度', relaxed: '悠闲', normal: '正常', fast: '快速', instant: '瞬间' };

export const table = {
  label: '牌桌',
  leave: '离开牌桌',
  round: '第 {round} 轮',
  roundOf: '第 {round} 轮，共 {rounds} 轮',
  announcements: '动态',
  pace: '节奏',
  autoplay: '自动进行',
  pause: '暂停',
  resume: '继续',
  skipToChoice: '跳到我的下一个选择',
  skipToEnd: '跳到结局',
  uncover: '{name}，请接手屏幕',
  giveUp: '认输',
  giveUpTitle: '{name}，要认输吗？',
  giveUpText: '{winner}将获胜，这一局会计为落败。如果只是想休息，请改按离开牌桌，对局会等你回来。',
  giveUpPractice: '{winner}获胜。这局不计入任何人的统计。',
  giveUpTextOthers: '其他玩家继续，这一局会计为落败。如果只是想休息，请改按离开牌桌，对局会等你回来。',
  giveUpPracticeOthers: '其他人继续玩。这局不计入任何人的统计。',
  whoGivesUp: '谁要认输',
  undo: '悔棋',
  undoTitle: '悔棋，并以练习继续？',
  undoText: '{cost}你将回到第 {round} 轮的选择，之后的骰子或牌不变，且不计入统计。',
  stopped: '对局停在最后保存的一步',
  cannotOpen: '无法打开这一局',
  onlyComputers: '场上只剩电脑了。',
  undoKeepsResult: '{winner}已经获胜，这个结果不变。',
  undoKeepsDraw: '对局已成和局，这个结果不变。',
};

export const status = {
  pressSpace: '{action}：请按空格键。',
  maySkip: '按 S 跳到结局。',
  says: '{name}：“{line}”',
  pressT: '{action}：请按 T。',
};

export const order = {
  title: '常设指示',
  fromNowOn: '从现在起：',
  withdraw: '撤回：{order}',
  withdrawFor: '撤回{name}的指示：{order}',
};

export const ask = {
  orderHeld: '常设指示暂不执行：付了这笔钱，你到下一回合就可能破产。',
};

export const log = {
  title: '最新动态',
  turn: '轮到{name}',
  skipped: '已跳过：{happened}。',
  skippedWithChanges: '已跳过：{happened}。{changes}。',
};

export const result = {
  wins: '{name}获胜！',
  draw: '和局',
  quit: '{loser}在第 {round} 轮认输。',
  rematch: '再来一局',
  rematchCounts: '再来一局（计入统计）',
  details: '复盘',
  home: '首页',
  ranking: '名次',
  worth: '身家',
  out: '出局',
  lesson: '复盘：学一课',
  gaveUp: '已认输',
  unrated: {
    coached: '教练从一开始就协助 {name}，所以这局不计入其等级分。',
    coachedWin: '教练协助过 {name}，所以这场胜局不计等级分，也不算击败对手。',
    partlyCoached: '只有 {name} 在教练协助之前的选择计入等级分。',
    partlyCoachedWin: '只有 {name} 在教练协助之前的选择计入等级分，这场胜局也不算击败对手。',
    houseRulesWin: '使用自定义规则的胜局不计等级分，也不算击败对手。',
    practiceWin: '练习局的胜利不计等级分，也不算击败对手。',
  },
};

export const playback = {
  controls: '回放控制',
  play: '播放',
  previous: '上一步',
  next: '下一步',
  slider: '对局进度',
};

export const moment = {
  lastRound: '最后一轮！',
  out: '{name}出局',
  gaveUp: '{name}认输',
};

export const rules = {
  ruling: '裁定',
  rulingText: '裁定是对原作业未说明之处所做的规定。',
};

export const tip = {
  title: '第一次',
  gotIt: '知道了',
};

export const match = {
  title: '单局或比赛',
  oneGame: '单局',
  firstTo: '先赢 {n} 局',
  wins: '{n} 胜',
  wonBy: '{name} 赢得比赛！',
  abandoned: '比赛已中止',
  next: '下一局',
  reviewNext: '复盘下一局',
  score: '{name} {wins} 胜',
  gameResult: '第 {number} 局：{result}',
  endsToo: '所属的比赛也会一并结束。',
  abandonText: '比赛就此结束，没有胜者。已下完的各局保留原有结果。',
};
