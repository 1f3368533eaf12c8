<script setup lang="ts">
import type { Ladder } from '../../electron/contract/index.ts';
import { OPPONENTS } from '../../electron/contract/values.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { KeyPart } from '../../engine/core/messages.ts';
import { labels } from '../app/i18n.ts';
import { formatUnderRules } from '../table/current-game.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import AppIcon from '../ui/controls/AppIcon.vue';
import type { SeatDraft } from './seats.ts';

defineProps<{ game: GameId; label: string; ladder?: Ladder; isForTwo: boolean }>();
const who = defineModel<SeatDraft['who']>({ required: true });

type GameWithChoices = Extract<GameId, KeyPart<'opponent.crab.'>>;
</script>

<template>
  <fieldset>
    <legend class="label">{{ label }}</legend>
    <div class="opponents">
      <label v-for="opponent in OPPONENTS" :key="opponent" class="row">
        <input v-model="who" class="cover" type="radio" name="opponent" :value="opponent" />
        <PlayerAvatar :name="opponent" :computer="opponent" />
        <span class="grow">
          <strong>{{ t(`opponent.${opponent}.name`) }}</strong>
          <span class="label figures">{{
            labels(t(`opponent.${opponent}.level`), isForTwo && ladder?.characters?.[opponent]?.toString())
          }}</span>
          <small class="soft">{{ formatUnderRules(`opponent.${opponent}.${game as GameWithChoices}`) }}</small>
        </span>
        <span class="row marks">
          <span v-if="ladder?.beatenInMatch.includes(opponent)" class="row good"
            ><AppIcon name="star" />{{ t('ladder.beatenInMatch') }}</span
          >
          <span v-else-if="ladder?.beaten.includes(opponent)" class="row good"
            ><AppIcon name="check" />{{ t('ladder.beaten') }}</span
          >
          <span v-if="isForTwo && ladder?.suggested === opponent" class="suggested">{{ t('ladder.suggested') }}</span>
        </span>
      </label>
    </div>
    <small v-if="ladder" class="soft note">
      <b v-if="isForTwo && ladder.own" class="figures">{{
        t(ladder.own.isOld ? 'ladder.ownOld' : 'ladder.own', ladder.own)
      }}</b>
      {{ t('ladder.text') }}
    </small>
  </fieldset>
</template>

<style scoped>
.opponents {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(14em, 40%), 1fr));
  gap: 0.9em 0.6em;
  margin-top: 0.6em;
}

label {
  position: relative;
  gap: 0.8em;
  padding: 0.7em;
}

input {
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

input:checked {
  border: 3px solid var(--accent);
}

.grow > .label {
  white-space: nowrap;
}

.avatar {
  font-size: 2em;
}

strong {
  margin-right: 0.5em;
  font: 620 1.15em var(--font-display);
}

/* The marks sit on the card's upper edge, so that the layout does not shift when they load. */
.marks {
  position: absolute;
  top: -0.75em;
  right: 0.8em;
  gap: 0.3em;
  font-size: max(11px, 0.8em);
  font-weight: 650;
  pointer-events: none;
}

.marks > span {
  gap: 0.15em;
  padding-inline: 0.6em;
  border-radius: 1em;
  background: var(--surface);
}

.marks > .suggested {
  background: var(--brass-lit);
  color: var(--ink);
}

.note {
  margin-top: 0.4em;
}

small {
  display: block;
  line-height: 1.3;
}
</style>
