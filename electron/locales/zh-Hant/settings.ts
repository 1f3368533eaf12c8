export const backups = {
  title: '備份',
  automatic: '自動備份',
  kept: '資料被取代時保留的副本',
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

export const work = {
  upgrading: '正在更新你的資料',
  restoring: '正在還原',
  starting: '正在重新開始',
  continuing: '正在檢查你的資料',
  backingUp: '正在備份',
  deleting: '正在刪除玩家',
  importing: '正在匯入',
  copying: '複製中…',
  checking: '逐頁檢查中…',
  working: '請稍候…',
};
