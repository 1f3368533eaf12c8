export const backups = {
  title: '備份',
  automatic: '自動備份',
  kept: {
    held: '檔案被更改時程式持有的資料',
    restore: '還原前保留的副本',
    afresh: '重新開始前保留的副本',
    upgrade: '升級前保留的副本',
    backup: '永久保留的自動備份',
    other: '資料被取代時保留的副本',
  },
  ahead: '比你的存檔新',
  checking: '檢查中…',
  contents: '{profiles}，{games}',
  profiles: '{n} 位玩家',
  restore: '還原',
  restoreNamed: '還原 {date} 的備份',
  unsound: '另有 {n} 個檔案已損壞，或來自較新的版本。',
  none: '資料夾中沒有完好的備份。',
  other: '選擇檔案…',
  failing: '自動備份失敗，但對局仍會正常儲存。{cause}',
};

export const trouble = {
  cannotStart: 'Hook & Dice 無法啟動',
  noFolder: '資料夾和暫存資料夾都無法寫入。',
  title: '無法使用你的存檔',
  text: '程式沒有刪除任何東西。還原備份或重新開始時，現有的檔案都會保留在資料夾中。',
  afresh: '重新開始',
  afreshTitle: '重新開始？',
  afreshText: '你將從沒有玩家、沒有對局的狀態開始。舊資料和它最後一份備份會保留在資料夾中。',
  showFolder: '開啟資料夾',
};

export const behind = {
  title: '你的存檔比備份舊',
  text: '當機、複製資料夾或同步工具都可能造成這種情況。程式沒有更改任何東西。無論你怎麼選，較新的備份和現有的存檔都會保留在資料夾中。',
  now: '現有的存檔',
  goOn: '繼續使用這份存檔',
};

export const changed = {
  title: '你的存檔在程式執行時被更改了',
  kept: '檔案被取代、移動或刪除了，可能是同步工具所為。你玩過的內容都已完好地儲存在一份副本中。',
  now: '現在位於原處的檔案',
  lost: '檔案被覆寫了，可能是同步工具所為，程式持有的資料未能儲存。較早的對局仍在備份中。',
  unsaved: '你玩過的內容無法寫入新檔案。請不要關閉程式，排除下面的原因後再試一次。',
  text: '請選擇要繼續使用哪一份。另一份會保留在資料夾中。',
};

export const work = {
  upgrading: '正在更新你的資料',
  restoring: '正在還原',
  starting: '正在重新開始',
  continuing: '正在檢查你的資料',
  backingUp: '正在備份',
  deleting: '正在刪除玩家',
  importing: '正在匯入',
  rewriting: '正在處理一局很長的對局',
  copying: '複製中…',
  checking: '逐頁檢查中…',
  working: '請稍候…',
};

export const settings = {
  appearance: '外觀',
  language: '語言',
  systemLanguage: '跟隨系統',
  reduceMotion: '減少動態效果',
  reduceMotionHint: '棋子直接就位，不顯示移動過程。系統要求時一律啟用。',
  play: '對局中',
  autoplayHint: '替你擲骰和翻牌，遇到需要選擇時才停下。',
  tips: '第一次發生某件事時加以解說',
  tipsHint: '關閉後再開啟，就能重看所有解說。',
  sound: '音效',
  volume: '音量',
  mute: '靜音',
  theme: '主題',
  themes: { system: '跟隨系統', light: '淺色', dark: '深色' },
  data: '你的資料',
  dataText: '每一步都會立即儲存並自動備份，位置如下：',
  talk: '讓電腦角色說話',
};

export const keys = {
  title: '鍵盤',
  space: '空白鍵',
  go: '擲骰、翻牌，或立刻走完一步。絕不會花錢',
  answer: '回答是或否',
  skip: '跳到你的下一個選擇，或跳到結局',
  autoplay: '開啟或關閉自動進行',
  pause: '暫停或繼續',
  speed: '速度，從悠閒到瞬間',
  hint: '向教練要提示',
  undo: '收回上一個選擇',
  where: '讀出目前的局面',
  owned: '讀出每位玩家擁有什麼',
  board: '移到棋盤，再用方向鍵逐格移動',
  replay: '在分析棋盤上：後退或前進一步，或跳到開頭或結尾',
  mute: '開啟或關閉音效',
  rules: '規則',
  keys: '這份清單',
  uncover: '和朋友同玩時：接手畫面，看自己的手牌',
  moves: '在分析棋盤上：上一個或下一個選擇',
  slips: '在分析棋盤上：上一個或下一個失誤',
  tryAgain: '在分析棋盤上：再試一次這個選擇',
};
