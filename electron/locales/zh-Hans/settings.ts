export const backups = {
  title: '备份',
  automatic: '自动备份',
  kept: '数据被取代时保留的副本',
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

export const work = {
  upgrading: '正在更新你的数据',
  restoring: '正在还原',
  starting: '正在重新开始',
  continuing: '正在检查你的数据',
  backingUp: '正在备份',
  deleting: '正在删除玩家',
  importing: '正在导入',
  copying: '复制中…',
  checking: '逐页检查中…',
  working: '请稍候…',
};
