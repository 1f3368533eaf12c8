export const drills = {
  title: '練習題',
  due: '{n} 題待練',
  returning: '{n} 題{when}再來',
  when: '明天 | {n} 天後',
  starters: '從簡短的局面中學習，每次十題。',
  start: '{game}的練習題',
  place: '第 {number} 題，共 {count} 題',
  leave: '結束練習',
  about: '這時你會怎麼做？評級是「不錯」或「最佳」的答案都算對。練習題不影響任何統計。',
  right: '答對了：{grade}',
  wrong: '不是這個：{grade}',
  comesBack: '這一題 {n} 天後會再出現。',
  next: '下一題',
  score: '{count} 題中答對 {right} 題',
  doneText: '答錯的題目會較快再出現，首頁會告訴你。',
  noneTitle: '目前沒有要複習的題目',
  noneText: '練習題來自你已結束的對局中代價大的選擇，並會隔一段日子再出現。',
  more: '再練一組',
  play: '在對局中試試',
};

export const today = {
  title: '今日對局',
  against: '{game}，對手是{opponent}',
  same: '今天每個人玩的都是同一局。',
  play: '開始',
  again: '再玩一次（練習）',
  streak: '連續 {n} 天',
  longest: '最長連續 {n} 天',
  calendarText: '每天第一次嘗試的結果與準確度。玩完就能延續連續天數。',
  noneInMonth: '這個月沒有對局。今日對局在首頁。',
  earlier: '上個月',
  later: '下個月',
  abandons: '這會用掉{name}在這一天僅有的一次機會，這一天也不計入連續天數。',
  giveUp: '{winner}獲勝，這一天會在日曆上記為落敗。想暫停的話，離開牌桌即可，對局會等你。',
};

export const challenge = {
  title: '向朋友發起挑戰',
  text: '朋友用這個代碼，就能坐上你的位子玩同一局，骰子和牌的順序都相同。',
  copy: '複製代碼',
  copied: '代碼已複製，可以貼到訊息中。',
  enter: '輸入挑戰代碼',
  enterText: '貼上朋友傳來的代碼，就能以練習的方式玩同一局。',
  code: '代碼',
  play: '接受挑戰',
};

export const ladder = {
  beaten: '已擊敗',
  next: '下一位',
  text: '沒用教練、也沒用自訂規則的勝利才算數。',
  playNext: '下一位：{name}',
};
