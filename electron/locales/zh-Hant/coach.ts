export const coach = {
  title: '教練',
  hint: '提示',
  bar: '獲勝機率',
  marked: '用過教練',
  markedHint: '用過提示、獲勝機率或大錯提醒的對局，會標示為用過教練。',
  off: '教練已關閉：它只懂兩人對局和一般規則。',
  advice: '建議',
  offForSeats: '超過兩人時，教練會關閉。',
  offToday: '今日對局的第一次嘗試沒有教練協助，結束後才會覆盤。',
};

export const why = {
  closeCall: '難分高下：兩者相差不到 0.1 個百分點。',
  manyThings: '沒有單一的關鍵，是幾個小因素加起來的結果。',
  onlyChoice: '別無選擇。',
  punishes: '對上完美的對手，它與最佳選擇相差不到 1 個百分點；對上較弱的對手則更有效。',
  stillAlive: '這一局還有希望，獲勝機率是 {chance}%。',
  hopeless: '這一局大勢已去。',
};

export const grade = { best: '最佳', good: '不錯', inaccuracy: '欠佳', mistake: '失誤', blunder: '大錯' };

export const review = {
  working: '教練正在覆盤…',
  chart: '{name}的獲勝機率',
  player: '覆盤的玩家',
  split: '運氣與技術',
  swing: '{name}從 {start} 開始，以 {end} 結束。以百分點計：',
  luckOf: '{name}的骰運',
  skillOf: '{name}的選擇',
  drift: '教練本身的誤差',
  hiddenHands: '暗牌的影響',
  drawsOf: '{name}的牌運',
  past100: '每一項都是整局的總和，機會失而復得、得而復失時，就可能超過 100。',
  fromTheirSide: '全部從{name}的角度計算：對方的好運是損失，對方的失誤是收穫。',
  round: '輪',
  roundOf: '第 {round} 輪',
  giveUp: '認輸',
  playOnInstead: '繼續玩',
  asHinted: '與提示相同',
  total: '總變化',
  accuracy: '準確度',
  accuracyText: '所有選擇的得失之中，保住了多少',
  costliest: '代價最大的選擇',
  flawless: '教練沒有什麼要改的。',
  everyChoice: '所有選擇',
  played: '實際',
  better: '更好',
  cost: '代價',
  grade: '評級',
  show: '在棋盤上顯示',
  playOn: '從這裡繼續玩',
  verdict: '{name}：{grade}',
  noChoices: '這款遊戲沒有選擇：勝負由洗牌決定，所以無從評分。',
  leads: '領先易手',
  catches: '最大的收穫',
  nothingYet: '還沒有人釣到牌。',
  accuracyOverTime: '準確度走勢',
};

export const fairness = {
  details: '詳情',
  title: '可以驗證的運氣',
  text: '每顆骰子、每個價格和每張牌，都由開局前就定下的祕密種子決定。它的 SHA-256 雜湊值從一開始就公開，種子則在結束時公開。',
  hash: '種子的雜湊值',
  seed: '種子',
  secret: '對局結束前保密',
  check: '驗證骰子',
  checkCards: '驗證牌序',
  verified: '一切都與種子相符。骰子：{dice}。價格：{prices}。牌：{cards}。',
  faces: '各點數出現的次數',
  face: '點數',
  player: '你',
  computer: '電腦',
  expected: '機率預測',
  spread: '每 20 個計數中，約有 19 個會落在所示範圍內。',
};

export const blunder = {
  setting: '犯大錯前提醒我',
  settingHint: '教練會檢查你親手做的每個選擇。對局會標示為用過教練。',
  title: '確定嗎？',
  text: '這會損失約 {points} 個百分點。還是要這樣走嗎？',
  play: '照樣走',
};

export const verdict = {
  skill: '是選擇決定了勝負：{loser}讓出了 {lost} 個百分點的機會，{winner}讓出了 {kept} 個。',
  dice: '決定勝負的主要是骰運，而不是選擇：{loser}讓出了 {lost} 個百分點的機會，{winner}讓出了 {kept} 個。',
  cards: '決定勝負的主要是牌運，而不是選擇：{loser}讓出了 {lost} 個百分點的機會，{winner}讓出了 {kept} 個。',
  shuffle: '是洗牌決定了勝負。',
  bestCatch: '是洗牌決定了勝負：{winner}在第 {round} 輪一口氣釣到 {cards} 張。',
};

export const lesson = {
  title: '這一課',
  titleOf: '給{name}的一課',
  cost: '共損失 {points} 個百分點。',
  points: '百分點指的是獲勝機率。整局的損失加起來可能超過 100。',
  where: '代價最大的幾次：',
  practise: '練習這一點',
  noneTitle: '玩得很好',
  none: '沒有哪個習慣的代價大到值得上一課。',
  habits: '習慣',
  habitsText: '最近 {n} 局中，各習慣平均每局的代價',
  perGame: '{points} 個百分點',
  shrinking: '正在改善：從 {earlier} 到 {later}',
  growing: '變嚴重了：從 {earlier} 到 {later}',
  level: '大致持平：從 {earlier} 到 {later}',
  halves: '比較的是這些對局的前一半與後一半。',
  tooFew: '玩滿四局後，這裡會顯示各習慣是否正在改善。',
  working: '教練正在覆盤你最近的對局…',
};

export const habit = {
  givesUp: {
    name: '太早認輸',
    did: '你放棄了還有希望的一局。',
    advice: '繼續玩下去：幾次擲骰就可能翻盤。想暫停的話，離開牌桌即可，對局會等你。',
  },
};
