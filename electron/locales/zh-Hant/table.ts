export const count = {
  rounds: '{n} 輪',
  games: '{n} 局',
  players: '{n} 人',
};

export const speed = { label: '速度', relaxed: '悠閒', normal: '正常', fast: '快速', instant: '瞬間' };

export const table = {
  label: '牌桌',
  leave: '離開牌桌',
  round: '第 {round} 輪',
  roundOf: '第 {round} 輪，共 {rounds} 輪',
  announcements: '動態',
  pace: '節奏',
  autoplay: '自動進行',
  pause: '暫停',
  resume: '繼續',
  skipToChoice: '跳到我的下一個選擇',
  skipToEnd: '跳到結局',
  uncover: '{name}，請接手畫面',
  giveUp: '認輸',
  giveUpTitle: '{name}，要認輸嗎？',
  giveUpText: '{winner}將獲勝，這一局會計為落敗。如果只是想休息，請改按離開牌桌，對局會等你回來。',
  giveUpPractice: '{winner}獲勝。這局不計入任何人的統計。',
  giveUpTextOthers: '其他玩家繼續，這一局會計為落敗。如果只是想休息，請改按離開牌桌，對局會等你回來。',
  giveUpPracticeOthers: '其他人繼續玩。這局不計入任何人的統計。',
  whoGivesUp: '誰要認輸',
  undo: '悔棋',
  undoTitle: '悔棋，並以練習繼續？',
  undoText: '{cost}你將回到第 {round} 輪的選擇，之後的骰子或牌不變，且不計入統計。',
  stopped: '對局停在最後儲存的一步',
  cannotOpen: '無法開啟這一局',
  onlyComputers: '場上只剩電腦了。',
  undoKeepsResult: '{winner}已經獲勝，這個結果不變。',
  undoKeepsDraw: '對局已成和局，這個結果不變。',
};

export const status = {
  pressSpace: '{action}：請按空白鍵。',
  maySkip: '按 S 跳到結局。',
  says: '{name}：「{line}」',
  pressT: '{action}：請按 T。',
};

export const order = {
  title: '常設指示',
  fromNowOn: '從現在起：',
  withdraw: '撤回：{order}',
  withdrawFor: '撤回{name}的指示：{order}',
};

export const ask = {
  orderHeld: '常設指示暫不執行：付了這筆錢，你到下一回合就可能破產。',
};

export const log = {
  title: '最新動態',
  turn: '輪到{name}',
  skipped: '已跳過：{happened}。',
  skippedWithChanges: '已跳過：{happened}。{changes}。',
};

export const result = {
  wins: '{name}獲勝！',
  draw: '和局',
  quit: '{loser}在第 {round} 輪認輸。',
  rematch: '再來一局',
  rematchCounts: '再來一局（計入統計）',
  details: '覆盤',
  home: '首頁',
  ranking: '名次',
  worth: '身家',
  out: '出局',
  lesson: '覆盤：學一課',
  gaveUp: '已認輸',
  unrated: {
    coached: '教練從一開始就協助 {name}，所以這局不計入其等級分。',
    coachedWin: '教練協助過 {name}，所以這場勝局不計等級分，也不算擊敗對手。',
    partlyCoached: '只有 {name} 在教練協助之前的選擇計入等級分。',
    partlyCoachedWin: '只有 {name} 在教練協助之前的選擇計入等級分，這場勝局也不算擊敗對手。',
    houseRulesWin: '使用自訂規則的勝局不計等級分，也不算擊敗對手。',
    practiceWin: '練習局的勝利不計等級分，也不算擊敗對手。',
  },
};

export const playback = {
  controls: '重播控制',
  play: '播放',
  previous: '上一步',
  next: '下一步',
  slider: '對局進度',
};

export const moment = {
  lastRound: '最後一輪！',
  out: '{name}出局',
  gaveUp: '{name}認輸',
};

export const rules = {
  ruling: '裁定',
  rulingText: '裁定是對原作業未說明之處所做的規定。',
};

export const tip = {
  title: '第一次',
  gotIt: '知道了',
};

export const match = {
  title: '單局或比賽',
  oneGame: '單局',
  firstTo: '先贏 {n} 局',
  wins: '{n} 勝',
  wonBy: '{name} 贏得比賽！',
  abandoned: '比賽已中止',
  next: '下一局',
  reviewNext: '覆盤下一局',
  score: '{name} {wins} 勝',
  gameResult: '第 {number} 局：{result}',
  endsToo: '所屬的比賽也會一併結束。',
  abandonText: '比賽就此結束，沒有勝者。已下完的各局保留原有結果。',
};
