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
    title: '轮到 {name} 掷骰',
    detail: '格子上的小骰子，标出了各个点数会到达的位置。',
    yes: '两颗：{price}',
    no: '掷骰',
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
  twoAvoidRuin: '掷两颗有 {chance}% 会在这回合破产，掷一颗则是 {other}%。',
  oneAvoidsRuin: '掷一颗有 {chance}% 会在这回合破产，掷两颗则是 {other}%。',
  diceAddTolls: '掷两颗要花 {cost}，过路费还更多：平均 {toll}，掷一颗是 {otherToll}。',
  diceSaveNothing: '掷两颗要花 {cost}，却省不了过路费。',
  diceTooDear: '掷两颗要花 {cost}，却只省下 {saving} 过路费；连对手少收的也算上，才 {swing}。',
  oneReachesBank: '掷一颗有 {chance}% 走到银行，掷两颗是 {other}%。算上这一点，掷两颗不值 {cost}。',
  oneReachesLand: '掷一颗有 {chance}% 走到可买或可升级的地，掷两颗是 {other}%。算上这一点，掷两颗不值 {cost}。',
  dodgeTolls: '掷两颗平均省下 {saving} 过路费；加上对手少收的，共 {swing}，而费用是 {cost}。',
  twoReachBank:
    '掷两颗有 {chance}% 走到银行，掷一颗是 {other}%。连过路费和土地一起算，约多得 {value}，而费用是 {cost}。',
  twoReachLand:
    '掷两颗有 {chance}% 走到可买或可升级的地，掷一颗是 {other}%。连过路费一起算，约多得 {value}，而费用是 {cost}。',
  needsBank: '最后一回合，你还落后 {behind}。掷两颗有 {chance}% 走到银行，掷一颗是 {other}%。',
  bail: '花 {cost} 保释可以多走一回合，而空地还有 {count} 块。',
  shelter: '保释要花 {cost}，只换来一回合，而每格的过路费平均 {toll}。在狱中照样能收钱。',
  sitOut: '保释要花 {cost}，只换来一回合。在狱中照样能收钱。',
  leavesNothing: '付了 {cost}，下回合扣掉固定开销就一无所有。',
  inMoney: '要花 {cost}，而大约还剩 {count} 轮，',
  inWorth: '身家会少 {cost}，而到第 {lastRound} 轮为止，',
  buildPays: '@:{price}预计能拉开约 {gain}。对手每来一次，一失一得共差 {visit}。',
  buildTooLate: '@:{price}预计只能拉开约 {gain}。对手每来一次，一失一得共差 {visit}。',
  buildToCatchUp: '@:{price}平均只能赚回约 {gain}。但你落后 {lead}，而对手每来一次就能追回 {visit}。',
  keepLead: '@:{price}平均可赚回约 {gain}，但要对手来才有。你领先 {lead}，不必冒这个险。',
};

export const habit = {
  passesLand: { name: '错过空地', did: '放弃空地让你吃亏了 {count} 次，平均在第 {round} 轮。' },
  buysLate: { name: '买得太晚', did: '买地让你吃亏了 {count} 次，平均在第 {round} 轮。' },
  passesRaising: { name: '让土地空着', did: '没升到 1 级让你吃亏了 {count} 次，平均在第 {round} 轮。' },
  raisesLate: { name: '盖得太晚', did: '升到 1 级让你吃亏了 {count} 次，平均在第 {round} 轮。' },
  buildsTooHigh: { name: '盖得太高', did: '升到 2 级或 3 级让你吃亏了 {count} 次，平均在第 {round} 轮。' },
  stopsLow: { name: '盖得太低', did: '没升到 2 级或 3 级让你吃亏了 {count} 次，平均在第 {round} 轮。' },
  sparesDice: { name: '只掷一颗骰子', did: '你有 {count} 次只掷一颗骰子，但当时两颗更划算。' },
  wastesDice: { name: '乱花钱掷两颗', did: '你有 {count} 次付钱掷两颗骰子，但当时一颗更好。' },
  sparesBail: { name: '在监狱里干等', did: '你有 {count} 次留在监狱，但当时值得保释。' },
  wastesBail: { name: '乱付保释金', did: '你有 {count} 次付了保释金，但当时留在监狱更好。' },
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

export const fact = {
  reachesLand: '{chance}% 走到可买或可升级的地',
  paysTolls: '过路费平均 {toll}',
  paysNoToll: '不会遇到过路费',
  misses: '暂停 {count} 回合',
  charges: '过路费 {toll}',
};

export const thumb = {
  dodgeNearTolls: '把前方 1 至 3 格的过路费加起来，再和前方 7 至 9 格比较。近的贵上 {tolls} 以上时，就付钱掷两颗。',
  keepToOneDie: '前方 1 至 3 格的过路费比 7 至 9 格贵不超过 {tolls} 时，掷一颗就好。',
  neverBail: '快速局不要付保释金。',
  bailForLand: '完整局中，空地还有 {count} 块以上时就保释。',
  stayInJail: '空地剩下 {count} 块以下时，就留在监狱。',
  stayLow: '快速局盖到 1 级就好。',
  buyEarly: '还剩 {rounds} 轮以上时，见到空地就买。',
  raiseEarly: '还剩 {rounds} 轮以上时，每块地都升到 1 级。',
  stopBuying: '剩下 {rounds} 轮以下时，就别再买了。',
  stopRaising: '剩下 {rounds} 轮以下时，就别再升级了。',
  buyWhileRich: '双方都有 {money} 以上时，见到空地就买。',
  raiseWhileRich: '双方都有 {money} 以上时，就升到 {level} 级。',
  stopBuyingWhenPoor: '任一方只剩 {money} 以下时，就别再买了。',
  stopRaisingWhenPoor: '任一方只剩 {money} 以下时，就别升到 {level} 级。',
};
