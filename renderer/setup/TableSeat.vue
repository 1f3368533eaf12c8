<script setup lang="ts">
import { computed } from 'vue';
import type { OtterOffer } from '../../electron/contract/index.ts';
import { CHARACTERS } from '../../electron/contract/values.ts';
import { t } from '../app/i18n.ts';
import { useProfiles } from '../app/profiles.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import AppIcon from '../ui/controls/AppIcon.vue';
import { formatLevel, type ShownLadder } from './ladder.ts';
import { formatOtter } from './otter.ts';
import type { SeatDraft } from './seats.ts';

const props = defineProps<{
  seat: number;
  who: SeatDraft['who'];
  name: string;
  strength?: number;
  otter?: OtterOffer | null;
  ladder?: ShownLadder;
  showsLevel: boolean;
  showsNumber: boolean;
}>();
const profiles = useProfiles();

const computer = computed(() => CHARACTERS.find((opponent) => opponent === props.who));
const colour = computed(() => (typeof props.who === 'number' ? profiles.byId(props.who)?.colour : undefined));
const caption = computed(() => {
  const { who, strength, otter, ladder, showsLevel } = props;
  if (computer.value === 'otter') return otter && formatOtter(strength, otter);
  if (computer.value) return showsLevel ? formatLevel(computer.value, ladder) : undefined;
  return who === ladder?.profileId && ladder.own && !ladder.own.isOld ? t('setup.rating', ladder.own) : undefined;
});
</script>

<template>
  <button type="button" class="stack seat" aria-haspopup="dialog">
    <span class="unseen">{{ t('setup.seat', { number: seat + 1 }) }}</span>
    <span class="portrait" aria-hidden="true">
      <PlayerAvatar :name="name" :colour="colour" :computer="computer" />
      <span v-if="showsNumber" class="badge number figures">{{ seat + 1 }}</span>
      <span class="badge change"><AppIcon name="edit" /></span>
    </span>
    <span class="stack on-paper card">
      <strong class="clip">{{ name }}</strong>
      <span v-if="caption" class="label figures">{{ caption }}</span>
    </span>
  </button>
</template>

<style scoped>
.seat {
  position: relative;
  align-items: center;
  gap: 0;
  width: 100%;
  padding: 0.3em;
  border: 0;
  border-radius: 1em;
  background: none;
  cursor: pointer;
}

.seat:focus-visible {
  outline: none;
}

/* A seat lies partly on the felt and partly on the page, so its ring is drawn in two colours. */
.seat:focus-visible .card {
  outline: 3px solid var(--focus);
  outline-offset: 2px;
  box-shadow: 0 0 0 8px var(--paper);
}

.portrait {
  position: relative;
  transition: transform 0.15s var(--ease-out);
}

.seat:hover .portrait {
  transform: translateY(-0.25em);
}

.avatar {
  margin: 0.1em 0.1em 0;
  box-shadow:
    0 0 0 0.04em var(--paper),
    0 0 0 0.11em var(--brass),
    0 0 0 0.13em var(--brass-deep),
    0 0.14em 0.3em 0.06em var(--shadow-deep);
  font-size: calc(var(--portrait) / 2);
}

.badge {
  position: absolute;
  top: 0;
  display: grid;
  place-items: center;
  width: 1.7em;
  height: 1.7em;
  border: 1px solid var(--brass-deep);
  border-radius: 50%;
  background: var(--paper);
  color: var(--ink);
  font-size: max(11px, var(--portrait) / 7.5);
  font-weight: 700;
  line-height: 1;
}

.number {
  left: -0.2em;
}

.change {
  right: -0.2em;
}

.card {
  position: relative;
  justify-content: center;
  gap: 0;
  width: 100%;
  min-height: var(--card-height);
  margin-top: -0.1em;
  padding: 0 0.4em;
  border: 1px solid var(--brass-deep);
  border-radius: 0.6em;
  background: linear-gradient(var(--paper) 55%, var(--paper-shade)) var(--paper);
  box-shadow: 0 0.2em 0.5em var(--shadow-deep);
  line-height: 1.25;
}

.label {
  font-size: max(11px, 0.72 * var(--name-size));
}

strong {
  font: 620 var(--name-size) / 1.25 var(--font-display);
}
</style>
