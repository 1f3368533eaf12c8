export const profile = {
  name: '名字',
  nameNeeded: '請先輸入名字。',
  gender: '性別（選填）',
  colour: '顏色與海洋生物',
  new: '新增玩家',
  create: '建立玩家',
  playing: '目前的玩家',
  switch: '切換到這位玩家',
  edit: '編輯',
  editTitle: '編輯玩家',
  save: '儲存',
  delete: '刪除',
  deleteTitle: '刪除{name}？',
  deleteText: '這位玩家、其統計和 {own}將永久刪除。與其他玩家的對局（{shared} 局）會留在對方的紀錄中。',
  comparison: '玩家比較',
  player: '玩家',
  wonOfPlayed: '{played} 局 {won} 勝',
  rivalries: '對各對手的勝率',
  noneTitle: '還沒有玩家',
  noneText: '建立玩家後，戰績、對局和帳本都會保存下來。',
  unplayedTitle: '還沒玩過',
  unplayedText: '玩過第一局後，這裡就會顯示戰績。',
  kind: '對局種類',
  comparisonText: '只計兩人且沒有自訂規則的對局。其餘的見各玩家的頁面。',
  record: '{played} 局贏了 {won} 局',
  gain: '累計盈虧：{amount}',
  details: '詳細資料：月曆與骰子',
  back: '玩家檔案',
};

export const gender = { none: '不透露', female: '女', male: '男', nonBinary: '非二元' };

export const colour = {
  coral: '珊瑚紅海星',
  amber: '琥珀色海馬',
  moss: '苔綠色河豚',
  teal: '青綠色海龜',
  sky: '藍色鯨魚',
  violet: '紫色水母',
  rose: '玫瑰色扇貝',
  slate: '石灰色海豹',
};

export const statistic = {
  played: '局數',
  won: '勝局',
  abandoned: '棄局',
  winRate: '勝率',
  streak: '目前連勝',
  bestStreak: '最長連勝',
  latestBalance: '最新餘額',
  gain: '累計盈虧',
};

export const outcome = { won: '勝', lost: '負', drawn: '和局', abandoned: '棄局', unfinished: '未完成' };

export const abandon = {
  discardTitle: '要捨棄「{players}」嗎？',
  costs: '這一局會計為{names}的棄局，連勝也會中斷。',
  costsNobody: '這一局會計為棄局，但不影響任何人的統計。',
};

export const origin = { challenge: '挑戰', practice: '練習', imported: '匯入', daily: '每日對局' };

export const history = {
  title: '紀錄',
  game: '遊戲',
  versus: '{first} 對 {second}',
  withOthers: '{name}與另外 {count} 人',
  wonBy: '{name}獲勝',
  games: '對局',
  opponent: '對手',
  result: '結果',
  any: '全部',
  everyGame: '這台電腦上的所有對局，包括練習和匯入的對局。',
  more: '顯示更早的對局',
  back: '所有對局',
  noneTitle: '這裡沒有對局',
  noneText: '每一局都會邊玩邊儲存，並列在這裡。',
};

export const ledger = {
  title: '帳本',
  account: '帳戶',
  turn: '回合',
  reason: '事由',
  amount: '金額',
  fee: '手續費',
  tax: '稅',
  balance: '餘額',
  round: '輪',
};
