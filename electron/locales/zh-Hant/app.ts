export const app = {
  name: 'Hook & Dice',
  legal: '本軟體以 MIT 授權條款自由發布。所有金錢均為遊戲幣。本專案與孩之寶（Hasbro）無關。',
  tagline: '五款桌上遊戲，可與電腦或朋友對戰。',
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
  classics: '經典遊戲',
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
  more: '更多選項',
  largeTable: '大型牌桌',
};

export const house = {
  text: '使用自訂規則的對局會分開統計。棋盤遊戲此時沒有教練，也不計等級分。',
  standard: '標準規則',
  seed: '指定種子（選填）',
  seedHint: '輸入相同的字，朋友就能玩到相同的牌和骰子。這一局會算作練習。',
  title: '自訂規則',
};

export const length = { title: '長度', quick: '快速局', full: '完整局' };

export const menu = {
  file: '檔案',
  newGame: '新遊戲',
  importRecord: '匯入對局…',
  backUp: '備份全部資料…',
  restore: '還原備份…',
  settings: '設定',
  quit: '結束',
  exit: '結束',
  close: '關閉視窗',
  aboutApp: '關於 Hook & Dice',
  services: '服務',
  hide: '隱藏 Hook & Dice',
  hideOthers: '隱藏其他',
  unhide: '顯示全部',
  quitApp: '結束 Hook & Dice',
  edit: '編輯',
  undo: '復原輸入',
  redo: '重做輸入',
  cut: '剪下',
  copy: '複製',
  paste: '貼上',
  delete: '刪除',
  selectAll: '全選',
  view: '檢視',
  resetZoom: '實際大小',
  zoomIn: '放大',
  zoomOut: '縮小',
  minimize: '最小化',
  togglefullscreen: '全螢幕',
  window: '視窗',
  zoom: '縮放',
  front: '將此程式所有視窗移至最前',
  about: '關於',
  help: '說明',
  rules: '玩法',
  keys: '鍵盤快速鍵',
  openLog: '開啟日誌',
  openData: '開啟資料夾',
};

export const files = {
  kind: {
    record: 'Hook & Dice 對局',
    text: '文字',
    ledger: '試算表（CSV）',
    backup: 'Hook & Dice 備份',
    any: '所有檔案',
  },
  import: '匯入對局',
  drop: '把對局檔案拖到這裡即可觀看',
  exportRecord: '匯出對局',
  secrets: {
    titleOfChallenge: '要匯出並看到之後的牌嗎？',
    title: '要匯出並放棄這一局嗎？',
    text: '檔案會顯示所有手牌和之後的牌。{cost}之後你可以當作練習繼續玩。',
    action: '匯出並棄局',
  },
  practice: {
    title: '要當作練習繼續玩嗎？',
    text: '這一局已匯出並算作棄局。你可以用副本從同一處繼續，不計入統計。',
    action: '繼續玩',
  },
  exportText: '匯出為文字',
  exportLedger: '匯出 CSV',
  saved: '已儲存為 {file}',
  backUp: '備份全部資料',
  restore: '還原備份',
  restoreTitle: '還原備份',
  restoreText: '備份會取代所有玩家、對局和設定。被取代的資料會保留在資料夾中。',
  restored: '備份已還原。',
  restoredKept: '備份已還原。原有的資料保留在 {file}',
  keptAs: '原有的資料保留在 {file}',
  imported: '已匯入 {n} 局。',
  known: '有 {n} 局之前已經匯入過。',
  refused: '有 {n} 份對局無法匯入。',
  dropTooLarge: '拖放的上限是 {limit} MB。請改用「匯入對局」，它不限大小。',
};
