import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../../../electron/testing.ts';
import { CheckReport } from '../../../check/report.ts';
import { edited } from '../../../check/testing.ts';
import { cases, sized } from '../../../testing.ts';
import { answersFor, CHECKS } from '../../checks.ts';
import { PERL_DRIVER } from './driver.ts';

const [PERL, ...ARGS] = PERL_DRIVER.command;
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const HAND_OVERS = Array.from({ length: sized(10, 40) }, (_, index) => answersFor('hook', '1', index + 1));

function folderWith(edits, files = {}) {
  const cwd = scratchFolder();
  const all = { 'Game.pm': edited(fixture('Game.pm'), edits), 'Player.pm': fixture('Player.pm'), ...files };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(cwd, name), text);
  return cwd;
}

const play = (cwd, lines) =>
  spawnSync(PERL, ARGS, { cwd, input: `${PERL_DRIVER.source}${lines.join('\n')}\n`, encoding: 'utf8' });

function check(cwd, handOvers = HAND_OVERS) {
  const report = new CheckReport(CHECKS.hook);
  for (const lines of handOvers) {
    const { stdout, stderr, status, signal } = play(cwd, lines);
    const ending = status === 0 ? { kind: 'exit' } : { kind: 'crash', status, signal, errors: stderr };
    report.addGame({ output: stdout ? [stdout] : [], ending }, lines);
    // At full size, the later games show that the same fault gives no second finding.
    if (report.findings.length > 0 && sized(true, false)) break;
  }
  const { findings, notes, unreached } = report;
  return { findings, notes: notes.filter(({ topic }) => topic !== 'CRLF'), unreached };
}

const FIRST_THREE = HAND_OVERS.slice(0, 3);
const deckWith = (body) => ({
  'MannerDeckStudent.pm': `package MannerDeckStudent; my @new = (3 .. 10, qw(J Q K A 2)) x 4; ${body}
    sub cut { my ($hands, @cards) = @_; map { [splice @cards, 0, 52 / $hands] } 1 .. $hands } 1;`,
});

describe.skipIf(spawnSync(PERL, ['-v']).status !== 0)('with Perl', () => {
  test('the first game is the published sample', () => {
    const output = play(folderWith([]), HAND_OVERS[0]).stdout.replaceAll('\r\n', '\n');
    expect(createHash('sha256').update(output).digest('hex')).toBe(cases('hook')[0].transcriptSha256);
  });

  test('a right program passes, and reaches every corner', () => {
    expect(check(folderWith([]))).toEqual({ findings: [], notes: [], unreached: [] });
  });

  // prettier-ignore
  test.each([
    ['the sample programs’ spelling', ['setPlayers', 'set_players', 'startGame', 'start_game']],
    ['a plain Deck', ['MannerDeckStudent->new', 'Deck->new']],
    ['a setPlayers that returns nothing', ['  return 1;', '  return;']],
    ['a refusal by startGame', ['if (52 % $count) {', 'if (0) {', "  print 'There ", `  return print "Error: cards' number 52 can not be divided by players number 3!\\n" if @players == 3;\n  print 'There `]],
    ['names as a list', ['$names) = @_;', '@list) = @_; my $names = \\@list;'], { 'main.pl': "Game->new->setPlayers('a', 'b');" }],
    ['a deck under another name', [], deckWith('sub new { bless { _pile => \\[@new] } } sub shuffle {} sub AveDealCards { cut($_[1], @${ $_[0]{_pile} }) }')],
    ['a shuffle that returns its cards', ['$self->{deck}->shuffle();', '$self->{deck}{all} = [$self->{deck}->shuffle()];'], deckWith('sub new { bless {} } sub shuffle { reverse @new } sub AveDealCards { cut($_[1], @{ $_[0]{all} }) }')],
  ])('a right program with %s plays what it is handed', (_, edits, files) => {
    const { findings, notes, unreached } = check(folderWith(edits, files), FIRST_THREE);
    expect([findings, notes]).toEqual([[], []]);
    expect(unreached.join()).not.toMatch(/\b[234] players|deck/);
  });

  test('a right program with a shuffle of its own passes, and is told so', () => {
    const own = ['$self->{deck}->shuffle();', '@{ $self->{deck}{cards} } = reverse @{ $self->{deck}{cards} };'];
    const { findings, unreached } = check(folderWith(own), FIRST_THREE);
    expect([findings, unreached]).toEqual([[], expect.arrayContaining(['a deck that the check hands over'])]);
  });

  // prettier-ignore
  test.each([
    ['a round too high', ['  print "\\nWinner', '  $round++ if ($self->stillIn)[0] == $players[0];\n  print "\\nWinner'], 'The number is the round'],
    ['rounds counted by the first seat', ['$round++;', '$round++ if $players[0]->numCards;'], 'The number is the round'],
    ['a deal for two', ['AveDealCards(scalar @players)', 'AveDealCards(2)'], 'to have 13 cards, but got 26.'],
    ['a table cut down to two', ['$self->{players} };\n  print', '$self->{players} }[0, 1];\n  $self->{players} = \\@players;\n  print'], 'to have 13 cards, but got 26.'],
    ['a deal in the wrong order', ['shift @hands', 'pop @hands'], 'the first for the first player'],
    ['hands upside down', ['getCards(@{', 'getCards(reverse @{'], 'played from its first card'],
    ['a catch on top of the hand', ['$player->getCards(pop @$row)', 'unshift @{ $player->{cards} }, pop @$row'], 'A catch goes under it'],
    ['an end after 100 rounds', ['while ($self->stillIn > 1', 'while ($round < 100 && $self->stillIn > 1'], 'Expected the game to go on'],
    ['a reference taken for a name', ['$names) = @_;', '@list) = @_; my $names = \\@list;'], 'one reference to an array of names'],
    ['a refusal by die', ['print "Error', 'die "Error'], 'the refusal went to standard error'],
    ['a blank line after each player who is out', ['out!\\n', 'out!\\n\\n'], 'but got a blank line'],
    ['a space after each row', ['{cards} }\\n', '{cards} } \\n'], 'Expected a blank line, but got " ".'],
    ['no method to start the game', ['sub startGame', 'sub run'], 'Game has no method called startGame or start_game.'],
  ])('%s gives one finding', (_, edits, message) => {
    expect(check(folderWith(edits)).findings).toMatchObject([{ message: expect.stringContaining(message) }]);
  });

  test('a status after the refusal is not called a crash', () => {
    const { findings, notes } = check(folderWith(['return 0;', 'exit 1;']), FIRST_THREE);
    const message = 'The program ended after its last line, with exit status 1.';
    expect([findings, notes]).toMatchObject([[], [{ game: 3, message }]]);
  });

  test('a folder with no classes is told what to do', () => {
    expect(check(scratchFolder(), FIRST_THREE).findings).toMatchObject([
      { message: expect.stringContaining('There is no Game.pm here.') },
    ]);
  });
});
