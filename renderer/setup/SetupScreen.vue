<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { CoachSwitches } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { call, CallError } from '../app/api.ts';
import { useOverlay } from '../app/dialogs.ts';
import { formatError, labels, t } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { useQuery } from '../app/use-query.ts';
import { formatRules } from '../games/format-rules.ts';
import { GAME_UIS } from '../games/index.ts';
import { setCurrentGame, formatUnderRules } from '../table/current-game.ts';
import AppButton from '../ui/controls/AppButton.vue';
import PageShell from '../ui/controls/PageShell.vue';
import ToggleSwitch from '../ui/controls/ToggleSwitch.vue';
import { useLadder } from './ladder.ts';
import { recallVariant, rememberTable } from './last-table.ts';
import MoreOptions from './MoreOptions.vue';
import { askOtter, withOttersFitted } from './otter.ts';
import SeatChooser from './SeatChooser.vue';
import SeatedTable from './SeatedTable.vue';
import { isPerson, toSeatChoices } from './seats.ts';
import { useSeats } from './use-seats.ts';
import UsualSwitches from './UsualSwitches.vue';
import VariantPicker from './VariantPicker.vue';

const props = defineProps<{ game: GameId }>();
const router = useRouter();
const overlay = useOverlay();

const { variant, hasChoices, seatCounts: standardCounts } = useSettings().boot.games[props.game];
const drawSeating = ref(true);
const isFriendly = ref(true);
const houseRules = shallowRef<HouseRules>({});
const seed = ref('');
const switches = shallowRef<Partial<Record<number, CoachSwitches>>>({});
const winsNeeded = ref(useSettings().values.lastTables[props.game]?.winsNeeded ?? 1);
/** `isVariant` is undefined until the app knows whether this player is new to the game. The URL may ask for either. */
const isVariant = ref<boolean>();
const { variant: asked } = useRoute().query;
const { seats: drafts, count, seatCounts, addable, removable, give, remove } = useSeats(props.game, isVariant);
/** Nobody is unseated by a change of rules. The standard rules wait until the table has a size that they seat. */
const fitsStandard = computed(() => standardCounts.includes(count.value));
const variantKnown = recallVariant(props.game).then((usual) => {
  isVariant.value = !fitsStandard.value || (asked ? asked === 'true' : usual);
});
const rules = computed(() => ({ ...(isVariant.value && variant?.rules), ...houseRules.value }));
const ladder = useLadder(props.game, drafts, rules);
// The ladder waits for any reviews that are missing, so the Otter is asked about again when it comes. An added player
// may make the table too large for the Otter, so that is known before the seat's dialog opens.
const otters = useQuery(async () => {
  void ladder.value;
  const sizes = [count.value, count.value + addable.value];
  const [here, ifAdded] = await Promise.all(sizes.map((size) => askOtter(props.game, rules.value, drafts.value, size)));
  return { here, ifAdded };
});
const seats = computed(() => withOttersFitted(drafts.value, otters.value?.here));
const hasStandIn = computed(() => otters.value?.here === null && drafts.value.some(({ who }) => who === 'otter'));
setCurrentGame(() => ({ game: GAME_UIS[props.game], rules: rules.value }));

/** A chosen seed makes the game practice, whoever plays it. */
const mayBeFriendly = computed(() => hasChoices && seats.value.filter(isPerson).length > 1 && seed.value.trim() === '');

/** The table says which of the folded options are in force, since a match is remembered from last time. */
const terms = computed(() =>
  labels(
    winsNeeded.value > 1 && t('match.firstTo', { count: winsNeeded.value }),
    formatRules(props.game, houseRules.value),
    hasStandIn.value && t('otter.standIn'),
    !drawSeating.value && t('setup.inOrder'),
    seed.value.trim() !== '' && t('setup.seeded'),
  ),
);

/** This is the dialog that is open: a seat's, by its index, or that of the other options. */
const opened = ref<number | 'options'>();
/** A guest's name or a seed that is refused opens its dialog again, and is shown there. */
const refused = shallowRef<CallError>();
const refusal = computed(() => refused.value && formatError(refused.value));
watch(seed, () => (refused.value = undefined));

function close(): void {
  [opened.value, refused.value] = [undefined, undefined];
}

function showByField(error: unknown): void {
  if (!(error instanceof CallError)) throw error;
  const { code, params } = error.fault;
  if (code !== 'seed' && seats.value[Number(params.seat)]?.who !== 'guest') throw error;
  [opened.value, refused.value] = [code === 'seed' ? 'options' : Number(params.seat), error];
}

async function openTable(gameId: number): Promise<void> {
  void rememberTable(props.game, drafts.value, {
    ...(variant && { [variant.name]: isVariant.value }),
    winsNeeded: winsNeeded.value,
  });
  await router.replace(`/table/${gameId}`);
}

async function start(): Promise<void> {
  await variantKnown;
  const fitted = withOttersFitted(drafts.value, await askOtter(props.game, rules.value, drafts.value));
  const request = {
    game: props.game,
    seats: toSeatChoices(fitted, switches.value),
    drawSeating: drawSeating.value,
    houseRules: rules.value,
    winsNeeded: winsNeeded.value,
    isFriendly: isFriendly.value,
    seed: seed.value.trim() || undefined,
  };
  await call('play.create', request).then(openTable, showByField);
}
</script>

<template>
  <PageShell :title="t(`game.${game}.name`)" :subtitle="formatUnderRules(`game.${game}.pitch`)">
    <template #actions>
      <AppButton look="quiet" icon="book" shortcut="R" @click="overlay.open = 'rules'">{{ t('nav.rules') }}</AppButton>
      <AppButton look="quiet" icon="sliders" aria-haspopup="dialog" @click="opened = 'options'">
        {{ t('setup.more') }}
      </AppButton>
    </template>
    <UsualSwitches
      v-model="switches"
      :game="game"
      :rules="rules"
      :seats="seats"
      :is-free="mayBeFriendly && isFriendly"
    />
    <SeatedTable
      :game="game"
      :seats="seats"
      :ladder="ladder"
      :otter="otters?.here"
      :addable="addable"
      :is-in-order="!drawSeating"
      @open="opened = $event"
    >
      <p v-if="terms" id="terms" class="label">{{ terms }}</p>
      <AppButton look="main" icon="play" class="start" :aria-describedby="terms ? 'terms' : undefined" @click="start">
        {{ t('setup.start') }}
      </AppButton>
      <ToggleSwitch
        v-if="mayBeFriendly"
        v-model="isFriendly"
        :label="t('setup.friendly')"
        :hint="t(`setup.friendly.${isFriendly ? 'on' : 'off'}`)"
      />
    </SeatedTable>
    <VariantPicker v-if="variant" v-model="isVariant" :game="game" :name="variant.name" :fits-standard="fitsStandard" />
    <MoreOptions
      v-if="opened === 'options'"
      v-model:wins-needed="winsNeeded"
      v-model:draw-seating="drawSeating"
      v-model:seat-count="count"
      v-model:rules="houseRules"
      v-model:seed="seed"
      :game="game"
      :seat-counts="seatCounts"
      :seed-error="refusal"
      @close="close"
    />
    <SeatChooser
      v-else-if="opened !== undefined"
      :game="game"
      :seat="opened"
      :seated="seats.at(opened)"
      :ladder="ladder"
      :otter="opened < count ? otters?.here : otters?.ifAdded"
      :removable="opened < count ? removable : 0"
      :guest-error="refusal"
      @choose="(give(opened, $event), close())"
      @remove="(remove(opened), close())"
      @close="close"
    />
  </PageShell>
</template>

<style scoped>
.start {
  flex: none;
  padding-inline: 1.6em;
  font-size: clamp(1.2em, 4cqh, 1.5em);
}
</style>
