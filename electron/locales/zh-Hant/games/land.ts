import { LAND as F } from '../../figures.ts';
import { squareNames } from '../../messages.ts';

export const game = {
  land: {
    name: '土地大亨',
    pitch: '買地、蓋房、收過路費，但每回合都要花錢。撐到最後就是贏家。',
    facts: '2 至 4 人 · 骰子與判斷',
    chart: '每一輪各玩家的財富',
    go: '{name}，請擲骰',
    quick: { terms: '{rounds}。身家最高者獲勝，土地按半價計。', takes: '約 4 分鐘' },
    full: { terms: '約 160 輪。撐到最後的人獲勝。', takes: '用常設指示約 5 分鐘，手動則久得多' },
  },
};

export const record = { fastestWin: { land: '獲勝最少輪數' }, bestScore: { land: '獲勝時最高餘額' } };

export const rules = {
  land: {
    aim: {
      title: '比對手撐得更久',
      text: `每人以 ${F.opening} 開局，每回合要付 ${F.fixedCost}。擲一顆骰子，或付 ${F.twoDice} 擲兩顆，然後順時針前進。`,
      ruling: '自己的回合結束時只剩 $0 才算輸，所以銀行還救得了你。你隨時可以認輸。',
    },
    build: {
      title: '買地、蓋房、收錢',
      text: `空地售價 ${F.costs[0]}。每次停在自己的地上可以升一級，依序花費 ${F.costs[1]}、${F.costs[2]}、${F.costs[3]}。訪客要付 ${F.tolls[0]}、${F.tolls[1]}、${F.tolls[2]} 或 ${F.tolls[3]}，其中 ${F.taxRates[0]}%、${F.taxRates[1]}%、${F.taxRates[2]}% 或 ${F.taxRates[3]}% 要繳稅。`,
      ruling: '地主得到實付金額扣稅後的整數部分。到了 3 級就不再詢問。',
    },
    corners: {
      title: '銀行與監獄',
      text: `停在銀行可得 ${F.bankGift}，路過則沒有。入獄要暫停兩回合，付 ${F.bail} 保釋則只停一回合。在獄中也要付 ${F.fixedCost}。`,
    },
    several: {
      title: '三人或四人',
      text: '過路費歸該格的地主。回合結束時只剩 $0 或認輸的人出局：其土地變回空地，歸還銀行，其他人繼續。只剩一人時，那人立即獲勝。',
      ruling: '贏家之後，未出局的人按財富排名；出局的人排在最後，越晚出局名次越高。',
    },
    quick: {
      title: '快速局的身家',
      text: `快速局在 ${F.quickRounds} 輪後結束，身家最高的人獲勝。身家是現金加上土地價格（不含手續費）的一半：0、1、2、3 級的地每格分別算 ${F.worths[0]}、${F.worths[1]}、${F.worths[2]}、${F.worths[3]}。買得太晚，就來不及賺回差額。`,
    },
  },
};

export const opponent = {
  minnow: { land: '東游西竄，凡事隨興決定。' },
  crab: { land: '見地就買，能蓋多高就蓋多高。' },
  heron: { land: '廣買地、少蓋房，靜靜等待。' },
  octopus: { land: '衡量每一擲，也懂得何時收手。' },
};

export const house = { landCounts: '土地計入身家' };

export const under = {
  rounds: {
    game: { land: { pitch: '買地、蓋房、收過路費，但每回合都要花錢。{rounds}後錢最多的人獲勝。' } },
    rules: {
      land: {
        aim: {
          title: '在 {rounds}後比對手更有錢',
          text: `每人以 ${F.opening} 開局，每回合要付 ${F.fixedCost}。擲一顆骰子，或付 ${F.twoDice} 擲兩顆，然後順時針前進。{rounds}後錢最多的人獲勝，並列第一則是和局。`,
        },
      },
    },
    tip: { fixedCost: `每回合都要付 ${F.fixedCost}，在獄中也一樣。把錢用完就輸了；{rounds}後則是錢最多的人獲勝。` },
  },
  landCounts: {
    game: { land: { pitch: '買地、蓋房、收過路費，但每回合都要花錢。{rounds}後身家最高的人獲勝。' } },
    rules: {
      land: {
        aim: {
          title: '在 {rounds}後身家最高',
          text: `每人以 ${F.opening} 開局，每回合要付 ${F.fixedCost}。擲一顆骰子，或付 ${F.twoDice} 擲兩顆，然後順時針前進。{rounds}後身家（現金加上半價計算的土地）最高的人獲勝，並列第一則是和局。`,
        },
      },
    },
    opponent: { crab: { land: '見地就蓋，很晚才收手。' }, heron: { land: '房子蓋得低，到中途就收手。' } },
    result: { roundLimit: '第 {round} 輪結束，現金與土地一併結算。' },
    tip: {
      fixedCost: `每回合都要付 ${F.fixedCost}，在獄中也一樣。{rounds}後身家最高的人獲勝：現金加上半價計算的土地。`,
    },
  },
};

export const count = { upgrades: '{n} 次升級' };

export const square = { bank: '銀行', charge: { land: '費' } };

export const about = {
  land: {
    jail: '監獄。暫停兩回合，付保釋金則只停一回合。',
    free: '待售，連手續費共 {price}。過路費將是 {charge}。',
    owned: '{owner}的地。等級為 {level}，所以過路費是 {charge}，其中 {rate}% 要繳稅。',
    bank: '銀行。停在這裡可得 {pays}，路過則沒有。',
  },
};

export const ask = {
  'two-dice': {
    title: '輪到 {name} 擲骰',
    detail: '格子上的小骰子，標出了各個點數會到達的位置。',
    yes: '兩顆：{price}',
    no: '擲骰',
  },
  upgrade: {
    title: '{name}，要把{square}升到 {level} 級嗎？',
    detail: '過路費會漲到 {charge}。',
    yes: '升級：{price}',
    no: '不升級',
  },
  bail: {
    title: '{name}，要付保釋金嗎？',
    detail: '保釋後暫停一回合，否則暫停兩回合。',
    yes: '支付 {price}',
    no: '留在監獄',
  },
};

export const order = {
  'two-dice': { always: '總是擲兩顆', never: '從不擲兩顆' },
  upgrade: { upTo: '升到 {level} 級', never: '從不升級' },
  bail: { always: '總是保釋', never: '從不保釋' },
};

export const log = {
  declined: { 'two-dice': '{name}擲一顆骰子。', upgrade: '{name}不升級。', bail: '{name}不付保釋金。' },
  money: {
    fixedCost: '{name}支付固定開銷 {amount}。',
    twoDice: '{name}為兩顆骰子支付 {amount}。',
    bail: '{name}支付保釋金 {amount}。',
    upgrade: '{name}為升級支付 {amount}。',
    tollPaid: '{name}付給{other}過路費 {amount}。',
    tollReceived: '{name}收到 {amount}。',
    bank: '{name}從銀行得到 {amount}。',
  },
};

export const coach = {
  step: {
    'two-dice': { yes: '兩顆骰子', no: '一顆骰子' },
    upgrade: { yes: '升級', no: '不升級' },
    bail: { yes: '保釋', no: '留在監獄' },
  },
};

export const reason = {
  fixedCost: '固定開銷',
  twoDice: '兩顆骰子',
  bail: '保釋金',
  upgrade: '升級',
  tollPaid: '支付過路費',
  tollReceived: '收取過路費',
  bank: '銀行贈款',
};

export const result = { roundLimit: '短局在第 {round} 輪後結束。' };

export const tip = {
  fixedCost: `每回合都要付 ${F.fixedCost}，在獄中也一樣。把錢用完的人就輸了。`,
  twoDice: `第二顆骰子要花 ${F.twoDice}，可以帶你越過昂貴的格子。`,
  upgrade: '每升一級，過路費和稅率都會提高。',
  tollPaid: '停在對手的地上要付過路費，扣稅後歸地主。',
  bank: '只有正好停在銀行才能領錢。',
  bail: '保釋能把暫停兩回合減為一回合。',
};

export const why = {
  twoAvoidRuin: '擲兩顆有 {chance}% 會在這回合破產，擲一顆則是 {other}%。',
  oneAvoidsRuin: '擲一顆有 {chance}% 會在這回合破產，擲兩顆則是 {other}%。',
  diceAddTolls: '擲兩顆要花 {cost}，過路費還更多：平均 {toll}，擲一顆是 {otherToll}。',
  diceSaveNothing: '擲兩顆要花 {cost}，卻省不了過路費。',
  diceTooDear: '擲兩顆要花 {cost}，卻只省下 {saving} 過路費；連對手少收的也算上，才 {swing}。',
  oneReachesBank: '擲一顆有 {chance}% 走到銀行，擲兩顆是 {other}%。算上這一點，擲兩顆不值 {cost}。',
  oneReachesLand: '擲一顆有 {chance}% 走到可買或可升級的地，擲兩顆是 {other}%。算上這一點，擲兩顆不值 {cost}。',
  dodgeTolls: '擲兩顆平均省下 {saving} 過路費；加上對手少收的，共 {swing}，而費用是 {cost}。',
  twoReachBank:
    '擲兩顆有 {chance}% 走到銀行，擲一顆是 {other}%。連過路費和土地一起算，約多得 {value}，而費用是 {cost}。',
  twoReachLand:
    '擲兩顆有 {chance}% 走到可買或可升級的地，擲一顆是 {other}%。連過路費一起算，約多得 {value}，而費用是 {cost}。',
  needsBank: '最後一回合，你還落後 {behind}。擲兩顆有 {chance}% 走到銀行，擲一顆是 {other}%。',
  bail: '花 {cost} 保釋可以多走一回合，而空地還有 {count} 塊。',
  shelter: '保釋要花 {cost}，只換來一回合，而每格的過路費平均 {toll}。在獄中照樣能收錢。',
  sitOut: '保釋要花 {cost}，只換來一回合。在獄中照樣能收錢。',
  leavesNothing: '付了 {cost}，下回合扣掉固定開銷就一無所有。',
  inMoney: '要花 {cost}，而大約還剩 {count} 輪，',
  inWorth: '身家會少 {cost}，而到第 {lastRound} 輪為止，',
  buildPays: '@:{price}預計能拉開約 {gain}。對手每來一次，一失一得共差 {visit}。',
  buildTooLate: '@:{price}預計只能拉開約 {gain}。對手每來一次，一失一得共差 {visit}。',
  buildToCatchUp: '@:{price}平均只能賺回約 {gain}。但你落後 {lead}，而對手每來一次就能追回 {visit}。',
  keepLead: '@:{price}平均可賺回約 {gain}，但要對手來才有。你領先 {lead}，不必冒這個險。',
};

export const habit = {
  passesLand: { name: '錯過空地', did: '放棄空地讓你吃虧了 {count} 次，平均在第 {round} 輪。' },
  buysLate: { name: '買得太晚', did: '買地讓你吃虧了 {count} 次，平均在第 {round} 輪。' },
  passesRaising: { name: '讓土地空著', did: '沒升到 1 級讓你吃虧了 {count} 次，平均在第 {round} 輪。' },
  raisesLate: { name: '蓋得太晚', did: '升到 1 級讓你吃虧了 {count} 次，平均在第 {round} 輪。' },
  buildsTooHigh: { name: '蓋得太高', did: '升到 2 級或 3 級讓你吃虧了 {count} 次，平均在第 {round} 輪。' },
  stopsLow: { name: '蓋得太低', did: '沒升到 2 級或 3 級讓你吃虧了 {count} 次，平均在第 {round} 輪。' },
  sparesDice: { name: '只擲一顆骰子', did: '你有 {count} 次只擲一顆骰子，但當時兩顆更划算。' },
  wastesDice: { name: '亂花錢擲兩顆', did: '你有 {count} 次付錢擲兩顆骰子，但當時一顆更好。' },
  sparesBail: { name: '在監獄裡乾等', did: '你有 {count} 次留在監獄，但當時值得保釋。' },
  wastesBail: { name: '亂付保釋金', did: '你有 {count} 次付了保釋金，但當時留在監獄更好。' },
};

export const moment = {
  topToll: '最高過路費！{amount}',
};

export const clause = {
  money: { tollPaid: '付給{other} {amount}', bank: '領取 {amount}', bail: '付了保釋金' },
};

export const edge = {
  fixedCost: '{winner}付的固定開銷比{loser}少 {amount}。',
  twoDice: '{winner}為兩顆骰子花的錢比{loser}少 {amount}。',
  bail: '{winner}付的保釋金比{loser}少 {amount}。',
  upgrade: '{winner}升級花的錢比{loser}少 {amount}。',
  tollPaid: '{winner}付的過路費比{loser}少 {amount}。',
  tollReceived: '{winner}收的過路費比{loser}多 {amount}。',
  bank: '{winner}從銀行領的錢比{loser}多 {amount}。',
};

export const district = {
  land: { 0: '草原區', 1: '果園區', 2: '森林區', 3: '海崖區' },
};

export const place = {
  land: squareNames(
    '小鎮銀行, 磨坊草地, 苜蓿坪, 雲雀田, 乾草場, 紅花坡, 大麥莊, 綿羊牧場, 溪畔綠地',
    '果園監獄, 蘋果園, 梨花徑, 果酒丘, 李子谷, 蜜蜂園, 木瓜巷, 櫻桃道, 青梅灣',
    '森林監獄, 松樹嶺, 狐狸窩, 夜梟林, 蕨草地, 獾子林, 橡果谷, 冬青林, 鹿躍澗',
    '海崖監獄, 海鷗岩, 燈塔岬, 海雀崖, 金雀角, 大風坡, 海豹灣, 白石階, 望港台',
  ),
};

export const fact = {
  reachesLand: '{chance}% 走到可買或可升級的地',
  paysTolls: '過路費平均 {toll}',
  paysNoToll: '不會遇到過路費',
  misses: '暫停 {count} 回合',
  charges: '過路費 {toll}',
};

export const thumb = {
  dodgeNearTolls: '把前方 1 至 3 格的過路費加起來，再和前方 7 至 9 格比較。近的貴上 {tolls} 以上時，就付錢擲兩顆。',
  keepToOneDie: '前方 1 至 3 格的過路費比 7 至 9 格貴不超過 {tolls} 時，擲一顆就好。',
  neverBail: '快速局不要付保釋金。',
  bailForLand: '完整局中，空地還有 {count} 塊以上時就保釋。',
  stayInJail: '空地剩下 {count} 塊以下時，就留在監獄。',
  stayLow: '快速局蓋到 1 級就好。',
  buyEarly: '還剩 {rounds} 輪以上時，見到空地就買。',
  raiseEarly: '還剩 {rounds} 輪以上時，每塊地都升到 1 級。',
  stopBuying: '剩下 {rounds} 輪以下時，就別再買了。',
  stopRaising: '剩下 {rounds} 輪以下時，就別再升級了。',
  buyWhileRich: '雙方都有 {money} 以上時，見到空地就買。',
  raiseWhileRich: '雙方都有 {money} 以上時，就升到 {level} 級。',
  stopBuyingWhenPoor: '任一方只剩 {money} 以下時，就別再買了。',
  stopRaisingWhenPoor: '任一方只剩 {money} 以下時，就別升到 {level} 級。',
};
