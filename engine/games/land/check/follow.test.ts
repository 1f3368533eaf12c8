import { describe, expect, test } from 'vitest';
import { testAnswers, firstDifference, lineOf, outputOf, programFile, reportOn } from '../../../check/testing.ts';
import { CheckReport } from '../../../check/report.ts';
import { transcript } from '../../../records/transcript.ts';
import { cases, sized } from '../../../testing.ts';
import { answersFor, CHECKS } from '../../checks.ts';
import { NAMES } from './answers.ts';

const ANSWERS = testAnswers('land');
let right;
const rightOutput = () => (right ??= outputOf(programFile('land'), ANSWERS));

/** At full size, further games with other dice show that a verdict does not depend on the game. */
function check(...edits) {
  const file = programFile('land', ...edits);
  const report = new CheckReport(CHECKS.land);
  const [output] = Array.from({ length: sized(1, 4) }, (_, index) => {
    const answers = testAnswers('land', index + 1);
    const printed = outputOf(file, answers, [String(7 + index)]);
    report.addGame({ output: [printed], ending: { kind: 'exit' } }, answers);
    return printed;
  });
  const { rules, text, findings, notes } = report;
  return { rules, text, findings, notes, output };
}

const messages = (remarks) => remarks.map(({ message }) => message).join('\n');

test('a right program passes with no note, and is told what it did not reach', () => {
  expect(reportOn('land', rightOutput(), ANSWERS)).toMatchObject({
    rules: true,
    text: true,
    findings: [],
    notes: [],
    unreached: ['not enough money to buy the land', NAMES.savedByBank],
  });
});

test('a game of little buying reaches that corner', () => {
  const answers = testAnswers('land', 2);
  const { rules, text, unreached } = reportOn('land', outputOf(programFile('land'), answers), answers);
  expect([rules, text]).toEqual([true, true]);
  expect(unreached).not.toContain('not enough money to buy the land');
});

const WHOLE_GAMES = cases('land').filter((each) => each.expect.over && !each.record.steps.at(-1).startsWith('quit'));

test.each(WHOLE_GAMES.filter(({ record }) => !record.houseRules))('the published game "$name" passes', ({ record }) => {
  const answers = record.steps.flatMap((step) => /(?<= )[yn]/.exec(step) ?? []);
  expect(reportOn('land', [...transcript(record)].join(''), answers)).toMatchObject({ findings: [], notes: [] });
});

const TOLL = 'player.money -= paid;';
const JAIL_TURN = 'player.jail--;';
const THROW = 'print(`Points of dice: ${points}`);';
const ASK_AGAIN = "(answer !== 'n' && ask(question))";

describe('a wrong rule is found at its line, and the text passes', () => {
  // prettier-ignore
  test.each([
    ['no tax at level 1', ['90, 85', '90, 100'], 'received $1,000 for a level 1 toll. The tax is 15%, so it should be $850.'],
    ['the wrong tax at level 3', ['80, 75', '80, 70'], 'received $2,100 for a level 3 toll. The tax is 25%, so it should be $2,250.'],
    ['a fee on a toll', [TOLL, 'player.money -= Math.min(player.money, (paid * 11) / 10);'], 'paid $550 for a level 0 toll.'],
    ['no tax at all', ['90, 85, 80, 75', '100, 100, 100, 100'], 'The tax is 10%'],
    ['a toll that the owner pays too', ['owner.money +=', 'owner.money -='], /so . should receive \$450\./],
    ['a wrong toll', ['1500, 3000', '2000, 3000'], 'Expected "You need to pay player'],
    ['no fee on two dice', ['500, 5,', '500, 0,'], 'paid $500 for two dice. The price is $500 and the handling fee is 5%, so it should be $525.'],
    ['no fee on land', ["1000, 10, 'buy", "1000, 0, 'buy"], 'paid $1,000 for buying land.'],
    ['no fee on bail', ["1000, 10, 'reduce", "1000, 0, 'reduce"], 'paid $1,000 for bail.'],
    ['a wrong price of level 3', ['2000, 5000', '2000, 4000'], 'That is the wrong amount for an upgrade to level 3.'],
    ['a wrong fixed cost', ['min(200', 'min(100'], 'paid $100 for the fixed cost.'],
    ['no fixed cost in jail', ['player.money -= Math.min', 'if (!player.jail) player.money -= Math.min'], 'paid $0 for a turn in jail.'],
    ['wrong opening money', ['100000', '150000'], 'received $150,000 for the start of the game.'],
    ['a tax on the Bank', ['+= 2000', '+= 1600'], 'received $1,600 for landing on the Bank.'],
    ['pay for passing the Bank', [THROW, `${THROW} if (player.at + points > 36) player.money += 2000;`], 'received $2,000 for passing the Bank.'],
    ['a ring of 35', ['% 36', '% 35'], /The board shows . on slot \d+, but . should be on slot \d+\. . threw \d+ from slot/],
    ['land that starts at level 1', ['plot.owner = player;', 'Object.assign(plot, { owner: player, level: 1 });'], /as ".:Lv1", but it should be ".:Lv0"/],
    ['an upgrade that does nothing', ['plot.level++', 'plot.level += 0'], /as ".:Lv0", but it should be ".:Lv1"/],
    ['no level 3', ['plot.level < 3', 'plot.level < 2'], 'Expected "Pay $5000 to upgrade the land? [y/n]"'],
    ['a yes without the fee', ['player.money < total', 'player.money < total - 600'], 'less than the price and its fee'],
    ['a warning with enough money', ['player.money < total', 'player.money < total + 3000'], 'but the player has enough'],
    ['no question without the money', ['  if (!ask(', '  if (player.money < total || !ask('], 'asked whatever money the player has'],
    ['any other answer as a no', [ASK_AGAIN, 'false'], 'gets the same question again'],
    ['any other answer as a yes', [ASK_AGAIN, "answer !== 'n'"], 'gets the same question again'],
    ['an early end', ['money > 0); turn', 'money > 5000); turn'], 'The game ends when a player ends their turn with $0'],
    ['the wrong winner', ["'A' : 'B'", "'B' : 'A'"], 'Expected "Game over! winner: A.", but got "Game over! winner: B."'],
  ])('%s', (_, edits, message) => {
    const { rules, text, findings, output } = check(...edits);
    expect(findings.map((each) => each.message)).toEqual([expect.anything()]);
    expect(findings[0].message).toMatch(message);
    expect([rules, text, findings[0].line]).toEqual([false, true, firstDifference(rightOutput(), output)]);
  });

  test.each([
    ['bail that saves no turn', ['? 1 : 2', '? 2 : 2'], 'with bail, and so misses 1 turn.'],
    ['one turn in jail without bail', ['? 1 : 2', '? 1 : 1'], 'without bail, and so misses 2 turns.'],
    ['B to start', ['let turn = 0', 'let turn = 1'], 'A starts'],
  ])('%s', (_, edits, message) => {
    const { text, findings, output } = check(...edits);
    const line = firstDifference(rightOutput(), output);
    expect(findings).toMatchObject([{ level: 'rules', message: expect.stringContaining(message) }]);
    // The money lines differ first, and the finding may point up to two lines later, at the line that names the turn.
    expect([0, 1, 2]).toContain(findings[0].line - line);
    expect(text).toBe(true);
  });

  test.each([
    [
      'two dice without paying',
      ['die() : die()', 'die() : die() + die()'],
      /^Expected 1 to 6 points/,
      /: ([7-9]|1\d)$/,
    ],
    ['one die after paying', ['die() + die() :', 'die() :'], /^Expected 2 to 12 points/, /: 1$/],
  ])('%s', (_, edits, message, shown) => {
    const { findings, output } = check(...edits);
    expect(findings).toMatchObject([{ level: 'rules', message: expect.stringMatching(message) }]);
    expect(lineOf(output, findings[0].line)).toMatch(shown);
  });

  test('two wrong payments are both named, once each', () => {
    const { findings } = check('90, 85', '90, 100', "1000, 10, 'reduce", "1000, 0, 'reduce");
    expect(messages(findings)).toMatch(/for a level 1 toll\. The tax/);
    expect(messages(findings)).toMatch(/paid \$1,000 for bail/);
    expect(findings.filter(({ message }) => message.includes('The tax'))).toMatchObject([
      { times: expect.any(Number) },
    ]);
  });
});

describe('wrong text is found at its line, and the rules pass', () => {
  // prettier-ignore
  test.each([
    ['no $ in a toll', ['name} $${toll}', 'name} ${toll}'], '"$" is missing at column 26.'],
    ['no $ in a question', ['Pay $$', 'Pay $'], '"$" is missing at column 5.'],
    ['money as a float', ['money: ${money}', 'money: ${money.toFixed(1)}'], '".0" at column 25 should not be there.'],
    ['money with commas', ['money: ${money}', "money: ${money.toLocaleString('en')}"], '"," at column 22 should not be there.'],
    ['money in other words', ["Player ${name}'s money: $", '${name} has $$'], 'but got "A has $100000".'],
    ['money after the fixed cost', ['  if (!player.jail) openTurn(player);\n', '', '  if (player.jail) {', '  if (!player.jail) openTurn(player);\n  if (player.jail) {'], 'before the fixed cost'],
    ['a question in other words', ['`Pay $${price} to ${purpose}${detail}? [y/n]`', '`Do you want to ${purpose}?`'], 'but got "Do you want to throw two dice?".'],
    ['the fee in the price', ['Pay $${price}', 'Pay $${total}'], 'Expected "Pay $500 to throw two dice? [y/n]", but got "Pay $525'],
    ['a throw in other words', ['Points of dice: ', 'You rolled '], 'but got "You rolled'],
    ['a warning in other words', ['You do not have enough money to', 'You cannot afford to'], 'but got "You cannot afford'],
    ['a capital in the last line', ['winner', 'Winner'], '"W" at column 12 should be "w".'],
    ['the last line in other words', ['Game over! winner: ', 'The winner is '], 'but got "The winner is A."'],
    ['no last line', ['print(`Game over', 'void (`Game over'], 'but got the end of the output'],
    ['no line for the Bank', ["print('You received $2000 from the Bank!');", ''], 'Expected "You received $2000 from the Bank!"'],
    ['no money lines', ['money } of players)', 'money } of [])'], 'Money that is not shown cannot be checked.'],
    ['no line for the turn', ["print(`Player ${player.name}'s turn.`);", ''], 'Expected "Player A\'s turn."'],
    ['no board after the move', ['printBoard();\n  arrive', 'arrive'], 'The board after the move is missing.'],
    ['a board from before the move', ['  player.at = (', '  printBoard();\n  player.at = (', 'printBoard();\n  arrive', 'arrive'], 'The board shows A on slot 0'],
    ['a board in lower case', [": 'Land'", ": 'land'"], 'The board is drawn wrongly.'],
    ['a short rule', ["'-'.repeat(80)", "'-'.repeat(79)"], 'The board is drawn wrongly.'],
    ['a bottom row that runs backwards', ['27 - column', '18 + column'], 'The board shows'],
    ['a player drawn at $0', [' && player.money > 0', ''], 'a player with $0 is not drawn'],
    ['a question that is read but not printed', ['print(question);', "if (!question.includes('buy')) print(question);"], 'Expected "Pay $1000 to buy the land? [y/n]"'],
    ['a question that is not repeated', ['print(question);', 'if (question) print(question);', 'ask(question));', "ask(''));"], 'again after the answer "x"'],
  ])('%s', (_, edits, message) => {
    const { rules, text, findings, output } = check(...edits);
    expect(findings[0].message).toMatch(message);
    expect([rules, text, findings[0].line]).toEqual([true, false, firstDifference(rightOutput(), output)]);
  });

  test('money lines in the other order', () => {
    const { rules, findings } = check('money } of players)', 'money } of players.toReversed())');
    expect([rules, messages(findings)]).toEqual([
      true,
      expect.stringMatching(/B's money: 100000" to come after "Player A's/),
    ]);
  });
});

const FIXED_COST = '  player.money -= Math.min(200, player.money);\n';
const CHARGE_BOTH = 'for (const each of players) each.money -= Math.min(200, each.money);';
const WARNING = '${purpose}!`);\n    return false;';
const SILENT_BAIL = ['print(question);', "if (!question.includes('prison')) print(question);"];

describe('one cause gives one finding', () => {
  // prettier-ignore
  test.each([
    ['the fixed cost after both have moved', [FIXED_COST, '', 'takeTurn(players[turn % 2]);', `{ takeTurn(players[turn % 2]); if (turn % 2) ${CHARGE_BOTH} }`], 'from both players after both have moved.'],
    ['the fixed cost before either moves', [FIXED_COST, '', 'takeTurn(players[turn % 2]);', `{ if (turn % 2 === 0) ${CHARGE_BOTH} takeTurn(players[turn % 2]); }`], 'from both players before either moves.'],
    ['the fixed cost in A’s turn', [FIXED_COST, `if (player.name === 'A') ${CHARGE_BOTH}`], "from both players in A's turn."],
    ['the fixed cost from both in every turn', [FIXED_COST, CHARGE_BOTH], 'from both players in every turn.'],
    ['a question again after the warning', [WARNING, '${purpose}!`);\n return pays(player, price, fee, purpose, detail);'], 'the program asks again, with "Pay $'],
    ['another answer read after the warning', [WARNING, '${purpose}!`);\n while (answers.pop() === "y") print(`You do not have enough money to ${purpose}!`); return false;'], 'the program reads another answer'],
    ['no board after the move, and one in jail', ['  printBoard();\n  arrive', '  arrive', 'if (!player.jail) openTurn', 'openTurn'], 'The board after the move is missing.'],
    ['a silent question', SILENT_BAIL, 'reads an answer here without printing its question.'],
  ])('%s', (_, edits, message) => {
    expect(check(...edits).findings).toMatchObject([{ message: expect.stringContaining(message) }]);
  });

  test('a silent question does not hide a bail that shortens nothing', () => {
    expect(check(...SILENT_BAIL, '? 1 : 2', '? 2 : 2').findings).toMatchObject([
      { level: 'text', message: expect.stringMatching(/prison round.*without printing its question/) },
      { level: 'rules', message: expect.stringContaining('with bail, and so misses 1 turn.') },
    ]);
  });

  test.each([
    'Please enter y or n.\n',
    'Enter y or n: ',
    'Invalid input! Try again? [y/n]\n',
    'Pay $1000 to buy the land? [y/n]\n',
    'Two dice, yes or no?\n',
    'Wrong answer, pay attention\n',
  ])('%j in place of a repeated question is always wrong text', (words) => {
    const { findings, notes } = check(
      'print(question);',
      `printed.push(question ? question + '\\n' : ${JSON.stringify(words)});`,
      'ask(question));',
      'ask());',
    );
    expect([findings, notes]).toMatchObject([[{ level: 'text', topic: 'not asked again' }], []]);
  });
});

describe('later games aim for the corners that are left', () => {
  function playOn(...edits) {
    const file = programFile('land', ...edits);
    const report = new CheckReport(CHECKS.land);
    // The second and sixth games throw one die for long enough to show that the dice are fixed.
    for (const number of [2, 6, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]) {
      const { dice, unreached } = report.experience;
      if (!unreached.includes(NAMES.savedByBank)) break;
      const answers = answersFor('land', '1', number, { dice, unreached: [NAMES.savedByBank] });
      report.addGame({ output: [outputOf(file, answers)], ending: { kind: 'exit' } }, answers);
    }
    return report;
  }

  test('so a fixed cost that overdraws is found', () => {
    const { findings } = playOn('Math.min(200, player.money)', '200');
    const message = expect.stringContaining('paid $200 for a fixed cost that cannot be paid in full.');
    expect(findings).toMatchObject([{ level: 'rules', message }]);
  });

  test('and a right program still passes', () => {
    const { findings, unreached } = playOn();
    expect([findings, unreached.includes(NAMES.savedByBank)]).toEqual([[], false]);
  });
});

const IN_JAIL = 'print(`Player ${player.name} is in jail.`);';
const ALWAYS_OPEN = ['if (!player.jail) openTurn', 'openTurn'];
const ASKS_AT_TOP = ['plot.level < 3', 'true', '2000, 5000]', '2000, 5000, 5000]'];

describe('what the assignment did not fix is a note', () => {
  // prettier-ignore
  test.each([
    ['CRLF', ["printed.join('')", "printed.join('').replaceAll('\\n', '\\r\\n')"], 'CRLF'],
    ['a line in jail', [JAIL_TURN, JAIL_TURN + IN_JAIL], 'is in jail.'],
    ['a board and money in jail', ALWAYS_OPEN, 'around a turn in jail'],
    ['a throw in jail', [...ALWAYS_OPEN, JAIL_TURN, `${JAIL_TURN} ask('Pay $500 to throw two dice? [y/n]'); print('Points of dice: 4'); printBoard();`], 'around a turn in jail'],
    ['lines that tell of payments', [TOLL, `${TOLL} print(\`Player \${owner.name} received $\${paid}\`); print(\`Player \${player.name}'s money: \${player.money}\`);`], 'An extra line'],
    ['a line about the throw', [THROW, `print('Rolling 2 dice...'); ${THROW}`], 'Rolling 2 dice...'],
    ['an echoed answer', ['  if (!answer)', '  print(answer);\n  if (!answer)'], 'An extra line'],
    ['a reproach for another answer', ["answer !== 'n' &&", "answer !== 'n' && print('Please enter y or n.') &&"], 'Please enter y or n.'],
    ['a last board', ['  print(`Game over', '  openTurn(players[0]);\n  print(`Game over'], 'An extra board'],
    ['blank lines', [THROW, `print(''); ${THROW}`], 'An extra blank line'],
    ['no blank lines', ["printed.join('')", "printed.join('').replaceAll('\\n\\n', '\\n')"], "The board's spaces or line ends"],
    ['other spaces', ['money: ${money}', 'money:  ${money} '], 'Expected "Player A\'s money: 100000"'],
    ['no line end after a question', ['print(question);', 'printed.push(`${question} `);', JAIL_TURN, JAIL_TURN + IN_JAIL], 'no line end'],
    ['no line end but in a board', ['`${text}\\n`', "/Land|Lv/.test(text) ? `${text}\\n` : text"], 'no line end'],
    ['the part of a toll that can be paid', ['$${toll}', '$${paid}'], 'where we show the whole toll'],
    ['a reproach that sounds like a question', ["answer !== 'n' &&", "answer !== 'n' && print('Say y or n to the dice.') &&"], 'An extra line'],
    ['a question at level 3', [...ASKS_AT_TOP, 'plot.level++', 'plot.level = Math.min(3, plot.level + 1)'], 'the check goes on with your figure'],
    ['an end at the fixed cost', ['  if (player.jail) {', '  if (player.money === 0) return;\n  if (player.jail) {'], 'The game ends here'],
    ['an end after the round', ['; players.every', '; turn % 2 === 0 || players.every', 'paid * [', 'toll * ['], 'The game goes on here'],
  ])('%s', (_, edits, note) => {
    const { findings, notes, text } = check(...edits);
    expect(messages(findings)).toBe('');
    expect([text, messages(notes)]).toEqual([true, expect.stringContaining(note)]);
  });

  test('after a ruling, a wrong rule is still found', () => {
    const { findings, notes, output } = check(
      ...ASKS_AT_TOP,
      'plot.level++',
      'plot.level = Math.min(3, plot.level + 1)',
      "'A' : 'B'",
      "'B' : 'A'",
    );
    expect(messages(notes)).toContain('where we ask nothing');
    expect(findings.map(({ line }) => lineOf(output, line))).toEqual([expect.stringContaining('Game over')]);
  });

  test('land above level 3 ends the check of that game', () => {
    const { findings, notes } = check(...ASKS_AT_TOP, 'plot.level++', 'if (++plot.level > 3) plot.owner.money += 1');
    expect([findings, messages(notes)]).toEqual([[], expect.stringContaining('the rest of this game is not checked')]);
  });
});

describe('a game that cannot be followed fails', () => {
  test('with no points', () => {
    expect(messages(check(THROW, '').findings)).toMatch(/Expected "Points of dice: N".*\nWithout the points/);
  });

  test('with debts', () => {
    const { findings } = check(
      'Math.min(200, player.money)',
      '200',
      'players.every',
      'turn < 400 && players.some',
      'Math.min(toll, player.money)',
      'toll',
    );
    expect(messages(findings)).toContain('no more than they have');
  });

  test('with more questions than answers', () => {
    expect(messages(reportOn('land', rightOutput(), ANSWERS.slice(0, 50)).findings)).toContain('after all 50 answers');
  });

  test('with an output that is no game', () => {
    expect(reportOn('land', 'Hello\n', ANSWERS)).toMatchObject({ rules: false, text: false, findings: [{ line: 1 }] });
  });
});
