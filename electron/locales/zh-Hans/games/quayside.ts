import { QUAYSIDE as F } from '../../figures.ts';
import { squareNames } from '../../messages.ts';

export const game = {
  quayside: {
    name: '码头街',
    pitch: '从四颗骰子中挑一颗，把地块连成街，还要留意你留下的骰子。',
    facts: '2 至 4 人 · 每回合都有选择',
    chart: '每轮的分数',
  },
};

export const record = { bestScore: { quayside: '最高获胜分数' } };

export const count = { points: '{n} 分', coins: '{n} 枚硬币', newPlots: '{n} 块新地' };

export const rules = {
  quayside: {
    dice: {
      title: '拿一颗，留三颗',
      text: '中央有四颗骰子。任选一颗，依点数顺时针前进。之后那颗骰子重掷，其余三颗留给下一位玩家。',
    },
    streets: {
      title: '把地块连成街',
      text: '停在空地上，它就免费归你。你相连的地块组成一条街，得分是长度的平方：1、4、9、16、25 或 36。街到转角为止。',
    },
    lone: {
      title: '孤立的地块会被抢走',
      text: '停在别人孤立的地块上就能抢走它，除非上面有房子。停在自己的地块上便能盖房子。房子不计分。',
    },
    tolls: {
      title: '街道要收过路费',
      text: '停在他们的其他地块上，那条街每有一块地你就付一枚硬币；这块地有房子则加倍。最多付到你没有硬币为止。',
    },
    ferries: {
      title: '渡轮与绕圈',
      text: `四个角是渡轮：停在上面就能再走一次。到达或经过起点可得 ${F.lapPay} 枚硬币。`,
    },
    aim: {
      title: '分数最高者获胜',
      text: `分数是街道加上硬币，起初每人有 ${F.opening} 枚。两人玩 ${F.rounds.forTwo} 轮，三或四人玩 ${F.rounds.forMore} 轮。同分时，先走的一方获胜。`,
    },
  },
};

export const opponent = {
  minnow: { quayside: '不发呆的时候，见地就抓。' },
  crab: { quayside: '每块地都想要，尤其是你的。' },
  heron: { quayside: '爱搭渡轮，也为街道留下发展空间。' },
  octopus: { quayside: '留下的每颗骰子，它都算过你会怎么用。' },
};

export const quayside = {
  ask: '{name}，请拿一颗骰子',
  askAgain: '{name}，请再走一次',
  dice: '骰子',
  take: '拿 {face} 点',
  option: '拿 {face} 点：{square}，{effect}。',
  leaves: '{face} 点留给{name}：',
  then: '搭渡轮之后：',
  left: '{face} 点，{effect}',
  pointAtDie: '指向一颗骰子，看看它会留给{name}什么。',
  parts: '街道 {streets} · 硬币 {coins}',
  withLap: '{effect} · 绕圈 +{pay}',
  lap: '绕圈\u00a0+{pay}',
  takesPlot: '+{gain}，抢走一块地',
  toll: '过路费 {toll}',
  effect: {
    claim: '+{gain}，新地块 | +{gain}，{count} 块的街',
    take: '+{gain}，抢走{owner}的地',
    house: '盖房子',
    rest: '没有动静',
    toll: '过路费 {toll}',
    unpaid: '没有硬币付过路费',
    ferry: '再走一次',
  },
  brief: {
    claim: '+{gain} 分',
    take: '抢地',
    unpaid: '没钱付',
    house: '房子',
    rest: '无事',
    toll: '付 {toll}',
    ferry: '渡轮',
  },
  about: {
    start: `起点，也是渡轮。到达或经过可得 ${F.lapPay} 枚硬币，停在这里能再走一次。`,
    ferry: '渡轮。停在这里的人能再走一次。',
    free: '空地，先停在这里的人得。',
    exposed: '{owner}孤立的地块。上面没有房子，谁停在这里就能抢走。',
    street: '属于{owner}长 {length} 块的街，值 {score} 分。过路费是 {toll}。',
    house: '有房子，属于{owner}长 {length} 块的街，值 {score} 分。过路费是 {toll}。',
  },
  start: `每圈 +${F.lapPay}`,
  log: {
    claim: '{name}走 {face} 格到{square}：+{gain}。 | {name}走 {face} 格到{square}：+{gain}，连成 {count} 块的街。',
    take: '{name}走 {face} 格，从{owner}手中抢走{square}：+{gain}。',
    house: '{name}走 {face} 格，在{square}盖了房子。',
    rest: '{name}走 {face} 格到{square}。',
    toll: '{name}走 {face} 格到{square}，付给{owner} {toll} 枚硬币。',
    unpaid: '{name}走 {face} 格到{square}，没有硬币可付{owner}的过路费。',
    ferry: '{name}走 {face} 格搭上渡轮。',
    lap: '{move}绕完一圈，得 {pay} 枚硬币。',
    thrown: '骰子重掷为 {face} 点。',
  },
  status: {
    question: '{name}，请输入骰子的点数。{options}',
    seat: '{name}有 {score}，其中有 {coins}，目前在{square}。',
    dice: '骰子是 {faces}。',
    street: '{square} | 从{square}起 {count} 块的街',
    change: '{name}有 {score}',
  },
};

export const keys = { die: '在码头街：拿该点数的骰子' };

export const result = {
  highestScore: '{winner}分数最高，领先{loser} {lead}。',
  earlierOfEquals: '{winner}与{loser}同分。{winner}先走，因此获胜。',
};

export const moment = {
  joined: '连起来了：{street} 块的街！+{gain}',
  taken: '{name}抢走了地块！',
  ferry: '上船啰！',
  wholeSide: '{name}占满了一整边！',
};

export const tip = {
  quaysideLone: '孤立的地块值 1 分，谁停在上面都能抢走。有了相邻的地或房子就安全了。',
  quaysideStreet: '街的得分是长度的平方，所以一条长街胜过几条短街。',
  quaysideTake: '没有房子的孤立地块会易主。你的也一样会被抢。',
  quaysideFerry: '渡轮让你再走一次，四颗骰子都能选。',
  quaysideHouse: '房子不计分，但能让这里的过路费加倍，也保住这块地。',
  quaysideToll: '硬币也算分，所以过路费让你少分、地主多分。',
  quaysideDice: '只有你拿的那颗骰子会重掷。下一位玩家可以用你留下的三颗。',
};

export const waiting = {
  throw: '游戏当时在等待掷骰，"roll 1" 至 "roll 6"',
  take: '游戏当时在等待 "take" 加上其中一颗骰子：{dice}',
};

export const district = { quayside: { 0: '位于鱼市场', 1: '位于船坞区', 2: '位于仓库区', 3: '位于海滨道' } };

export const fact = {
  scoresPlot: '+{gain}，新地块 | +{gain}，{count} 块的街',
  takesPlot: '+{gain}，抢走一块地',
  buildsHouse: '盖房子，过路费 {toll}',
  movesAgain: '再走一次',
  scoresNothing: '没有得地',
  thenScores: '剩下的骰子得不到地 | 剩下的骰子最多可得 +{count} | 剩下的骰子最多可得 +{count}',
  leavesFerry: '留下渡轮 | 留下渡轮或 +{count} | 留下渡轮或 +{count}',
  leavesGain: '不留下任何地 | 留下 +{count} | 留下 +{count}',
  lapAndToll: '绕圈 +{pay} | 绕圈 +{pay}，过路费 {count} | 绕圈 +{pay}，过路费 {count}',
  coinsInToll: '不必付费 | 过路费 {count} | 过路费 {count}',
  unpaidToll: '没有硬币付过路费',
  thenTolls: '而且都要付至少 {toll} 过路费',
};

export const why = {
  takesIt:
    '{face} 点抢走一块孤立的地：你 +{gain}，地主少 1 分。{other} 点得不到地。 | {face} 点抢走一块孤立的地：你 +{gain}，地主少 1 分。{other} 点得 +{count}，但没有人因此少分。 | {face} 点抢走一块孤立的地：你 +{gain}，地主少 1 分。{other} 点得 +{count}，但没有人因此少分。',
  plotOverHouse: '{face} 点得到一块地，+{gain}。{other} 点只是盖房子，而房子不计分。',
  makesStreet:
    '{face} 点连成 {street} 块的街，+{gain}。{other} 点得不到地。 | {face} 点连成 {street} 块的街，+{gain}。{other} 点只得 +{count}。 | {face} 点连成 {street} 块的街，+{gain}。{other} 点只得 +{count}。',
  newPlot: '{face} 点得到一块新地，{other} 点则没有。',
  avoidsToll:
    '{other} 点要付 {toll} 枚过路费，而且都归地主。{face} 点不必付费。 | {other} 点要付 {toll} 枚过路费，而且都归地主。{face} 点只需付 {count} 枚。 | {other} 点要付 {toll} 枚过路费，而且都归地主。{face} 点只需付 {count} 枚。',
  finishesLap: '{face} 点绕完一圈，得 {pay} 枚硬币。{other} 点还差一点。',
  goesFurther: '{face} 点比 {other} 点多走 {count} 格，而每绕一圈可得 {pay} 枚硬币。',
  leavesLess:
    '拿 {other} 点，你留下的骰子能让下一位玩家得 +{gain}。拿 {face} 点，留下的都得不到地。 | 拿 {other} 点，你留下的骰子能让下一位玩家得 +{gain}。拿 {face} 点，最多只有 +{count}。 | 拿 {other} 点，你留下的骰子能让下一位玩家得 +{gain}。拿 {face} 点，最多只有 +{count}。',
  withholdsFerry: '拿 {other} 点会留给下一位玩家搭渡轮的骰子，拿 {face} 点则不会。',
  leavesOnlyTolls: '拿 {face} 点，留下的三颗骰子都会让下一位玩家付过路费。拿 {other} 点，对方还有退路。',
  blocks: '{face} 点拿下一块对手可得 +{gain} 的地。{other} 点则把它留在那里。',
  guardsPlot: '{face} 点在你孤立的地上盖房子，谁也抢不走。{other} 点则让它毫无防备。',
  doublesToll: '{face} 点盖了房子，那里的过路费加倍为 {toll}。',
  oneMoreJoins: '再得一块地，{face} 点的地就能成为 {street} 块的街。{other} 点的地只能到 {otherStreet} 块。',
  moreRoom: '{face} 点的地有空间发展成 {room} 块的街，{other} 点的只有 {otherRoom} 块。',
  gainAhead:
    '拿 {face} 点之后，一颗骰子的距离内有一块值 +{gain} 的地。拿 {other} 点之后，没有地可得。 | 拿 {face} 点之后，一颗骰子的距离内有一块值 +{gain} 的地。拿 {other} 点之后，最多只有 +{count}。 | 拿 {face} 点之后，一颗骰子的距离内有一块值 +{gain} 的地。拿 {other} 点之后，最多只有 +{count}。',
  plotsAhead: '接下来的六格中，拿 {face} 点后有 {count} 格可得，拿 {other} 点后有 {otherCount} 格。',
  tollsAhead: '接下来六格的过路费合计，拿 {face} 点后是 {tolls}，拿 {other} 点后是 {otherTolls}。',
  ferryThenScores:
    '{face} 点搭上渡轮，之后剩下的骰子可得 +{gain}。{other} 点得不到地，回合就此结束。 | {face} 点搭上渡轮，之后剩下的骰子可得 +{gain}。{other} 点得 +{count}，回合就此结束。 | {face} 点搭上渡轮，之后剩下的骰子可得 +{gain}。{other} 点得 +{count}，回合就此结束。',
  ferryAndAgain:
    '{face} 点搭上渡轮，能再走一次，四颗骰子中还有一颗是新的。{other} 点得不到地，回合就此结束。 | {face} 点搭上渡轮，能再走一次，四颗骰子中还有一颗是新的。{other} 点得 +{count}，回合就此结束。 | {face} 点搭上渡轮，能再走一次，四颗骰子中还有一颗是新的。{other} 点得 +{count}，回合就此结束。',
  beatsFerry:
    '{face} 点现在就得 +{gain}。搭渡轮之后，剩下的骰子得不到地。 | {face} 点现在就得 +{gain}。搭渡轮之后，剩下的骰子最多只得 +{count}。 | {face} 点现在就得 +{gain}。搭渡轮之后，剩下的骰子最多只得 +{count}。',
  ferryIntoTolls: '搭渡轮之后，剩下的三颗骰子要付的过路费都比 {face} 点多。',
  ferryCanWait: '{face} 点得 +{gain}，渡轮仍在前方。{other} 点会错过那块地。',
  sparesPlot: '拿 {other} 点，留下的骰子会让下一位玩家抢走你的一块地。拿 {face} 点就不会。',
};

export const thumb = {
  takeTheFerry: '没有骰子能得地，或剩下的骰子在渡轮之后得分更多时，就搭渡轮。',
  joinPlots: '没有渡轮可搭时，若有一颗骰子比其他的多得至少 {count} 分，就拿它。',
  takeLonePlot: '没有渡轮可搭时，若抢孤立的地也得分最多，就去抢。',
  scoreAndLeaveLeast: '没有渡轮或孤立的地时，若得分最多的骰子留给下一位玩家的也最少，就拿它。',
};

export const habit = {
  missesFerry: { name: '错过渡轮', did: '你有 {count} 次在该搭渡轮时没有搭。' },
  rushesFerry: { name: '急着搭渡轮', did: '你有 {count} 次在别的骰子更好时搭了渡轮。' },
  buildsEarly: { name: '有地不拿先盖房', did: '你有 {count} 次在该拿地时盖了房子。' },
  skipsHouse: { name: '该盖房时不盖', did: '你有 {count} 次在该盖房子时拿了地。' },
  paysTolls: { name: '白付过路费', did: '你有 {count} 次在更省的骰子更好时付了过路费。' },
  missesTake: { name: '放过孤立的地', did: '你有 {count} 次在该抢对手孤立的地时没有抢。' },
  missesStreet: { name: '错过好地', did: '你有 {count} 次错过更好的地，平均值 +{betterGain}。' },
  leavesGoodDice: { name: '留下好骰子', did: '有 {count} 次，更好的骰子留给下一位玩家的更少。' },
  grabsPoints: { name: '贪眼前的分', did: '你有 {count} 次在低调的走法更好时拿了较高的分。' },
  startsCramped: { name: '没有发展空间', did: '有 {count} 次，另一块地得分相同，发展空间却更大。' },
  stopsBadly: { name: '停错位置', did: '有 {count} 次，另一颗骰子得分相同，位置却更好。' },
};

export const place = {
  quayside: squareNames(
    '起点渡轮, 鳕鱼角, 鳗鱼阶, 熏鱼巷, 鸟蛤场, 小鲱弄, 冰库',
    '东渡轮, 龙骨街, 焦油巷, 桅杆池, 船桨楼, 制绳道, 滑船道',
    '南渡轮, 茶叶码头, 盐仓, 羊毛馆, 香料坞, 软木场, 煤栈',
    '西渡轮, 贝壳大道, 风筝草地, 阳伞街, 太妃拱廊, 泳池阶, 夕阳步道',
  ),
};
