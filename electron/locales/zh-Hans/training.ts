export const drills = {
  title: '练习题',
  due: '{n} 题待练',
  returning: '{n} 题{when}再来',
  when: '明天 | {n} 天后',
  starters: '从简短的局面中学习，每次十题。',
  start: '{game}的练习题',
  place: '第 {number} 题，共 {count} 题',
  leave: '结束练习',
  about: '这时你会怎么做？评级是“不错”或“最佳”的答案都算对。练习题不影响任何统计。',
  right: '答对了：{grade}',
  wrong: '不是这个：{grade}',
  comesBack: '这一题 {n} 天后会再出现。',
  next: '下一题',
  score: '{count} 题中答对 {right} 题',
  doneText: '答错的题目会较快再出现，首页会告诉你。',
  noneTitle: '目前没有要复习的题目',
  noneText: '练习题来自你已结束的对局中代价大的选择，并会隔一段日子再出现。',
  more: '再练一组',
  play: '在对局中试试',
};

export const today = {
  title: '今日对局',
  against: '{game}，对手是{opponent}',
  same: '今天每个人玩的都是同一局。',
  play: '开始',
  again: '再玩一次（练习）',
  streak: '连续 {n} 天',
  longest: '最长连续 {n} 天',
  calendarText: '每天第一次尝试的结果与准确度。玩完就能延续连续天数。',
  noneInMonth: '这个月没有对局。今日对局在首页。',
  earlier: '上个月',
  later: '下个月',
  abandons: '这会用掉{name}在这一天仅有的一次机会，这一天也不计入连续天数。',
  giveUp: '{winner}获胜，这一天会在日历上记为落败。想暂停的话，离开牌桌即可，对局会等你。',
};

export const challenge = {
  title: '向朋友发起挑战',
  text: '朋友用这个代码，就能坐上你的位子玩同一局，骰子和牌的顺序都相同。',
  copy: '复制代码',
  copied: '代码已复制，可以贴到消息中。',
  enter: '输入挑战代码',
  enterText: '粘贴朋友传来的代码，就能以练习的方式玩同一局。',
  code: '代码',
  play: '接受挑战',
};

export const ladder = {
  beaten: '已击败',
  next: '下一位',
  text: '没用教练、也没用自订规则的胜利才算数。',
  playNext: '下一位：{name}',
};
