import { computed, proxyRefs, shallowRef } from 'vue';
import type { ExploredAdvice } from '../../electron/contract/index.ts';
import { MOST_EXPLORED } from '../../electron/contract/values.ts';
import type { GameEvent } from '../../engine/core/events.ts';
import type { Step } from '../../engine/core/step.ts';
import { call } from '../app/api.ts';
import { t } from '../app/i18n.ts';
import { useNotices } from '../app/notices.ts';
import { useQuery } from '../app/use-query.ts';
import { loadTable } from '../games/index.ts';
import { useGameLog } from '../table/game-log.ts';
import { useLiveGame } from '../table/live-game.ts';
import type { TableSource } from '../table/source.ts';
import { useStage } from '../table/stage.ts';

interface Path {
  /** Exploring left the game at this step, when this seat was on turn and its turn had had these events. */
  from: { step: number; seat: number; turn: GameEvent[] };
  moves: Step[];
  /** The table shows this many of the moves. The rest were taken back, and can be made again. */
  made: number;
}

export interface Exploring {
  readonly path: Path | undefined;
  /** The advice is undefined while the table moves, so that it never tells a result before the die does. */
  readonly advice: ExploredAdvice | undefined;
  start(step: number): Promise<void>;
  stop(): void;
  back(): unknown;
  forward(): unknown;
}

/** Lets the player make up moves for every seat. The moves are kept only here. */
export function useExploring(gameId: number): Exploring {
  const live = useLiveGame();
  const stage = useStage();
  const gameLog = useGameLog();
  const notices = useNotices();
  const path = shallowRef<Path>();

  const requestOf = ({ from, moves, made }: Path): { gameId: number; step: number; moves: Step[] } => ({
    gameId,
    step: from.step,
    moves: moves.slice(0, made),
  });

  /** This is the path whose table has come. The coach is asked only then, so that it never keeps the table waiting. */
  const arrived = shallowRef<Path>();
  const advised = useQuery(async () => {
    const asked = arrived.value;
    return asked && { path: asked, advice: await call('playback.exploredAdvice', requestOf(asked)) };
  });
  const advice = computed(() => (live.shown && advised.value?.path === path.value ? advised.value?.advice : undefined));

  function open(opened: Path): Promise<void> {
    const source: TableSource = {
      async open() {
        const { state, frames, unseen } = await call('playback.explore', requestOf(opened));
        if (path.value === opened) arrived.value = opened;
        const past = [...opened.from.turn, ...unseen, ...frames.map(({ event }) => event)];
        return { state, frames: [], unseen: past, seats: stage.seats, houseRules: {} };
      },
      async act(action) {
        const last = path.value;
        if (action.kind !== 'choose' || !last) return undefined;
        if (last.made === MOST_EXPLORED) return void notices.show(() => t('explore.tooFar'), 'bad');
        const next = { ...last, moves: [...last.moves.slice(0, last.made), action.step], made: last.made + 1 };
        const update = await call('playback.explore', requestOf(next));
        if (path.value !== last) return undefined;
        path.value = arrived.value = next;
        return update;
      },
    };
    path.value = opened;
    return live.open(source, loadTable);
  }

  function stepBy(change: number): unknown {
    if (!path.value) return;
    const made = path.value.made + change;
    return made >= 0 && made <= path.value.moves.length && open({ ...path.value, made });
  }

  return proxyRefs({
    path,
    advice,
    start: (step: number) =>
      open({ from: { step, seat: stage.view?.mover ?? 0, turn: gameLog.turn }, moves: [], made: 0 }),
    stop: () => (path.value = arrived.value = undefined),
    back: () => stepBy(-1),
    forward: () => stepBy(1),
  });
}
