export const game = {
  angler: {
    name: '钓手',
    pitch: '手握四张，每次出一张。钓走牌列，也要留心给对手留下什么。',
    facts: '2 至 4 人 · 步步要抉择',
    chart: '每一轮的鱼篓',
  },
};

export const record = { bestScore: { angler: '获胜时最满的鱼篓' } };

export const rules = {
  angler: {
    aim: {
      title: '装满你的鱼篓',
      text: '钓到的牌放进你的鱼篓，不再取出。所有人的手牌出完时，鱼篓最满的人获胜。张数相同时较先出牌的人获胜，因为后出牌较有利。',
    },
    turn: {
      title: '出一张，摸一张',
      text: '牌列开始时有四张牌，每人手握四张，别人看不到。轮到你时，任选一张放到牌列末端；牌堆还有牌就再摸一张。',
    },
    match: {
      title: '点数相同就钓牌',
      text: '如果牌列中已有相同点数的牌，你就钓走这两张和中间所有的牌，从最早的那一张算起。',
    },
    jack: { title: 'J 就是金钩', text: 'J 会钓走整个牌列。桌上没有牌时，它就留在桌上。' },
    count: {
      title: '留心你留下的牌',
      text: '没钓到牌的那一张，就成了下家的鱼饵。每个点数各有四张，记牌表会显示你还有几张没见过。任何人都可以翻看任何鱼篓。',
    },
  },
};

export const opponent = {
  minnow: { angler: '摸到哪张就出哪张。' },
  crab: { angler: '总是钓最多的牌，不管给你留下什么。' },
  heron: { angler: '会记牌，还会多想一步。' },
  octopus: { angler: '还会从你放过的机会推测你的手牌。' },
};

export const angler = {
  ask: '{name}，请出牌',
  play: '出 {card}',
  playToCatch: '出 {card}，钓到 {cards}',
  hand: '你的手牌',
  handOf: '{name}的手牌',
  faceDown: '面朝下',
  everyHand: '显示所有手牌',
  passTo: '请交给{name}',
  lookAway: '其他人请不要看。',
  stock: '牌堆：{count}',
  lastCards: '最后几张',
  unseen: '还没见过的牌',
  unseenOf: '{rank}：还有 {count} 张没见过',
  unseenHint: '每个圆点代表牌堆或别人手中的一张牌。浅色的点数正在牌列中。',
  caught: '钓到 {count} 张',
  leads: '领先',
  lookInCreel: '翻看{name}的鱼篓',
  creelOf: '{name}的鱼篓：{cards}',
  emptyCreel: '还是空的。打出牌列中已有的点数，或打出 J，就能钓到牌。',
  status: {
    question: '{name}，请出牌。{row}你的手牌是 {hand}。用方向键选牌，按 Enter 打出。',
    stock: '牌堆还有 {cards}。',
    creel: '{name}已钓到 {cards}。',
  },
};

export const keys = { card: '钓手：选牌并打出。进入手牌后，也可以输入点数来选牌' };

export const result = {
  fullestCreel: '{winner}的鱼篓最满，比{loser}多 {lead}。',
  earlierSeat: '{winner}和{loser}钓到的牌一样多。{winner}较先出牌，因此获胜。',
};

export const tip = {
  anglerHand: '指向一张牌，就能看到它会钓到什么；点一下即可打出。也可以用方向键和 Enter。',
  anglerTally: '留在牌列中的牌就是鱼饵。记牌表显示每个点数还可能出现几张。',
  anglerCatch: '点数相同就钓走两张牌和中间所有的牌。点一下鱼篓即可翻看。',
  anglerJack: 'J 会钓走整个牌列，所以值得留到牌列够长时再出。',
};

export const why = {
  countedOut: '牌堆已空，对方的手牌都算得出来。出 {card} 无论对方怎么应都赢，出 {other} 则不然。',
  catchMore: '{card} 能钓到 {caught} 张，{other} 只有 {otherCaught} 张。',
  catchNow: '{card} 现在就能钓到 {caught} 张，{other} 什么也钓不到。',
  keepJack: '{other} 只比 {card} 多钓 {count} 张。出 {card}，把它留给更长的牌列。',
  keepJackForNothing: '{other} 不会比 {card} 多钓。出 {card}，把它留给更长的牌列。',
  fewerOuts: '出 {card} 之后，没见过的牌里有 {count} 张能钓到牌；出 {other} 之后则有 {otherOuts} 张。',
  exposes:
    '出 {other} 之后，一张 {rank} 就能钓走 {size} 张，而它还有 {unseen} 张没见过；出 {card} 之后只能钓走 {count} 张。',
  passedUp: '对方 {count} 回合前本可用 {card} 钓得更多却没出，所以多半没有这张牌。出它比出 {other} 安全。',
  holdTwin: '你手中还有一张 {card}，所以打出去的那张也是你自己的鱼饵；{other} 你只有一张。',
  setsUp:
    '出 {card} 之后，只要牌列还在，你的 {rank} 下回合就能钓 {size} 张；出 {other} 之后，你靠配对能钓 {count} 张。',
  keepPair: '出 {other} 会拆开你的对子；出 {card} 可以把对子留到以后。',
  keepSafeCard: '{other} 还有 {count} 张没见过，留到以后出比较安全；{card} 还有 {otherCount} 张没见过，趁现在出。',
};

export const waiting = { play: '游戏当时在等待 "play" 加上其中一张牌：{hand}' };

export const habit = {
  laysBait: { name: '留错牌列', did: '有 {count} 次，换一张牌不会少钓，局面却更好。' },
  missesCatch: { name: '错过收获', did: '你有 {count} 次错过更大的收获，通常是 {betterCatch} 张。' },
  spendsJack: { name: '太早出 J', did: '你有 {count} 次太早打出 J。' },
  hoardsJack: { name: '舍不得出 J', did: '你有 {count} 次留着 J 不出，当时它约能钓到 {betterCatch} 张。' },
  grabsCatch: { name: '下手太急', did: '你有 {count} 次拿了较大的收获，但当时低调一点更好。' },
  miscounts: { name: '残局算错', did: '你有 {count} 次让必胜的残局溜走。' },
};

export const fact = {
  catches: '钓到 {count} 张',
  catchesNothing: '钓不到',
  risks: '有 {count} 张没见过的牌能钓，最多 {most} 张',
  risksNothing: '没见过的牌都钓不到',
  usesJack: '用掉 J',
  breaksPair: '拆开对子',
};

export const thumb = {
  takeTheCatch: '手中没有 J 时，只要能钓 {count} 张以上，就拿最大的收获。',
  layTheRarest: '没有 J 也钓不到时，出已经没有圆点的点数。',
  jackOnLongRow: 'J 比其他牌多钓 {count} 张以上时，就出 J。',
  jackForLackOfBetter: '其他牌都钓不到时就出 J，即使牌列很短。',
  saveTheJack: '别的牌也能钓，而且最多只少 {count} 张时，把 J 留着。',
};
