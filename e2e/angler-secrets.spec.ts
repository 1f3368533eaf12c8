// These tests check that hidden cards do not leak. The same plays are made on two decks that differ in every card that
// a watcher has not seen. Each reply of the main process, and the whole page, must be the same for that watcher.
import { readFileSync } from 'node:fs';
import { sized } from '../engine/testing.ts';
import { clickCard, handOf, uncover } from './angler-player.ts';
import { atRest, atStep, button, link } from './player.ts';
import { saveGame } from './sit-down.ts';
import { expect, test } from './test.ts';

const ROUNDS = 3;
/** An onlooker has no seat, and sees only the covers between turns, the replay and the game's text. */
const ONLOOKER = undefined;
const SEED = 'the seed gives the deck';

// People play their first card. The second seat starts with three Js, which the Crab plays whatever else it holds.
const DECK = [
  '3 9 Q 5   9 K 4 8   J J J 2',
  '3 4 5 6 7 8 10 Q K A 2   3 4 5 6 7 8 9 10 Q K A 2   3 4 5 6 7 8 9 10 J Q K A 2   6 7 10 A',
].flatMap((cards) => cards.split(/ +/));
/** For each seat, these are the places in the deck of the cards that it holds or draws but never plays. */
const KEPT = [
  [7, 12, 14, 16],
  [11, 13, 15, 17],
];
const STOCK = [...DECK.keys()].slice(18);

/** Returns the deck with the cards that the watcher never sees swapped among themselves. */
function deckThatLooksAlikeTo(watcher) {
  const places = [...KEPT.filter((_, seat) => seat !== watcher).flat(), ...STOCK];
  const turnedBy = (by) =>
    DECK.map((card, place) =>
      places.includes(place) ? DECK[places[(places.indexOf(place) + by) % places.length]] : card,
    );
  return places.map((_, by) => turnedBy(by)).find((deck) => places.every((place) => deck[place] !== DECK[place]));
}

/** Records the main process's replies to the page until `recorder.stop` is called. */
function recordReplies({ ipcMain }) {
  const answer = ipcMain._invokeHandlers.get('call');
  const handleWith = (handler) => ipcMain._invokeHandlers.set('call', handler);
  const replies = [];
  handleWith(async (event, name, payload) => {
    const reply = await answer(event, name, payload);
    replies.push(`${name} ${JSON.stringify(reply)}`);
    return reply;
  });
  globalThis.recorder = { replies, stop: () => void handleWith(answer) };
}

async function deal(app, opponent, deck) {
  saveGame(app, 'angler', { rivals: [opponent] });
  app.change('UPDATE games SET setup = ?, seed = ?, seed_hash = ?', JSON.stringify({ deck }), SEED, 'a'.repeat(64));
  app.change('UPDATE accounts SET win_bar = 1, helped_from = 0 WHERE computer IS NULL');
  await app.open();
  await app.call('settings.change', { speed: 'instant', tips: false });
}

/** Plays the game and returns all that it showed, in order, each item with the seat that had the screen, if any. */
async function watch(app, opponent, deck) {
  await deal(app, opponent, deck);
  const { page } = app;
  await app.inMain(recordReplies);
  const seen = [];
  const takeReplies = async (holder) => {
    const replies = await app.inMain(() => globalThis.recorder.replies.splice(0));
    // Times, counts of openings, the order of concurrent replies and status reports vary by run, so they are ignored.
    for (const reply of replies.filter((text) => !text.startsWith('data.status')).sort())
      seen.push({ holder, text: reply.replace(/"(playedAt|createdAt|opening)":\d+/g, '') });
  };
  const look = async (holder) => {
    // Replies come in order, so once this call returns, the page has had every earlier reply.
    await app.call('games.summary', { gameId: 1 });
    await takeReplies(holder);
    await page.locator('[role=log][data-gathering=false]').waitFor({ state: 'attached' });
    // How the spoken lines fall into batches varies by run, so the batches are joined.
    seen.push({ holder, text: (await page.locator('body').innerHTML()).replaceAll('</p><p>', ' ') });
  };
  const pry = async () => {
    for (const name of ['coach.hint', 'coach.chance', 'review.game', 'review.seed'])
      await app.page.evaluate((call) => window.bridge.call(call, { gameId: 1 }), name);
    for (const name of ['playback.options', 'playback.position'])
      for (const step of [0, 1])
        await app.page.evaluate(([call, step]) => window.bridge.call(call, { gameId: 1, step }), [name, step]);
  };

  await page.reload();
  await link(page, /^Continue/).click();
  const people = opponent === 'Bo' ? ['Mei', 'Bo'] : ['Mei'];
  for (let turn = 0; turn < ROUNDS * people.length; turn++) {
    const seat = turn % people.length;
    if ((await atRest(page)).next === 'uncover') {
      await pry();
      await look(undefined);
      await uncover(page);
    }
    expect(await handOf(page, people[seat])).toContain(deck[KEPT[seat][0]]);
    await button(page, 'Hint').click();
    await page.getByRole('region', { name: 'Coach' }).getByRole('listitem').first().waitFor();
    await pry();
    await look(seat);
    await clickCard(page);
    await takeReplies(seat);
  }

  await page.evaluate(() => (location.hash = '/games/1'));
  for (let step = 0; step <= 2 * ROUNDS; step++) {
    await atStep(page, step);
    await page.getByRole('list', { name: 'Mei’s hand' }).waitFor({ state: 'attached' });
    await page.locator('canvas').waitFor();
    await page.locator('.summary').getByText('The coach goes over a game once it has ended.').waitFor();
    await look(undefined);
    await page.keyboard.press('ArrowRight');
  }
  await app.call('playback.scene', { gameId: 1, step: 2 * ROUNDS });
  await takeReplies(undefined);
  const file = await app.willPick('game.txt');
  await app.call('files.exportText', { gameId: 1 });
  seen.push({ holder: undefined, text: readFileSync(file, 'utf8') });
  await app.inMain(() => globalThis.recorder.stop());
  await app.reset();
  return seen;
}

const shownTo = (watcher, seen) =>
  seen.filter(({ holder }) => holder === undefined || holder === watcher).flatMap(({ text }) => text.split(/(?=<)/));

for (const [title, opponent, watchers] of [
  ['between friends', 'Bo', sized([1], [0, 1, ONLOOKER])],
  ['against the computer', 'Crab', [0]],
]) {
  test(`${title}, nothing that is sent or shown depends on a hidden card`, async ({ app }) => {
    test.setTimeout(240_000);
    const seen = await watch(app, opponent, DECK);
    const everything = seen.map(({ text }) => text).join('\n');
    for (const call of ['play.open', 'play.act', 'coach.hint', 'coach.chance', 'playback.scene', 'playback.frames'])
      expect(everything).toMatch(new RegExp(`^${call} {"value":(?!null)`, 'm'));
    expect(everything).not.toContain(SEED);

    for (const watcher of watchers)
      expect(shownTo(watcher, await watch(app, opponent, deckThatLooksAlikeTo(watcher)))).toEqual(
        shownTo(watcher, seen),
      );
  });
}
