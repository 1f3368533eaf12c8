export const backups = {
  title: '备份',
  automatic: '自动备份',
  kept: {
    held: '文件被更改时程序持有的数据',
    restore: '还原前保留的副本',
    afresh: '重新开始前保留的副本',
    upgrade: '升级前保留的副本',
    backup: '永久保留的自动备份',
    other: '数据被取代时保留的副本',
  },
  ahead: '比你的存档新',
  checking: '检查中…',
  contents: '{profiles}，{games}',
  profiles: '{n} 位玩家',
  restore: '还原',
  restoreNamed: '还原 {date} 的备份',
  unsound: '另有 {n} 个文件已损坏，或来自较新的版本。',
  none: '文件夹中没有完好的备份。',
  other: '选择文件…',
  failing: '自动备份失败，但对局仍会正常保存。{cause}',
};

export const trouble = {
  cannotStart: 'Hook & Dice 无法启动',
  noFolder: '数据文件夹和临时文件夹都无法写入。',
  title: '无法使用你的存档',
  text: '程序没有删除任何东西。还原备份或重新开始时，现有的文件都会保留在文件夹中。',
  afresh: '重新开始',
  afreshTitle: '重新开始？',
  afreshText: '你将从没有玩家、没有对局的状态开始。旧数据和它最后一份备份会保留在文件夹中。',
  showFolder: '打开文件夹',
};

export const behind = {
  title: '你的存档比备份旧',
  text: '崩溃、复制文件夹或同步工具都可能造成这种情况。程序没有更改任何东西。无论你怎么选，较新的备份和现有的存档都会保留在文件夹中。',
  now: '现有的存档',
  goOn: '继续使用这份存档',
};

export const changed = {
  title: '你的存档在程序运行时被更改了',
  kept: '文件被替换、移动或删除了，可能是同步工具所为。你玩过的内容都已完好地保存在一份副本中。',
  now: '现在位于原处的文件',
  lost: '文件被覆盖了，可能是同步工具所为，程序持有的数据未能保存。较早的对局仍在备份中。',
  unsaved: '你玩过的内容无法写入新文件。请不要关闭程序，排除下面的原因后再试一次。',
  text: '请选择要继续使用哪一份。另一份会保留在文件夹中。',
};

export const work = {
  upgrading: '正在更新你的数据',
  restoring: '正在还原',
  starting: '正在重新开始',
  continuing: '正在检查你的数据',
  backingUp: '正在备份',
  deleting: '正在删除玩家',
  importing: '正在导入',
  rewriting: '正在处理一局很长的对局',
  copying: '复制中…',
  checking: '逐页检查中…',
  working: '请稍候…',
};

export const settings = {
  appearance: '外观',
  language: '语言',
  systemLanguage: '跟随系统',
  reduceMotion: '减少动态效果',
  reduceMotionHint: '棋子直接就位，不显示移动过程。系统要求时一律启用。',
  play: '对局中',
  autoplayHint: '替你掷骰和翻牌，遇到需要选择时才停下。',
  tips: '第一次发生某件事时加以解说',
  tipsHint: '关闭后再开启，就能重看所有解说。',
  sound: '音效',
  volume: '音量',
  mute: '静音',
  theme: '主题',
  themes: { system: '跟随系统', light: '浅色', dark: '深色' },
  data: '你的数据',
  dataText: '每一步都会立即保存并自动备份，位置如下：',
  talk: '让电脑角色说话',
};

export const keys = {
  title: '键盘',
  space: '空格键',
  go: '掷骰、翻牌，或立刻走完一步。绝不会花钱',
  answer: '回答是或否',
  skip: '跳到你的下一个选择，或跳到结局',
  autoplay: '开启或关闭自动进行',
  pause: '暂停或继续',
  speed: '速度，从悠闲到瞬间',
  hint: '向教练要提示',
  undo: '收回上一个选择',
  where: '读出目前的局面',
  owned: '读出每位玩家拥有什么',
  board: '移到棋盘，再用方向键逐格移动',
  replay: '在分析棋盘上：后退或前进一步，或跳到开头或结尾',
  mute: '开启或关闭音效',
  rules: '规则',
  keys: '这份列表',
  uncover: '和朋友同玩时：接手屏幕，看自己的手牌',
  moves: '在分析棋盘上：上一个或下一个选择',
  slips: '在分析棋盘上：上一个或下一个失误',
  tryAgain: '在分析棋盘上：再试一次这个选择',
};
