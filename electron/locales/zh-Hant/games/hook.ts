import { HOOK as F } from '../../figures.ts';

export const game = {
  hook: {
    name: '金鉤釣魚',
    pitch: '把牌翻進小溪。點數相同就釣走中間所有的牌，翻出 J 則整排通吃。',
    facts: '2 至 52 人 · 全憑運氣',
    chart: '每一輪的手牌數',
    go: '{name}，請翻牌',
  },
};

export const record = { fastestWin: { hook: '獲勝最少輪數' }, bestScore: { hook: '獲勝時最多牌數' } };

export const rules = {
  hook: {
    aim: {
      title: '成為最後有牌的人',
      text: '整副牌面朝下發完。玩家輪流把最上面的一張放到牌列末端。沒有牌的人就出局。',
      ruling: `不能認輸；翻牌 ${F.flipLimit} 次後算和局。`,
    },
    match: {
      title: '點數相同就釣牌',
      text: '如果牌列中已有相同點數的牌，你就拿走這兩張和中間所有的牌，放到手牌底下。',
    },
    jack: { title: 'J 就是金鉤', text: 'J 會釣走整個牌列。桌上沒有牌時，它就留在桌上。' },
  },
};

export const house = { courseShuffle: '課程洗牌法', courseShuffleHint: '原作業的洗牌法，每次發出的牌都一樣。' };

export const under = {
  courseShuffle: {
    rules: {
      hook: {
        aim: { text: '整副牌面朝下發完，每一局的順序都一樣。玩家輪流把最上面的一張放到牌列末端。沒有牌的人就出局。' },
      },
    },
    fairness: {
      text: '不論種子為何，課程洗牌法發出的牌都一樣。種子的 SHA-256 雜湊值從一開始就公開，種子則在結束時公開。',
    },
  },
};

export const count = { outs: '{n} 人出局' };

export const table = { out: '出局' };

export const log = { out: '{name}沒有牌了，出局。' };

export const result = {
  lastHand: '到第 {round} 輪，只剩{winner}還有牌。',
  flipLimit: `翻牌 ${F.flipLimit} 次後仍未分勝負。`,
};

export const tip = {
  dealt: '誰都看不到自己的牌。按空白鍵翻牌，按 A 自動進行，按 R 看規則。',
  played: '每張牌都放到牌列末端。留意牌列中已有的點數。',
  caught: '點數相同就釣走兩張牌和中間所有的牌，J 則釣走整個牌列。',
  out: '沒有牌的玩家就出局。最後還有牌的人獲勝。',
};

export const fault = { unevenDeal: '52 張牌無法分給 {count} 位玩家。人數須為 2、4、13、26 或 52。' };

export const waiting = { flip: '遊戲當時在等待 "flip"' };
