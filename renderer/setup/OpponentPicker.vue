<script setup lang="ts">
import type { Ladder } from '../../electron/contract/index.ts';
import { OPPONENTS } from '../../electron/contract/values.ts';
import type { GameId, GameWith } from '../../engine/core/codes.ts';
import { formatUnderRules } from '../table/current-game.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import AppIcon from '../ui/controls/AppIcon.vue';
import type { SeatDraft } from './seats.ts';

defineProps<{ game: GameId; label: string; ladder?: Ladder }>();
const who = defineModel<SeatDraft['who']>({ required: true });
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
          <span class="label">{{ t(`opponent.${opponent}.level`) }}</span>
          <span v-if="ladder?.beaten.includes(opponent)" class="rung good"
            ><AppIcon name="check" />{{ t('ladder.beaten') }}</span
          >
          <!-- Any opponent will do for a first win, so none is next until then. -->
          <span v-else-if="ladder?.next === opponent && ladder.beaten.length > 0" class="rung next">{{
            t('ladder.next')
          }}</span>
          <small class="soft">{{ formatUnderRules(`opponent.${opponent}.${game as GameWith<'habit'>}`) }}</small>
        </span>
      </label>
    </div>
    <small v-if="ladder" class="soft note">{{ t('ladder.text') }}</small>
  </fieldset>
</template>

<style scoped>
.opponents {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(14em, 40%), 1fr));
  gap: 0.6em;
  margin-top: 0.3em;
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

.avatar {
  font-size: 2em;
}

strong {
  margin-right: 0.5em;
  font: 620 1.15em var(--font-display);
}

.rung {
  display: flex;
  float: right;
  align-items: center;
  gap: 0.15em;
  font-size: 0.85em;
  font-weight: 650;
}

.next {
  padding-inline: 0.6em;
  border-radius: 1em;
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
