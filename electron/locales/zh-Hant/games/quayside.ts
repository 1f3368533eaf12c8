import { QUAYSIDE as F } from '../../figures.ts';
import { squareNames } from '../../messages.ts';

export const game = {
  quayside: {
    name: '碼頭街',
    pitch: '從四顆骰子中挑一顆，把地塊連成街，還要留意你留下的骰子。',
    facts: '2 至 4 人 · 每回合都有選擇',
    chart: '每輪的分數',
  },
};

export const record = { bestScore: { quayside: '最高獲勝分數' } };

export const count = { points: '{n} 分', coins: '{n} 枚硬幣', newPlots: '{n} 塊新地' };

export const rules = {
  quayside: {
    dice: {
      title: '拿一顆，留三顆',
      text: '中央有四顆骰子。任選一顆，依點數順時針前進。之後那顆骰子重擲，其餘三顆留給下一位玩家。',
    },
    streets: {
      title: '把地塊連成街',
      text: '停在空地上，它就免費歸你。你相連的地塊組成一條街，得分是長度的平方：1、4、9、16、25 或 36。街到轉角為止。',
    },
    lone: {
      title: '孤立的地塊會被搶走',
      text: '停在別人孤立的地塊上就能搶走它，除非上面有房子。停在自己的地塊上便能蓋房子。房子不計分。',
    },
    tolls: {
      title: '街道要收過路費',
      text: '停在他們的其他地塊上，那條街每有一塊地你就付一枚硬幣；這塊地有房子則加倍。最多付到你沒有硬幣為止。',
    },
    ferries: {
      title: '渡輪與繞圈',
      text: `四個角是渡輪：停在上面就能再走一次。到達或經過起點可得 ${F.lapPay} 枚硬幣。`,
    },
    aim: {
      title: '分數最高者獲勝',
      text: `分數是街道加上硬幣，起初每人有 ${F.opening} 枚。兩人玩 ${F.rounds.forTwo} 輪，三或四人玩 ${F.rounds.forMore} 輪。同分時，先走的一方獲勝。`,
    },
  },
};

export const opponent = {
  minnow: { quayside: '不發呆的時候，見地就抓。' },
  crab: { quayside: '每塊地都想要，尤其是你的。' },
  heron: { quayside: '愛搭渡輪，也為街道留下發展空間。' },
  octopus: { quayside: '留下的每顆骰子，它都算過你會怎麼用。' },
};

export const quayside = {
  ask: '{name}，請拿一顆骰子',
  askAgain: '{name}，請再走一次',
  dice: '骰子',
  take: '拿 {face} 點',
  option: '拿 {face} 點：{square}，{effect}。',
  leaves: '{face} 點留給{name}：',
  then: '搭渡輪之後：',
  left: '{face} 點，{effect}',
  pointAtDie: '指向一顆骰子，看看它會留給{name}什麼。',
  parts: '街道 {streets} · 硬幣 {coins}',
  withLap: '{effect} · 繞圈 +{pay}',
  lap: '繞圈\u00a0+{pay}',
  takesPlot: '+{gain}，搶走一塊地',
  toll: '過路費 {toll}',
  effect: {
    claim: '+{gain}，新地塊 | +{gain}，{count} 塊的街',
    take: '+{gain}，搶走{owner}的地',
    house: '蓋房子',
    rest: '沒有動靜',
    toll: '過路費 {toll}',
    unpaid: '沒有硬幣付過路費',
    ferry: '再走一次',
  },
  brief: {
    claim: '+{gain} 分',
    take: '搶地',
    unpaid: '沒錢付',
    house: '房子',
    rest: '無事',
    toll: '付 {toll}',
    ferry: '渡輪',
  },
  about: {
    start: `起點，也是渡輪。到達或經過可得 ${F.lapPay} 枚硬幣，停在這裡能再走一次。`,
    ferry: '渡輪。停在這裡的人能再走一次。',
    free: '空地，先停在這裡的人得。',
    exposed: '{owner}孤立的地塊。上面沒有房子，誰停在這裡就能搶走。',
    street: '屬於{owner}長 {length} 塊的街，值 {score} 分。過路費是 {toll}。',
    house: '有房子，屬於{owner}長 {length} 塊的街，值 {score} 分。過路費是 {toll}。',
  },
  start: `每圈 +${F.lapPay}`,
  log: {
    claim: '{name}走 {face} 格到{square}：+{gain}。 | {name}走 {face} 格到{square}：+{gain}，連成 {count} 塊的街。',
    take: '{name}走 {face} 格，從{owner}手中搶走{square}：+{gain}。',
    house: '{name}走 {face} 格，在{square}蓋了房子。',
    rest: '{name}走 {face} 格到{square}。',
    toll: '{name}走 {face} 格到{square}，付給{owner} {toll} 枚硬幣。',
    unpaid: '{name}走 {face} 格到{square}，沒有硬幣可付{owner}的過路費。',
    ferry: '{name}走 {face} 格搭上渡輪。',
    lap: '{move}繞完一圈，得 {pay} 枚硬幣。',
    thrown: '骰子重擲為 {face} 點。',
  },
  status: {
    question: '{name}，請輸入骰子的點數。{options}',
    seat: '{name}有 {score}，其中有 {coins}，目前在{square}。',
    dice: '骰子是 {faces}。',
    street: '{square} | 從{square}起 {count} 塊的街',
    change: '{name}有 {score}',
  },
};

export const keys = { die: '在碼頭街：拿該點數的骰子' };

export const result = {
  highestScore: '{winner}分數最高，領先{loser} {lead}。',
  earlierOfEquals: '{winner}與{loser}同分。{winner}先走，因此獲勝。',
};

export const moment = {
  joined: '連起來了：{street} 塊的街！+{gain}',
  taken: '{name}搶走了地塊！',
  ferry: '上船囉！',
  wholeSide: '{name}佔滿了一整邊！',
};

export const tip = {
  quaysideLone: '孤立的地塊值 1 分，誰停在上面都能搶走。有了相鄰的地或房子就安全了。',
  quaysideStreet: '街的得分是長度的平方，所以一條長街勝過幾條短街。',
  quaysideTake: '沒有房子的孤立地塊會易主。你的也一樣會被搶。',
  quaysideFerry: '渡輪讓你再走一次，四顆骰子都能選。',
  quaysideHouse: '房子不計分，但能讓這裡的過路費加倍，也保住這塊地。',
  quaysideToll: '硬幣也算分，所以過路費讓你少分、地主多分。',
  quaysideDice: '只有你拿的那顆骰子會重擲。下一位玩家可以用你留下的三顆。',
};

export const waiting = {
  throw: '遊戲當時在等待擲骰，"roll 1" 至 "roll 6"',
  take: '遊戲當時在等待 "take" 加上其中一顆骰子：{dice}',
};

export const district = { quayside: { 0: '位於魚市場', 1: '位於船塢區', 2: '位於倉庫區', 3: '位於海濱道' } };

export const fact = {
  scoresPlot: '+{gain}，新地塊 | +{gain}，{count} 塊的街',
  takesPlot: '+{gain}，搶走一塊地',
  buildsHouse: '蓋房子，過路費 {toll}',
  movesAgain: '再走一次',
  scoresNothing: '沒有得地',
  thenScores: '剩下的骰子得不到地 | 剩下的骰子最多可得 +{count} | 剩下的骰子最多可得 +{count}',
  leavesFerry: '留下渡輪 | 留下渡輪或 +{count} | 留下渡輪或 +{count}',
  leavesGain: '不留下任何地 | 留下 +{count} | 留下 +{count}',
  lapAndToll: '繞圈 +{pay} | 繞圈 +{pay}，過路費 {count} | 繞圈 +{pay}，過路費 {count}',
  coinsInToll: '不必付費 | 過路費 {count} | 過路費 {count}',
  unpaidToll: '沒有硬幣付過路費',
  thenTolls: '而且都要付至少 {toll} 過路費',
};

export const why = {
  takesIt:
    '{face} 點搶走一塊孤立的地：你 +{gain}，地主少 1 分。{other} 點得不到地。 | {face} 點搶走一塊孤立的地：你 +{gain}，地主少 1 分。{other} 點得 +{count}，但沒有人因此少分。 | {face} 點搶走一塊孤立的地：你 +{gain}，地主少 1 分。{other} 點得 +{count}，但沒有人因此少分。',
  plotOverHouse: '{face} 點得到一塊地，+{gain}。{other} 點只是蓋房子，而房子不計分。',
  makesStreet:
    '{face} 點連成 {street} 塊的街，+{gain}。{other} 點得不到地。 | {face} 點連成 {street} 塊的街，+{gain}。{other} 點只得 +{count}。 | {face} 點連成 {street} 塊的街，+{gain}。{other} 點只得 +{count}。',
  newPlot: '{face} 點得到一塊新地，{other} 點則沒有。',
  avoidsToll:
    '{other} 點要付 {toll} 枚過路費，而且都歸地主。{face} 點不必付費。 | {other} 點要付 {toll} 枚過路費，而且都歸地主。{face} 點只需付 {count} 枚。 | {other} 點要付 {toll} 枚過路費，而且都歸地主。{face} 點只需付 {count} 枚。',
  finishesLap: '{face} 點繞完一圈，得 {pay} 枚硬幣。{other} 點還差一點。',
  goesFurther: '{face} 點比 {other} 點多走 {count} 格，而每繞一圈可得 {pay} 枚硬幣。',
  leavesLess:
    '拿 {other} 點，你留下的骰子能讓下一位玩家得 +{gain}。拿 {face} 點，留下的都得不到地。 | 拿 {other} 點，你留下的骰子能讓下一位玩家得 +{gain}。拿 {face} 點，最多只有 +{count}。 | 拿 {other} 點，你留下的骰子能讓下一位玩家得 +{gain}。拿 {face} 點，最多只有 +{count}。',
  withholdsFerry: '拿 {other} 點會留給下一位玩家搭渡輪的骰子，拿 {face} 點則不會。',
  leavesOnlyTolls: '拿 {face} 點，留下的三顆骰子都會讓下一位玩家付過路費。拿 {other} 點，對方還有退路。',
  blocks: '{face} 點拿下一塊對手可得 +{gain} 的地。{other} 點則把它留在那裡。',
  guardsPlot: '{face} 點在你孤立的地上蓋房子，誰也搶不走。{other} 點則讓它毫無防備。',
  doublesToll: '{face} 點蓋了房子，那裡的過路費加倍為 {toll}。',
  oneMoreJoins: '再得一塊地，{face} 點的地就能成為 {street} 塊的街。{other} 點的地只能到 {otherStreet} 塊。',
  moreRoom: '{face} 點的地有空間發展成 {room} 塊的街，{other} 點的只有 {otherRoom} 塊。',
  gainAhead:
    '拿 {face} 點之後，一顆骰子的距離內有一塊值 +{gain} 的地。拿 {other} 點之後，沒有地可得。 | 拿 {face} 點之後，一顆骰子的距離內有一塊值 +{gain} 的地。拿 {other} 點之後，最多只有 +{count}。 | 拿 {face} 點之後，一顆骰子的距離內有一塊值 +{gain} 的地。拿 {other} 點之後，最多只有 +{count}。',
  plotsAhead: '接下來的六格中，拿 {face} 點後有 {count} 格可得，拿 {other} 點後有 {otherCount} 格。',
  tollsAhead: '接下來六格的過路費合計，拿 {face} 點後是 {tolls}，拿 {other} 點後是 {otherTolls}。',
  ferryThenScores:
    '{face} 點搭上渡輪，之後剩下的骰子可得 +{gain}。{other} 點得不到地，回合就此結束。 | {face} 點搭上渡輪，之後剩下的骰子可得 +{gain}。{other} 點得 +{count}，回合就此結束。 | {face} 點搭上渡輪，之後剩下的骰子可得 +{gain}。{other} 點得 +{count}，回合就此結束。',
  ferryAndAgain:
    '{face} 點搭上渡輪，能再走一次，四顆骰子中還有一顆是新的。{other} 點得不到地，回合就此結束。 | {face} 點搭上渡輪，能再走一次，四顆骰子中還有一顆是新的。{other} 點得 +{count}，回合就此結束。 | {face} 點搭上渡輪，能再走一次，四顆骰子中還有一顆是新的。{other} 點得 +{count}，回合就此結束。',
  beatsFerry:
    '{face} 點現在就得 +{gain}。搭渡輪之後，剩下的骰子得不到地。 | {face} 點現在就得 +{gain}。搭渡輪之後，剩下的骰子最多只得 +{count}。 | {face} 點現在就得 +{gain}。搭渡輪之後，剩下的骰子最多只得 +{count}。',
  ferryIntoTolls: '搭渡輪之後，剩下的三顆骰子要付的過路費都比 {face} 點多。',
  ferryCanWait: '{face} 點得 +{gain}，渡輪仍在前方。{other} 點會錯過那塊地。',
  sparesPlot: '拿 {other} 點，留下的骰子會讓下一位玩家搶走你的一塊地。拿 {face} 點就不會。',
};

export const thumb = {
  takeTheFerry: '沒有骰子能得地，或剩下的骰子在渡輪之後得分更多時，就搭渡輪。',
  joinPlots: '沒有渡輪可搭時，若有一顆骰子比其他的多得至少 {count} 分，就拿它。',
  takeLonePlot: '沒有渡輪可搭時，若搶孤立的地也得分最多，就去搶。',
  scoreAndLeaveLeast: '沒有渡輪或孤立的地時，若得分最多的骰子留給下一位玩家的也最少，就拿它。',
};

export const habit = {
  missesFerry: { name: '錯過渡輪', did: '你有 {count} 次在該搭渡輪時沒有搭。' },
  rushesFerry: { name: '急著搭渡輪', did: '你有 {count} 次在別的骰子更好時搭了渡輪。' },
  buildsEarly: { name: '有地不拿先蓋房', did: '你有 {count} 次在該拿地時蓋了房子。' },
  skipsHouse: { name: '該蓋房時不蓋', did: '你有 {count} 次在該蓋房子時拿了地。' },
  paysTolls: { name: '白付過路費', did: '你有 {count} 次在更省的骰子更好時付了過路費。' },
  missesTake: { name: '放過孤立的地', did: '你有 {count} 次在該搶對手孤立的地時沒有搶。' },
  missesStreet: { name: '錯過好地', did: '你有 {count} 次錯過更好的地，平均值 +{betterGain}。' },
  leavesGoodDice: { name: '留下好骰子', did: '有 {count} 次，更好的骰子留給下一位玩家的更少。' },
  grabsPoints: { name: '貪眼前的分', did: '你有 {count} 次在低調的走法更好時拿了較高的分。' },
  startsCramped: { name: '沒有發展空間', did: '有 {count} 次，另一塊地得分相同，發展空間卻更大。' },
  stopsBadly: { name: '停錯位置', did: '有 {count} 次，另一顆骰子得分相同，位置卻更好。' },
};

export const place = {
  quayside: squareNames(
    '起點渡輪, 鱈魚角, 鰻魚階, 燻魚巷, 鳥蛤場, 小鯡弄, 冰庫',
    '東渡輪, 龍骨街, 焦油巷, 桅杆池, 船槳樓, 製繩道, 滑船道',
    '南渡輪, 茶葉碼頭, 鹽倉, 羊毛館, 香料塢, 軟木場, 煤棧',
    '西渡輪, 貝殼大道, 風箏草地, 陽傘街, 太妃拱廊, 泳池階, 夕陽步道',
  ),
};
