export const game = {
  angler: {
    name: '釣手',
    pitch: '手握四張，每次出一張。釣走牌列，也要留心給對手留下什麼。',
    facts: '2 至 4 人 · 步步要抉擇',
    chart: '每一輪的魚簍',
  },
};

export const record = { bestScore: { angler: '獲勝時最滿的魚簍' } };

export const rules = {
  angler: {
    aim: {
      title: '裝滿你的魚簍',
      text: '釣到的牌放進你的魚簍，不再取出。所有人的手牌出完時，魚簍最滿的人獲勝。張數相同時較先出牌的人獲勝，因為後出牌較有利。',
    },
    turn: {
      title: '出一張，摸一張',
      text: '牌列開始時有四張牌，每人手握四張，別人看不到。輪到你時，任選一張放到牌列末端；牌堆還有牌就再摸一張。',
    },
    match: {
      title: '點數相同就釣牌',
      text: '如果牌列中已有相同點數的牌，你就釣走這兩張和中間所有的牌，從最早的那一張算起。',
    },
    jack: { title: 'J 就是金鉤', text: 'J 會釣走整個牌列。桌上沒有牌時，它就留在桌上。' },
    count: {
      title: '留心你留下的牌',
      text: '沒釣到牌的那一張，就成了下家的魚餌。每個點數各有四張，記牌表會顯示你還有幾張沒見過。任何人都可以翻看任何魚簍。',
    },
  },
};

export const opponent = {
  minnow: { angler: '摸到哪張就出哪張。' },
  crab: { angler: '總是釣最多的牌，不管給你留下什麼。' },
  heron: { angler: '會記牌，還會多想一步。' },
  octopus: { angler: '還會從你放過的機會推測你的手牌。' },
};

export const angler = {
  ask: '{name}，請出牌',
  play: '出 {card}',
  playToCatch: '出 {card}，釣到 {cards}',
  hand: '你的手牌',
  handOf: '{name}的手牌',
  faceDown: '面朝下',
  everyHand: '顯示所有手牌',
  passTo: '請交給{name}',
  lookAway: '其他人請不要看。',
  stock: '牌堆：{count}',
  lastCards: '最後幾張',
  unseen: '還沒見過的牌',
  unseenOf: '{rank}：還有 {count} 張沒見過',
  unseenHint: '每個圓點代表牌堆或別人手中的一張牌。淺色的點數正在牌列中。',
  caught: '釣到 {count} 張',
  leads: '領先',
  lookInCreel: '翻看{name}的魚簍',
  creelOf: '{name}的魚簍：{cards}',
  emptyCreel: '還是空的。打出牌列中已有的點數，或打出 J，就能釣到牌。',
  status: {
    question: '{name}，請出牌。{row}你的手牌是 {hand}。用方向鍵選牌，按 Enter 打出。',
    stock: '牌堆還有 {cards}。',
    creel: '{name}已釣到 {cards}。',
  },
};

export const keys = { card: '釣手：選牌並打出。進入手牌後，也可以輸入點數來選牌' };

export const result = {
  fullestCreel: '{winner}的魚簍最滿，比{loser}多 {lead}。',
  earlierSeat: '{winner}和{loser}釣到的牌一樣多。{winner}較先出牌，因此獲勝。',
};

export const tip = {
  anglerHand: '指向一張牌，就能看到它會釣到什麼；點一下即可打出。也可以用方向鍵和 Enter。',
  anglerTally: '留在牌列中的牌就是魚餌。記牌表顯示每個點數還可能出現幾張。',
  anglerCatch: '點數相同就釣走兩張牌和中間所有的牌。點一下魚簍即可翻看。',
  anglerJack: 'J 會釣走整個牌列，所以值得留到牌列夠長時再出。',
};

export const why = {
  countedOut: '牌堆已空，對方的手牌可以算出來。出 {card} 無論對方怎麼應對都能贏，出 {other} 則不能。',
  catchMore: '出 {card} 能釣到 {caught} 張，出 {other} 只有 {otherCaught} 張。',
  catchNow: '出 {card} 馬上釣到 {caught} 張，出 {other} 則釣不到牌。',
  keepJack: '先出 {card}，把 {other} 留到牌列更長時。現在它只能釣到 {otherCaught} 張。',
  exposes: '出 {other} 之後，一張 {rank} 就能釣走 {size} 張，而這個點數還有 {unseen} 張沒見過。出 {card} 風險較小。',
  longRow: '出 {other} 之後，一張 J 就能釣走 {size} 張，而 J 還有 {unseen} 張沒見過。出 {card} 風險較小。',
  passedUp: '從先前的出牌來看，對方手中多半沒有 {card}，所以出它比出 {other} 安全。',
  holdTwin: '出 {card} 會把 {rank} 留在牌列中，而你手中還有一張，另有 {unseen} 張沒見過。這個魚餌比出 {other} 更好。',
  keepPair: '出 {other} 會拆散你的對子。出 {card} 則能把對子留到以後。',
};

export const waiting = { play: '遊戲當時在等待 "play" 加上其中一張牌：{hand}' };

export const habit = {
  laysBait: {
    name: '留下魚餌',
    did: '你有 {count} 次在牌列中留錯了牌。',
    advice: '釣不到牌時，看看記牌表，打出圓點最少的點數：它最難被配對。',
  },
  missesCatch: {
    name: '錯過收穫',
    did: '你有 {count} 次錯過更大的收穫，通常是 {betterCatch} 張。',
    advice: '出牌前先指向每一張牌看看。在能配對的牌之中，釣得最多的那張幾乎總是對的。',
  },
  spendsJack: {
    name: '太早出 J',
    did: '你有 {count} 次太早打出 J。',
    advice: '別的牌也釣得到時，先出那張，把 J 留著，除非 J 能釣到六張以上。',
  },
  hoardsJack: {
    name: '捨不得出 J',
    did: '你有 {count} 次留著 J 不出，當時它約能釣到 {betterCatch} 張。',
    advice: '沒有別的牌釣得到時就出 J，即使牌列很短。其他的牌都只是魚餌。',
  },
  grabsCatch: {
    name: '下手太急',
    did: '你有 {count} 次拿了較大的收穫，但當時低調一點更好。',
    advice: '釣牌之前，先看看會留下什麼牌列，再用記牌表數數有多少牌能配對。',
  },
  miscounts: {
    name: '殘局算錯',
    did: '你有 {count} 次讓必勝的殘局溜走。',
    advice: '牌堆抽完後，記牌表上的就是對方的手牌。先在心裡把最後幾張打完，再做選擇。',
  },
};
