import { CASINO as F } from '../../figures.ts';
import { squareNames } from '../../messages.ts';

export const game = {
  casino: {
    name: '賭場大亨',
    pitch: `買下整條街，再到賭場試試膽量。先超過 ${F.goal} 的人獲勝。`,
    facts: '2 至 4 人 · 骰子與膽量',
    chart: '每一輪的餘額',
    go: '{name}，請擲骰',
  },
};

export const record = { fastestWin: { casino: '獲勝最少輪數' }, bestScore: { casino: '獲勝時最高餘額' } };

export const rules = {
  casino: {
    aim: {
      title: `率先超過 ${F.goal}`,
      text: `擲一顆骰子，順時針前進。經過起點可得 ${F.goBonus}，入獄要暫停一回合。超過 ${F.goal} 就獲勝，剩下 $0 就落敗。`,
      ruling: `每局以 ${F.deposit} 開始，一圈共 ${F.squares} 格。停在起點也能領錢。認輸即落敗。`,
    },
    street: {
      title: '買下整條街',
      text: `每格售價 ${F.lowestPrice} 至 ${F.highestPrice}。訪客要付價格 ${F.fineRate}% 的罰金；地主若也擁有相鄰的一格，則是 ${F.doubledFineRate}%。`,
      ruling: '罰金四捨五入，全額歸地主。買不起的格子不會詢問。',
    },
    bet: {
      title: '到賭場試手氣',
      text: '押小（1–3）或押大（4–6），再由賭場擲骰。猜錯輸掉賭注，猜中贏得兩倍賭注。',
      ruling: `你可以押上全部的錢。押 $100 猜中，餘額增加 ${F.winOn100}。`,
    },
    several: {
      title: '三人或四人',
      text: '罰金歸該格的地主，相鄰的一格也屬於同一位地主時才加倍。剩下 $0 或認輸的人出局：其名下的地歸還銀行，其他人繼續。若沒有人先超過目標，撐到最後的人獲勝。',
      ruling: '贏家之後，未出局的人按財富排名；出局的人排在最後，越晚出局名次越高。',
    },
  },
};

export const opponent = {
  minnow: { casino: '每一把都押上全部家當。' },
  crab: { casino: `什麼都買，下注從不超過 ${F.smallBet}。` },
  heron: { casino: '每次都冷靜地押上四分之一。' },
  octopus: { casino: '依照局勢決定每一注的大小。' },
};

export const house = {
  evenMoney: '一賠一',
  evenMoneyHint: '猜中只贏得一倍賭注。標準的一賠二對玩家有利。',
  goal: '目標',
  goalOf: '目標 {goal}',
};

export const under = {
  goal: {
    game: { casino: { pitch: '買下整條街，再到賭場試試膽量。先超過 {goal} 的人獲勝。' } },
    rules: {
      casino: {
        aim: {
          title: '率先超過 {goal}',
          text: `擲一顆骰子，順時針前進。經過起點可得 ${F.goBonus}，入獄要暫停一回合。超過 {goal} 就獲勝，剩下 $0 就落敗。`,
        },
      },
    },
  },
  evenMoney: {
    rules: {
      casino: {
        bet: {
          text: '押小（1–3）或押大（4–6），再由賭場擲骰。猜錯輸掉賭注，猜中贏得一倍賭注。',
          ruling: '你可以押上全部的錢。押 $100 猜中，餘額增加 $100。',
        },
      },
    },
  },
};

export const count = { bets: '{n} 次下注' };

export const square = { go: '起點', bet: '賭場', charge: { casino: '罰' }, doubled: '2倍' };

export const about = {
  casino: {
    jail: '監獄。暫停一回合。',
    free: '待售，價格 {price}。罰金將是 {charge}，與地主的另一格相鄰時加倍。',
    owned: '屬於{owner}。罰金是 {charge}，即價格 {price} 的 {rate}%。',
    doubled: '屬於{owner}。罰金是 {charge}，即價格 {price} 的 {rate}%，因為{owner}也擁有相鄰的一格。',
    go: '起點。經過或停在這裡可得 {pays}。',
    bet: '賭場。你可以對一顆骰子下注。',
  },
};

export const status = { bet: '你有 {balance}。輸入金額後按 Y 下注，按 N 不下注。' };

export const ask = {
  bet: {
    title: '{name}，要在{square}下注嗎？',
    placeholder: '押多少？',
    odds: '賭場擲一顆骰子，猜中一賠 {payout}。',
    amount: '賭注',
    slider: '賭注大小',
    call: '押大或押小',
    high: '大 4–6',
    low: '小 1–3',
    preset: { hundred: '100', quarter: '四分之一', half: '一半', all: '全部' },
    ifWon: '猜中後你有 {balance}',
    ifWonGame: '猜中後你有 {balance}，並獲勝',
    ifLost: '猜錯後你剩 {balance}',
    ruinous: '這是你全部的錢。猜錯就輸掉這一局。',
    yes: '以 {amount} 押{call}',
    no: '不下注',
    problem: {
      empty: '請輸入賭注。',
      notNumber: '請用數字輸入賭注，例如 1,000。',
      fraction: '賭注須為整數，不能有小數點。',
      tooSmall: `賭注最少是 ${F.smallestBet}。`,
      tooLarge: '賭注不能超過你的 {balance}。',
    },
    place: '下注',
  },
};

export const order = {
  bet: { hundred: `${F.smallBet} 押{call}`, quarter: '四分之一押{call}', half: '一半押{call}', never: '從不下注' },
};

export const log = {
  declined: { bet: '{name}不下注。' },
  bet: { high: '{name}以 {amount} 押大。', low: '{name}以 {amount} 押小。' },
  money: {
    go: '{name}在起點領取 {amount}。',
    finePaid: '{name}付給{other}罰金 {amount}。',
    fineReceived: '{name}收到 {amount}。',
    betWon: '{name}贏得 {amount}。',
    betLost: '{name}輸掉 {amount}。',
  },
};

export const coach = { step: { bet: { yes: '押 {amount}', no: '不下注' } } };

export const reason = {
  go: '經過起點',
  finePaid: '支付罰金',
  fineReceived: '收取罰金',
  betWon: '賭贏',
  betLost: '賭輸',
};

export const result = { goal: '{winner}在第 {round} 輪超過目標。' };

export const tip = {
  go: `每繞一圈，就在起點領取 ${F.goBonus}。`,
  finePaid: `罰金是該格價格的 ${F.fineRate}%；地主若也擁有相鄰的一格，則是 ${F.doubledFineRate}%。`,
  bet: '賭場擲一顆骰子。猜中就贏錢，猜錯就輸掉賭注。',
};

export const why = {
  betToWin: '押 {stake} 猜中就獲勝，猜錯也還剩 {left}。@:{against}無法立刻獲勝。',
  allInToWin: '押上全部 {stake}，勝負各半，比不這樣做的機會更大。@:{against}無法立刻獲勝。',
  betMore: '賠率對你有利：押 {stake} 平均賺 {gain}。@:{against}平均賺 {otherGain}。',
  otherBet: '押 {other} ',
  noBet: '不下注',
  enoughToWin: '押 {stake} 就足以獲勝。猜錯還剩 {left}，押 {other} 則只剩 {otherLeft}。',
  stayAlive: '全部押上，有一半的機會直接落敗。照建議做，至少還留有 {left}。',
  keepSome: '要為下一個賭場留本錢：這樣最少還剩 {left}，押 {other} 則只剩 {otherLeft}。',
  ruinous: '這會花光你的錢，立刻落敗。',
  finesPay: '花 {cost}，每次收 {fine} 罰金，對手來 {count} 次就回本。買下之後，你也不必在這裡付罰金。',
  keepStake: '你有 {balance}，它要花 {cost}，每次收 {fine}，對手要來 {count} 次才回本。這筆錢在賭場更有用。',
};

export const fault = {
  pricesMissing: `賭場大亨的 "setup" 需要 "prices"，即 ${F.squares} 個項目的清單。`,
  priceCount: `價格須有 ${F.squares} 項，但這裡有 {count} 項。`,
  priceOnCorner: '第 {square} 格是角落，價格須為 null，而不是 {value}。',
  priceRange: `第 {square} 格的價格須為 ${F.priceRange[0]} 至 ${F.priceRange[1]} 的整數，而不是 {value}。`,
  alteredPrice: '第 {number} 格的價格被改過：它是 {found}，但種子得出的是 {expected}。',
};

export const waiting = { bet: '遊戲當時在等待 "bet no"，或 1 至餘額 {balance} 之間押大或押小的賭注' };

export const habit = {
  betsSmall: {
    name: '下注太小',
    did: '你有 {count} 次下注太小：約押了 {share}% 的錢，而教練平均會押 {betterShare}%。',
  },
  betsLarge: {
    name: '下注太大',
    did: '你有 {count} 次下注太大：約押了 {share}% 的錢，而教練平均會押 {betterShare}%。',
  },
  buysDear: { name: '花掉賭本', did: '買店讓你吃虧了 {count} 次。' },
  passesShops: { name: '錯過店面', did: '放棄店面讓你吃虧了 {count} 次。' },
};

export const clause = {
  bet: { high: '以 {amount} 押大', low: '以 {amount} 押小' },
  money: { go: '領取 {amount}', finePaid: '付給{other} {amount}', betWon: '贏得 {amount}', betLost: '輸掉了' },
};

export const call = {
  high: '大',
  low: '小',
};

export const moment = {
  rides: '勝負就看這一擲',
};

export const edge = {
  go: '{winner}在起點領的錢比{loser}多 {amount}。',
  finePaid: '{winner}付的罰金比{loser}少 {amount}。',
  fineReceived: '{winner}收的罰金比{loser}多 {amount}。',
  betWon: '{winner}押中贏的錢比{loser}多 {amount}。',
  betLost: '{winner}押錯輸的錢比{loser}少 {amount}。',
};

export const district = {
  casino: { 0: '魚市場', 1: '造船區', 2: '海濱大道', 3: '老城區' },
};

export const place = {
  casino: squareNames(
    '起點, 鱈魚碼頭, 鰻魚巷, 牡蠣街, 燻魚弄, 淡菜道, 小魚角, 鹽碼頭, 製冰廠, 漁網樓',
    '珍珠賭場, 繩索坊, 焦油場, 龍骨塢, 桅杆池, 鐵錨鋪, 船帆棚, 船槳灘, 領航階',
    '港口監獄, 棧橋口, 太妃糖亭, 陽傘灣, 貝殼廊, 夕陽台, 風箏灘, 糖果街, 摩天輪, 浴場階',
    '珊瑚賭場, 燈籠路, 銅鈴院, 茶香台, 鐘樓廣場, 客棧巷, 教堂丘, 海圖街, 鑄幣局',
  ),
};

export const fact = {
  ifRight: '猜中有 {left}',
  ifRightWins: '猜中有 {left}，獲勝',
  ifWrong: '猜錯剩 {left}',
  ifWrongLoses: '猜錯就落敗',
  keeps: '保有 {left}',
  fines: '罰金 {fine}',
};

export const thumb = {
  betJustEnough: '一注就能超過目標時，就押剛好足夠的金額。',
  betTwoThirds: '手上不到 {money}，而對手不到 {other} 時，押三分之二。',
  betAThird: '手上有 {money} 以上卻還無法一注獲勝，而對手不到 {other} 時，押三分之一。',
  passNearTheEnd: '對手有 {money} 之後，就別再買了。',
  buyInALongGame: '對手只有 {money} 以下時，價格不超過你四分之一現金的格子都買。',
};
