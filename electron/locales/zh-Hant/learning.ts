export const rules = {
  ruling: '裁定',
  rulingText: '裁定是對原作業未說明之處所做的規定。',
};

export const tip = {
  title: '第一次',
  gotIt: '知道了',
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
  replay: '重播時：後退或前進一步，或跳到開頭或結尾',
  mute: '開啟或關閉音效',
  rules: '規則',
  keys: '這份清單',
  uncover: '和朋友同玩時：接手畫面，看自己的手牌',
};
