import { HOOK as F } from '../../figures.ts';

export const game = {
  hook: {
    name: '金钩钓鱼',
    pitch: '把牌翻进小溪。点数相同就钓走中间所有的牌，翻出 J 则整排通吃。',
    facts: '2 至 52 人 · 全凭运气',
    chart: '每一轮的手牌数',
    go: '{name}，请翻牌',
  },
};

export const record = { fastestWin: { hook: '获胜最少轮数' }, bestScore: { hook: '获胜时最多牌数' } };

export const rules = {
  hook: {
    aim: {
      title: '成为最后有牌的人',
      text: '整副牌面朝下发完。玩家轮流把最上面的一张放到牌列末端。没有牌的人就出局。',
      ruling: `不能认输；翻牌 ${F.flipLimit} 次后算和局。`,
    },
    match: {
      title: '点数相同就钓牌',
      text: '如果牌列中已有相同点数的牌，你就拿走这两张和中间所有的牌，放到手牌底下。',
    },
    jack: { title: 'J 就是金钩', text: 'J 会钓走整个牌列。桌上没有牌时，它就留在桌上。' },
  },
};

export const house = { courseShuffle: '课程洗牌法', courseShuffleHint: '原作业的洗牌法，每次发出的牌都一样。' };

export const under = {
  courseShuffle: {
    rules: {
      hook: {
        aim: { text: '整副牌面朝下发完，每一局的顺序都一样。玩家轮流把最上面的一张放到牌列末端。没有牌的人就出局。' },
      },
    },
    fairness: {
      text: '不论种子为何，课程洗牌法发出的牌都一样。种子的 SHA-256 哈希值从一开始就公开，种子则在结束时公开。',
    },
  },
};

export const count = { outs: '{n} 人出局' };

export const table = { out: '出局' };

export const log = { out: '{name}没有牌了，出局。' };

export const result = {
  lastHand: '到第 {round} 轮，只剩{winner}还有牌。',
  flipLimit: `翻牌 ${F.flipLimit} 次后仍未分胜负。`,
};

export const tip = {
  dealt: '谁都看不到自己的牌。按空格键翻牌，按 A 自动进行，按 R 看规则。',
  played: '每张牌都放到牌列末端。留意牌列中已有的点数。',
  caught: '点数相同就钓走两张牌和中间所有的牌，J 则钓走整个牌列。',
  out: '没有牌的玩家就出局。最后还有牌的人获胜。',
};

export const fault = { unevenDeal: '52 张牌无法分给 {count} 位玩家。人数须为 2、4、13、26 或 52。' };

export const waiting = { flip: '游戏当时在等待 "flip"' };
