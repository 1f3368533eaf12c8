import { LAND as F } from '../../figures.ts';
import { squareNames } from '../../messages.ts';

export const game = {
  land: {
    name: '土地大亨',
    pitch: '买地、盖房、收过路费，但每回合都要花钱。撑到最后就是赢家。',
    facts: '2 至 4 人 · 骰子与判断',
    chart: '每一轮各玩家的财富',
    go: '{name}，请掷骰',
    quick: { terms: '{rounds}。身家最高者获胜，土地按半价计。', takes: '约 4 分钟' },
    full: { terms: '约 160 轮。撑到最后的人获胜。', takes: '用常设指示约 5 分钟，手动则久得多' },
  },
};

export const record = { fastestWin: { land: '获胜最少轮数' }, bestScore: { land: '获胜时最高余额' } };

export const rules = {
  land: {
    aim: {
      title: '比对手撑得更久',
      text: `每人以 ${F.opening} 开局，每回合要付 ${F.fixedCost}。掷一颗骰子，或付 ${F.twoDice} 掷两颗，然后顺时针前进。`,
      ruling: '自己的回合结束时只剩 $0 才算输，所以银行还救得了你。你随时可以认输。',
    },
    build: {
      title: '买地、盖房、收钱',
      text: `空地售价 ${F.costs[0]}。每次停在自己的地上可以升一级，依序花费 ${F.costs[1]}、${F.costs[2]}、${F.costs[3]}。访客要付 ${F.tolls[0]}、${F.tolls[1]}、${F.tolls[2]} 或 ${F.tolls[3]}，其中 ${F.taxRates[0]}%、${F.taxRates[1]}%、${F.taxRates[2]}% 或 ${F.taxRates[3]}% 要缴税。`,
      ruling: '地主得到实付金额扣税后的整数部分。到了 3 级就不再询问。',
    },
    corners: {
      title: '银行与监狱',
      text: `停在银行可得 ${F.bankGift}，路过则没有。入狱要暂停两回合，付 ${F.bail} 保释则只停一回合。在狱中也要付 ${F.fixedCost}。`,
    },
    several: {
      title: '三人或四人',
      text: '过路费归该格的地主。回合结束时只剩 $0 或认输的人出局：其土地变回空地，归还银行，其他人继续。只剩一人时，那人立即获胜。',
      ruling: '赢家之后，未出局的人按财富排名；出局的人排在最后，越晚出局名次越高。',
    },
    quick: {
      title: '快速局的身家',
      text: `快速局在 ${F.quickRounds} 轮后结束，身家最高的人获胜。身家是现金加上土地价格（不含手续费）的一半：0、1、2、3 级的地每格分别算 ${F.worths[0]}、${F.worths[1]}、${F.worths[2]}、${F.worths[3]}。买得太晚，就来不及赚回差额。`,
    },
  },
};

export const opponent = {
  minnow: { land: '东游西窜，凡事随兴决定。' },
  crab: { land: '见地就买，能盖多高就盖多高。' },
  heron: { land: '广买地、少盖房，静静等待。' },
  octopus: { land: '衡量每一掷，也懂得何时收手。' },
};

export const house = { landCounts: '土地计入身家' };

export const under = {
  rounds: {
    game: { land: { pitch: '买地、盖房、收过路费，但每回合都要花钱。{rounds}后钱最多的人获胜。' } },
    rules: {
      land: {
        aim: {
          title: '在 {rounds}后比对手更有钱',
          text: `每人以 ${F.opening} 开局，每回合要付 ${F.fixedCost}。掷一颗骰子，或付 ${F.twoDice} 掷两颗，然后顺时针前进。{rounds}后钱最多的人获胜，并列第一则是和局。`,
        },
      },
    },
    tip: { fixedCost: `每回合都要付 ${F.fixedCost}，在狱中也一样。把钱用完就输了；{rounds}后则是钱最多的人获胜。` },
  },
  landCounts: {
    game: { land: { pitch: '买地、盖房、收过路费，但每回合都要花钱。{rounds}后身家最高的人获胜。' } },
    rules: {
      land: {
        aim: {
          title: '在 {rounds}后身家最高',
          text: `每人以 ${F.opening} 开局，每回合要付 ${F.fixedCost}。掷一颗骰子，或付 ${F.twoDice} 掷两颗，然后顺时针前进。{rounds}后身家（现金加上半价计算的土地）最高的人获胜，并列第一则是和局。`,
        },
      },
    },
    opponent: { crab: { land: '见地就盖，很晚才收手。' }, heron: { land: '房子盖得低，到中途就收手。' } },
    result: { roundLimit: '第 {round} 轮结束，现金与土地一并结算。' },
    tip: {
      fixedCost: `每回合都要付 ${F.fixedCost}，在狱中也一样。{rounds}后身家最高的人获胜：现金加上半价计算的土地。`,
    },
  },
};

export const count = { upgrades: '{n} 次升级' };

export const square = { bank: '银行', charge: { land: '费' } };

export const about = {
  land: {
    jail: '监狱。暂停两回合，付保释金则只停一回合。',
    free: '待售，连手续费共 {price}。过路费将是 {charge}。',
    owned: '{owner}的地。等级为 {level}，所以过路费是 {charge}，其中 {rate}% 要缴税。',
    bank: '银行。停在这里可得 {pays}，路过则没有。',
  },
};

export const ask = {
  'two-dice': {
    title: '{name}，掷一颗还是两颗？',
    detail: '格子上的小骰子，标出了各个点数会到达的位置。',
    yes: '两颗：{price}',
    no: '一颗',
  },
  upgrade: {
    title: '{name}，要把{square}升到 {level} 级吗？',
    detail: '过路费会涨到 {charge}。',
    yes: '升级：{price}',
    no: '不升级',
  },
  bail: {
    title: '{name}，要付保释金吗？',
    detail: '保释后暂停一回合，否则暂停两回合。',
    yes: '支付 {price}',
    no: '留在监狱',
  },
};

export const order = {
  'two-dice': { always: '总是掷两颗', never: '从不掷两颗' },
  upgrade: { upTo: '升到 {level} 级', never: '从不升级' },
  bail: { always: '总是保释', never: '从不保释' },
};

export const log = {
  declined: { 'two-dice': '{name}掷一颗骰子。', upgrade: '{name}不升级。', bail: '{name}不付保释金。' },
  money: {
    fixedCost: '{name}支付固定开销 {amount}。',
    twoDice: '{name}为两颗骰子支付 {amount}。',
    bail: '{name}支付保释金 {amount}。',
    upgrade: '{name}为升级支付 {amount}。',
    tollPaid: '{name}付给{other}过路费 {amount}。',
    tollReceived: '{name}收到 {amount}。',
    bank: '{name}从银行得到 {amount}。',
  },
};

export const coach = {
  step: {
    'two-dice': { yes: '两颗骰子', no: '一颗骰子' },
    upgrade: { yes: '升级', no: '不升级' },
    bail: { yes: '保释', no: '留在监狱' },
  },
};

export const reason = {
  fixedCost: '固定开销',
  twoDice: '两颗骰子',
  bail: '保释金',
  upgrade: '升级',
  tollPaid: '支付过路费',
  tollReceived: '收取过路费',
  bank: '银行赠款',
};

export const result = { roundLimit: '短局在第 {round} 轮后结束。' };

export const tip = {
  fixedCost: `每回合都要付 ${F.fixedCost}，在狱中也一样。把钱用完的人就输了。`,
  twoDice: `第二颗骰子要花 ${F.twoDice}，可以带你越过昂贵的格子。`,
  upgrade: '每升一级，过路费和税率都会提高。',
  tollPaid: '停在对手的地上要付过路费，扣税后归地主。',
  bank: '只有正好停在银行才能领钱。',
  bail: '保释能把暂停两回合减为一回合。',
};

export const why = {
  avoidRuin: '@:{advice}：这回合有 {chance}% 的机会破产，另一个选择是 {other}%。',
  fewerTolls: '@:{advice}：这一掷平均要付 {toll} 过路费，另一个选择是 {otherToll}。',
  reachFree: '@:{advice}：有 {chance}% 的机会走到可买的空地，另一个选择是 {other}%。',
  reachOwn: '@:{advice}：有 {chance}% 的机会走到自己尚未升级的地，另一个选择是 {other}%。',
  reachBank: '@:{advice}：有 {chance}% 的机会走到银行，另一个选择是 {other}%。',
  diceTooDear: '两颗骰子要 {cost}，却平均只省下 {saving} 过路费。',
  diceSaveNothing: '两颗骰子要 {cost}，却省不到过路费。',
  bail: '花 {cost} 保释可多走一回合，下一掷有 {chance}% 的机会走到空地。',
  shelter: '保释要 {cost}，只换来一回合，而外面平均每格要付 {toll} 过路费。坐牢时照样收租。',
  sitOut: '一回合不值 {cost}。坐牢时照样收租。',
  leavesNothing: '付了 {cost}，下一回合就一无所有了。',
  worthPays: '身家会少 {cost}，但在剩下的 {rounds} 轮里预计能拉开 {worth} 的差距。',
  worthTooLate: '身家会少 {cost}，而在剩下的 {rounds} 轮里只能拉开 {worth} 的差距。',
  buildPays: '在剩下的约 {rounds} 轮里，花 {cost} 预计能拉开 {worth} 的差距。',
  buildTooLate: '在剩下的约 {rounds} 轮里，花 {cost} 只能拉开 {worth} 的差距。',
};

export const habit = {
  passesLand: {
    name: '错过空地',
    did: '你放弃了 {count} 块空地，当时约剩 {rounds} 轮。',
    advice: `土地会自己赚回成本。见到空地就买；快速局则买到剩下 ${F.roundsToBuy} 轮为止。`,
  },
  buysLate: {
    name: '买得太晚',
    did: '你有 {count} 块地买得太晚，当时约剩 {rounds} 轮。',
    advice: `一块地约要 ${F.roundsToBuy} 轮才能回本。剩下的轮数更少时，把钱留着。`,
  },
  passesRaising: {
    name: '让土地空着',
    did: '你放弃了 {count} 次升到 1 级的机会，当时约剩 {rounds} 轮。',
    advice: `1 级会让过路费加倍。快速局还剩 ${F.roundsToRaise} 轮以上，或完整局双方都有 ${F.moneyToRaise} 以上时，就该升级。`,
  },
  raisesLate: {
    name: '盖得太晚',
    did: '你有 {count} 次太晚才升到 1 级，当时约剩 {rounds} 轮。',
    advice: `快速局剩不到 ${F.roundsToRaise} 轮，或完整局任一方少于 ${F.moneyToRaise} 时，就别再盖了。`,
  },
  buildsTooHigh: {
    name: '盖得太高',
    did: '你有 {count} 次盖得太高，升到了 2 级或 3 级，当时约剩 {rounds} 轮。',
    advice: `高等级回本很慢。快速局盖到 1 级就好；完整局则只在双方都有 ${F.moneyToBuildHigh} 以上时才往上盖。`,
  },
  stopsLow: {
    name: '盖得太低',
    did: '你放弃了 {count} 次升到 2 级或 3 级的机会，当时约剩 {rounds} 轮。',
    advice: `对局够长，高等级就能回本。完整局中，双方都有 ${F.moneyToBuildHigh} 以上时就该升级。`,
  },
  sparesDice: {
    name: '一头撞上过路费',
    did: '你有 {count} 次只掷一颗骰子，但当时两颗更划算。',
    advice: `把前方 1 至 3 格的过路费加起来，再和前方 7 至 9 格比较。近的贵上 ${F.tollsToDodge} 以上时，就付钱掷两颗。`,
  },
  wastesDice: {
    name: '乱花钱掷两颗',
    did: '你有 {count} 次付钱掷两颗骰子，但当时一颗更好。',
    advice: `光是走得快没什么用。前方 1 至 3 格的过路费比前方 7 至 9 格贵上 ${F.tollsToDodge} 以上时，才付钱掷两颗。`,
  },
  sparesBail: {
    name: '在监狱里干等',
    did: '你有 {count} 次留在监狱，但当时值得保释。',
    advice: '完整局的前期，每一回合都是抢空地的机会。还有八块以上空地时，就付保释金。',
  },
  wastesBail: {
    name: '乱付保释金',
    did: '你有 {count} 次付了保释金，但当时留在监狱更好。',
    advice: '坐牢时不用付过路费，却照样收租。只有在完整局还有八块以上空地时，才付保释金。',
  },
};

export const moment = {
  topToll: '最高过路费！{amount}',
};

export const clause = {
  money: { tollPaid: '付给{other} {amount}', bank: '领取 {amount}', bail: '付了保释金' },
};

export const edge = {
  fixedCost: '{winner}付的固定开销比{loser}少 {amount}。',
  twoDice: '{winner}为两颗骰子花的钱比{loser}少 {amount}。',
  bail: '{winner}付的保释金比{loser}少 {amount}。',
  upgrade: '{winner}升级花的钱比{loser}少 {amount}。',
  tollPaid: '{winner}付的过路费比{loser}少 {amount}。',
  tollReceived: '{winner}收的过路费比{loser}多 {amount}。',
  bank: '{winner}从银行领的钱比{loser}多 {amount}。',
};

export const district = {
  land: { 0: '草原区', 1: '果园区', 2: '森林区', 3: '海崖区' },
};

export const place = {
  land: squareNames(
    '小镇银行, 磨坊草地, 苜蓿坪, 云雀田, 干草场, 红花坡, 大麦庄, 绵羊牧场, 溪畔绿地',
    '果园监狱, 苹果园, 梨花径, 果酒丘, 李子谷, 蜜蜂园, 木瓜巷, 樱桃道, 青梅湾',
    '森林监狱, 松树岭, 狐狸窝, 夜枭林, 蕨草地, 獾子林, 橡果谷, 冬青林, 鹿跃涧',
    '海崖监狱, 海鸥岩, 灯塔岬, 海雀崖, 金雀角, 大风坡, 海豹湾, 白石阶, 望港台',
  ),
};
