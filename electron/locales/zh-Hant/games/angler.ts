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
  countedOut: '牌堆已空，對方的手牌都算得出來。出 {card} 無論對方怎麼應都贏，出 {other} 則不然。',
  catchMore: '{card} 能釣到 {caught} 張，{other} 只有 {otherCaught} 張。',
  catchNow: '{card} 現在就能釣到 {caught} 張，{other} 什麼也釣不到。',
  keepJack: '{other} 只比 {card} 多釣 {count} 張。出 {card}，把它留給更長的牌列。',
  keepJackForNothing: '{other} 不會比 {card} 多釣。出 {card}，把它留給更長的牌列。',
  fewerOuts: '出 {card} 之後，沒見過的牌裡有 {count} 張能釣到牌；出 {other} 之後則有 {otherOuts} 張。',
  exposes:
    '出 {other} 之後，一張 {rank} 就能釣走 {size} 張，而它還有 {unseen} 張沒見過；出 {card} 之後只能釣走 {count} 張。',
  passedUp: '對方 {count} 回合前本可用 {card} 釣得更多卻沒出，所以多半沒有這張牌。出它比出 {other} 安全。',
  holdTwin: '你手中還有一張 {card}，所以打出去的那張也是你自己的魚餌；{other} 你只有一張。',
  setsUp:
    '出 {card} 之後，只要牌列還在，你的 {rank} 下回合就能釣 {size} 張；出 {other} 之後，你靠配對能釣 {count} 張。',
  keepPair: '出 {other} 會拆開你的對子；出 {card} 可以把對子留到以後。',
  keepSafeCard: '{other} 還有 {count} 張沒見過，留到以後出比較安全；{card} 還有 {otherCount} 張沒見過，趁現在出。',
};

export const waiting = { play: '遊戲當時在等待 "play" 加上其中一張牌：{hand}' };

export const habit = {
  laysBait: { name: '留錯牌列', did: '有 {count} 次，換一張牌不會少釣，局面卻更好。' },
  missesCatch: { name: '錯過收穫', did: '你有 {count} 次錯過更大的收穫，通常是 {betterCatch} 張。' },
  spendsJack: { name: '太早出 J', did: '你有 {count} 次太早打出 J。' },
  hoardsJack: { name: '捨不得出 J', did: '你有 {count} 次留著 J 不出，當時它約能釣到 {betterCatch} 張。' },
  grabsCatch: { name: '下手太急', did: '你有 {count} 次拿了較大的收穫，但當時低調一點更好。' },
  miscounts: { name: '殘局算錯', did: '你有 {count} 次讓必勝的殘局溜走。' },
};

export const fact = {
  catches: '釣到 {count} 張',
  catchesNothing: '釣不到',
  risks: '有 {count} 張沒見過的牌能釣，最多 {most} 張',
  risksNothing: '沒見過的牌都釣不到',
  usesJack: '用掉 J',
  breaksPair: '拆開對子',
};

export const thumb = {
  takeTheCatch: '手中沒有 J 時，只要能釣 {count} 張以上，就拿最大的收穫。',
  layTheRarest: '沒有 J 也釣不到時，出已經沒有圓點的點數。',
  jackOnLongRow: 'J 比其他牌多釣 {count} 張以上時，就出 J。',
  jackForLackOfBetter: '其他牌都釣不到時就出 J，即使牌列很短。',
  saveTheJack: '別的牌也能釣，而且最多只少 {count} 張時，把 J 留著。',
};
