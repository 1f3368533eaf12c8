import { CASINO as F } from '../../figures.ts';
import { squareNames } from '../../messages.ts';

export const game = {
  casino: {
    name: '赌场大亨',
    pitch: `买下整条街，再到赌场试试胆量。先超过 ${F.goal} 的人获胜。`,
    facts: '2 至 4 人 · 骰子与胆量',
    chart: '每一轮的余额',
    go: '{name}，请掷骰',
  },
};

export const record = { fastestWin: { casino: '获胜最少轮数' }, bestScore: { casino: '获胜时最高余额' } };

export const rules = {
  casino: {
    aim: {
      title: `率先超过 ${F.goal}`,
      text: `掷一颗骰子，顺时针前进。经过起点可得 ${F.goBonus}，入狱要暂停一回合。超过 ${F.goal} 就获胜，剩下 $0 就落败。`,
      ruling: `每局以 ${F.deposit} 开始，一圈共 ${F.squares} 格。停在起点也能领钱。认输即落败。`,
    },
    street: {
      title: '买下整条街',
      text: `每格售价 ${F.lowestPrice} 至 ${F.highestPrice}。访客要付价格 ${F.fineRate}% 的罚金；地主若也拥有相邻的一格，则是 ${F.doubledFineRate}%。`,
      ruling: '罚金四舍五入，全额归地主。买不起的格子不会询问。',
    },
    bet: {
      title: '到赌场试手气',
      text: '押小（1–3）或押大（4–6），再由赌场掷骰。猜错输掉赌注，猜中赢得两倍赌注。',
      ruling: `你可以押上全部的钱。押 $100 猜中，余额增加 ${F.winOn100}。`,
    },
    several: {
      title: '三人或四人',
      text: '罚金归该格的地主，相邻的一格也属于同一位地主时才加倍。剩下 $0 或认输的人出局：其名下的地归还银行，其他人继续。若没有人先超过目标，撑到最后的人获胜。',
      ruling: '赢家之后，未出局的人按财富排名；出局的人排在最后，越晚出局名次越高。',
    },
  },
};

export const opponent = {
  minnow: { casino: '每一把都押上全部家当。' },
  crab: { casino: `什么都买，下注从不超过 ${F.smallBet}。` },
  heron: { casino: '每次都冷静地押上四分之一。' },
  octopus: { casino: '依照局势决定每一注的大小。' },
};

export const house = {
  evenMoney: '一赔一',
  evenMoneyHint: '猜中只赢得一倍赌注。标准的一赔二对玩家有利。',
  goal: '目标',
  goalOf: '目标 {goal}',
};

export const under = {
  goal: {
    game: { casino: { pitch: '买下整条街，再到赌场试试胆量。先超过 {goal} 的人获胜。' } },
    rules: {
      casino: {
        aim: {
          title: '率先超过 {goal}',
          text: `掷一颗骰子，顺时针前进。经过起点可得 ${F.goBonus}，入狱要暂停一回合。超过 {goal} 就获胜，剩下 $0 就落败。`,
        },
      },
    },
  },
  evenMoney: {
    rules: {
      casino: {
        bet: {
          text: '押小（1–3）或押大（4–6），再由赌场掷骰。猜错输掉赌注，猜中赢得一倍赌注。',
          ruling: '你可以押上全部的钱。押 $100 猜中，余额增加 $100。',
        },
      },
    },
  },
};

export const count = { bets: '{n} 次下注' };

export const square = { go: '起点', bet: '赌场', charge: { casino: '罚' }, doubled: '2倍' };

export const about = {
  casino: {
    jail: '监狱。暂停一回合。',
    free: '待售，价格 {price}。罚金将是 {charge}，与地主的另一格相邻时加倍。',
    owned: '属于{owner}。罚金是 {charge}，即价格 {price} 的 {rate}%。',
    doubled: '属于{owner}。罚金是 {charge}，即价格 {price} 的 {rate}%，因为{owner}也拥有相邻的一格。',
    go: '起点。经过或停在这里可得 {pays}。',
    bet: '赌场。你可以对一颗骰子下注。',
  },
};

export const status = { bet: '你有 {balance}。输入金额后按 Y 下注，按 N 不下注。' };

export const ask = {
  bet: {
    title: '{name}，要在{square}下注吗？',
    placeholder: '押多少？',
    odds: '赌场掷一颗骰子，猜中一赔 {payout}。',
    amount: '赌注',
    slider: '赌注大小',
    call: '押大或押小',
    high: '大 4–6',
    low: '小 1–3',
    preset: { hundred: '100', quarter: '四分之一', half: '一半', all: '全部' },
    ifWon: '猜中后你有 {balance}',
    ifWonGame: '猜中后你有 {balance}，并获胜',
    ifLost: '猜错后你剩 {balance}',
    ruinous: '这是你全部的钱。猜错就输掉这一局。',
    yes: '以 {amount} 押{call}',
    no: '不下注',
    problem: {
      empty: '请输入赌注。',
      notNumber: '请用数字输入赌注，例如 1,000。',
      fraction: '赌注须为整数，不能有小数点。',
      tooSmall: `赌注最少是 ${F.smallestBet}。`,
      tooLarge: '赌注不能超过你的 {balance}。',
    },
    place: '下注',
  },
};

export const order = {
  bet: { hundred: `${F.smallBet} 押{call}`, quarter: '四分之一押{call}', half: '一半押{call}', never: '从不下注' },
};

export const log = {
  declined: { bet: '{name}不下注。' },
  bet: { high: '{name}以 {amount} 押大。', low: '{name}以 {amount} 押小。' },
  money: {
    go: '{name}在起点领取 {amount}。',
    finePaid: '{name}付给{other}罚金 {amount}。',
    fineReceived: '{name}收到 {amount}。',
    betWon: '{name}赢得 {amount}。',
    betLost: '{name}输掉 {amount}。',
  },
};

export const coach = { step: { bet: { yes: '押 {amount}', no: '不下注' } } };

export const reason = {
  go: '经过起点',
  finePaid: '支付罚金',
  fineReceived: '收取罚金',
  betWon: '赌赢',
  betLost: '赌输',
};

export const result = { goal: '{winner}在第 {round} 轮超过目标。' };

export const tip = {
  go: `每绕一圈，就在起点领取 ${F.goBonus}。`,
  finePaid: `罚金是该格价格的 ${F.fineRate}%；地主若也拥有相邻的一格，则是 ${F.doubledFineRate}%。`,
  bet: '赌场掷一颗骰子。猜中就赢钱，猜错就输掉赌注。',
};

export const why = {
  betToWin: '押 {stake} 猜中就获胜，猜错也还剩 {left}。@:{against}无法立刻获胜。',
  allInToWin: '押上全部 {stake}，胜负各半，比不这样做的机会更大。@:{against}无法立刻获胜。',
  betMore: '赔率对你有利：押 {stake} 平均赚 {gain}。@:{against}平均赚 {otherGain}。',
  otherBet: '押 {other} ',
  noBet: '不下注',
  enoughToWin: '押 {stake} 就足以获胜。猜错还剩 {left}，押 {other} 则只剩 {otherLeft}。',
  stayAlive: '全部押上，有一半的机会直接落败。照建议做，至少还留有 {left}。',
  keepSome: '要为下一个赌场留本钱：这样最少还剩 {left}，押 {other} 则只剩 {otherLeft}。',
  ruinous: '这会花光你的钱，立刻落败。',
  finesPay: '花 {cost}，每次收 {fine} 罚金，对手来 {count} 次就回本。买下之后，你也不必在这里付罚金。',
  keepStake: '你有 {balance}，它要花 {cost}，每次收 {fine}，对手要来 {count} 次才回本。这笔钱在赌场更有用。',
};

export const fault = {
  pricesMissing: `赌场大亨的 "setup" 需要 "prices"，即 ${F.squares} 个项目的列表。`,
  priceCount: `价格须有 ${F.squares} 项，但这里有 {count} 项。`,
  priceOnCorner: '第 {square} 格是角落，价格须为 null，而不是 {value}。',
  priceRange: `第 {square} 格的价格须为 ${F.priceRange[0]} 至 ${F.priceRange[1]} 的整数，而不是 {value}。`,
  alteredPrice: '第 {number} 格的价格被改过：它是 {found}，但种子得出的是 {expected}。',
};

export const waiting = { bet: '游戏当时在等待 "bet no"，或 1 至余额 {balance} 之间押大或押小的赌注' };

export const habit = {
  betsSmall: {
    name: '下注太小',
    did: '你有 {count} 次下注太小：约押了 {share}% 的钱，而教练平均会押 {betterShare}%。',
  },
  betsLarge: {
    name: '下注太大',
    did: '你有 {count} 次下注太大：约押了 {share}% 的钱，而教练平均会押 {betterShare}%。',
  },
  buysDear: { name: '花掉赌本', did: '买店让你吃亏了 {count} 次。' },
  passesShops: { name: '错过店面', did: '放弃店面让你吃亏了 {count} 次。' },
};

export const clause = {
  bet: { high: '以 {amount} 押大', low: '以 {amount} 押小' },
  money: { go: '领取 {amount}', finePaid: '付给{other} {amount}', betWon: '赢得 {amount}', betLost: '输掉了' },
};

export const call = {
  high: '大',
  low: '小',
};

export const moment = {
  rides: '胜负就看这一掷',
};

export const edge = {
  go: '{winner}在起点领的钱比{loser}多 {amount}。',
  finePaid: '{winner}付的罚金比{loser}少 {amount}。',
  fineReceived: '{winner}收的罚金比{loser}多 {amount}。',
  betWon: '{winner}押中赢的钱比{loser}多 {amount}。',
  betLost: '{winner}押错输的钱比{loser}少 {amount}。',
};

export const district = {
  casino: { 0: '鱼市场', 1: '造船区', 2: '海滨大道', 3: '老城区' },
};

export const place = {
  casino: squareNames(
    '起点, 鳕鱼码头, 鳗鱼巷, 牡蛎街, 熏鱼弄, 淡菜道, 小鱼角, 盐码头, 制冰厂, 渔网楼',
    '珍珠赌场, 绳索坊, 焦油场, 龙骨坞, 桅杆池, 铁锚铺, 船帆棚, 船桨滩, 领航阶',
    '港口监狱, 栈桥口, 太妃糖亭, 阳伞湾, 贝壳廊, 夕阳台, 风筝滩, 糖果街, 摩天轮, 浴场阶',
    '珊瑚赌场, 灯笼路, 铜铃院, 茶香台, 钟楼广场, 客栈巷, 教堂丘, 海图街, 铸币局',
  ),
};

export const fact = {
  ifRight: '猜中有 {left}',
  ifRightWins: '猜中有 {left}，获胜',
  ifWrong: '猜错剩 {left}',
  ifWrongLoses: '猜错就落败',
  keeps: '保有 {left}',
  fines: '罚金 {fine}',
};

export const thumb = {
  betJustEnough: '一注就能超过目标时，就押刚好足够的金额。',
  betTwoThirds: '手上不到 {money}，而对手不到 {other} 时，押三分之二。',
  betAThird: '手上有 {money} 以上却还无法一注获胜，而对手不到 {other} 时，押三分之一。',
  passNearTheEnd: '对手有 {money} 之后，就别再买了。',
  buyInALongGame: '对手只有 {money} 以下时，价格不超过你四分之一现金的格子都买。',
};
