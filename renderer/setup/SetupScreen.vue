<script setup lang="ts">
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { CoachSwitches } from '../../electron/contract/index.ts';
import { WINS_NEEDED } from '../../electron/contract/values.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { call, CallError } from '../app/api.ts';
import { useOverlay } from '../app/dialogs.ts';
import { formatError, t } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import GameArt from '../games/GameArt.vue';
import { GAME_UIS } from '../games/index.ts';
import { setCurrentGame, formatUnderRules } from '../table/current-game.ts';
import AppButton from '../ui/controls/AppButton.vue';
import ChoiceGroup from '../ui/controls/ChoiceGroup.vue';
import PageShell from '../ui/controls/PageShell.vue';
import ToggleSwitch from '../ui/controls/ToggleSwitch.vue';
import { recallSeats, recallVariant, rememberTable } from './last-table.ts';
import MoreOptions from './MoreOptions.vue';
import OpponentPicker from './OpponentPicker.vue';
import SeatPicker from './SeatPicker.vue';
import { toSeatChoices, useLadder } from './seats.ts';
import UsualSwitches from './UsualSwitches.vue';
import VariantPicker from './VariantPicker.vue';

const props = defineProps<{ game: GameId }>();
const router = useRouter();
const overlay = useOverlay();

const { seatCounts, hasChoices, variant } = useSettings().boot.games[props.game];
const LARGEST_USUAL_TABLE = 4;
const usualTables = seatCounts.filter((count) => count <= LARGEST_USUAL_TABLE);
const largeTables = seatCounts.filter((count) => count > LARGEST_USUAL_TABLE);
const recalled = recallSeats(props.game);
const seatCount = ref(recalled.count);
const drawSeating = ref(true);
const houseRules = shallowRef<HouseRules>({});
const seed = ref('');
const switches = shallowRef<Partial<Record<number, CoachSwitches>>>({});
const drafts = reactive(recalled.drafts);
const winsNeeded = ref(useSettings().values.lastTables[props.game]?.winsNeeded ?? 1);
const matchLengths = computed(() =>
  WINS_NEEDED.map((value) => ({ value, label: value > 1 ? t('match.firstTo', { count: value }) : t('match.oneGame') })),
);
const seats = computed(() => drafts.slice(0, seatCount.value));
/** `isVariant` is undefined until the app knows whether this player is new to the game. The URL may ask for either. */
const isVariant = ref<boolean>();
const { variant: asked } = useRoute().query;
const variantKnown = recallVariant(props.game).then((usual) => (isVariant.value = asked ? asked === 'true' : usual));
const rules = computed(() => ({ ...(isVariant.value && variant?.rules), ...houseRules.value }));
const ladder = useLadder(props.game, drafts, rules);
setCurrentGame(() => ({ game: GAME_UIS[props.game], rules: rules.value }));

/** `refused` names the seat (by index) or the seed that was rejected. Changing the seats or the seed clears it. */
const refused = shallowRef<{ field: string | number; error: CallError }>();
watch([drafts, seatCount, seed], () => (refused.value = undefined));

function errorAt(field: number | 'seed'): string | undefined {
  return refused.value?.field === field ? formatError(refused.value.error) : undefined;
}

function showByField(error: unknown): void {
  if (!(error instanceof CallError)) throw error;
  const { code, params } = error.fault;
  if (code !== 'seed' && !('seat' in params)) throw error;
  refused.value = { field: code === 'seed' ? code : Number(params.seat), error };
}

async function openTable(gameId: number): Promise<void> {
  void rememberTable(props.game, seats.value, {
    ...(variant && { [variant.name]: isVariant.value }),
    winsNeeded: winsNeeded.value,
  });
  await router.replace(`/table/${gameId}`);
}

async function start(): Promise<void> {
  await variantKnown;
  const request = {
    game: props.game,
    seats: toSeatChoices(seats.value, switches.value),
    drawSeating: drawSeating.value,
    houseRules: rules.value,
    winsNeeded: winsNeeded.value,
    seed: seed.value.trim() || undefined,
  };
  await call('play.create', request).then(openTable, showByField);
}
</script>

<template>
  <PageShell :title="t(`game.${game}.name`)" :subtitle="formatUnderRules(`game.${game}.pitch`)">
    <template #actions>
      <AppButton icon="book" shortcut="R" @click="overlay.open = 'rules'">{{ t('nav.rules') }}</AppButton>
      <AppButton look="main" icon="play" class="start" @click="start">{{ t('setup.start') }}</AppButton>
    </template>
    <UsualSwitches v-model="switches" :game="game" :rules="rules" :seats="seats" />
    <div class="halves">
      <section class="panel stack">
        <h2>{{ t('setup.players') }}</h2>
        <ChoiceGroup
          v-model="seatCount"
          :label="t('setup.seatCount')"
          :options="usualTables.map((value) => ({ value, label: String(value) }))"
        />
        <ul class="seats">
          <SeatPicker
            v-for="(draft, seat) in seats"
            :key="seat"
            v-model:who="draft.who"
            v-model:guest-name="draft.guestName"
            :seat="seat"
            :error="errorAt(seat)"
          />
        </ul>
        <OpponentPicker
          v-if="hasChoices"
          v-model="drafts[1].who"
          :game="game"
          :ladder="ladder"
          :is-for-two="seatCount === 2"
          :label="seatCount > 2 ? t('setup.opponentsAtSeat', { number: 2 }) : t('setup.opponents')"
        />
        <ToggleSwitch v-model="drawSeating" :label="t('setup.drawSeating')" :hint="t('setup.drawSeatingHint')" />
      </section>
      <section class="panel about">
        <GameArt :game="game" class="art" />
        <div class="stack options">
          <VariantPicker
            v-if="variant && isVariant !== undefined"
            v-model="isVariant"
            :game="game"
            :name="variant.name"
          />
          <ChoiceGroup v-model="winsNeeded" :label="t('match.title')" :options="matchLengths" />
          <MoreOptions
            v-model:seat-count="seatCount"
            v-model:rules="houseRules"
            v-model:seed="seed"
            :game="game"
            :large-tables="largeTables"
            :seed-error="errorAt('seed')"
          />
        </div>
      </section>
    </div>
  </PageShell>
</template>

<style scoped>
.start {
  padding-inline: 1.6em;
  font-size: 1.15em;
}

.halves {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 1.3em;
}

.halves > :first-child {
  flex: 2 1 32em;
}

.seats {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(16.5em, 100%), 1fr));
  gap: 0.7em 1.2em;
}

.about {
  flex: 1 1 18em;
  padding: 0;
  overflow: hidden;
}

.art {
  height: clamp(7em, 22vh, 20em);
}

.options {
  gap: 0.7em;
  padding: 1.2em;
}

/* A short window hides the picture when more options are showing, because there is no room for both. */
@media (height < 720px) {
  .about:has(h2, [open]) .art {
    display: none;
  }
}
</style>
