<script setup lang="ts">
import { OPPONENTS } from '../../electron/contract/values.ts';
import type { Opponent } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { KeyPart } from '../../engine/core/messages.ts';
import { useSettings } from '../app/settings.ts';
import { formatUnderRules } from '../table/current-game.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import { formatLevel, type ShownLadder } from './ladder.ts';
import type { SeatDraft } from './seats.ts';

const props = defineProps<{ game: GameId; seated?: SeatDraft['who']; ladder?: ShownLadder }>();
defineEmits<{ choose: [opponent: Opponent] }>();
// In a game without choices every character plays alike, so none has a level or a style.
const { hasChoices } = useSettings().boot.games[props.game];

type GameWithChoices = Extract<GameId, KeyPart<'opponent.crab.'>>;
</script>

<template>
  <div role="group" :aria-label="t('setup.opponents')">
    <div class="cards felt">
      <slot />
      <button
        v-for="opponent in OPPONENTS"
        :key="opponent"
        type="button"
        class="stack on-paper"
        :aria-current="opponent === seated"
        @click="$emit('choose', opponent)"
      >
        <PlayerAvatar :name="opponent" :computer="opponent" />
        <strong>{{ t(`opponent.${opponent}.name`) }}</strong>
        <template v-if="hasChoices">
          <span class="label figures">{{ formatLevel(opponent, ladder) }}</span>
          <small class="soft">{{ formatUnderRules(`opponent.${opponent}.${game as GameWithChoices}`) }}</small>
        </template>
      </button>
    </div>
    <small v-if="ladder?.own" class="soft figures note">{{
      t(ladder.own.isOld ? 'ladder.ownOld' : 'ladder.own', ladder.own)
    }}</small>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 1.2em 0.9em;
  padding: 1em 1em 1.3em;
  border-radius: var(--radius);
}

button {
  --focus: var(--on-felt);

  position: relative;
  align-items: center;
  gap: 0.15em;
  padding: 0.8em 0.6em 1.1em;
  border: 0;
  border-radius: var(--radius);
  background: var(--paper);
  box-shadow: 0 0.2em 0.5em var(--shadow-deep);
  line-height: 1.25;
  cursor: pointer;
  transition: transform 0.15s var(--ease-out);
}

button:hover {
  transform: translateY(-0.2em);
}

button:focus-visible {
  outline-offset: 0.35em;
}

[aria-current='true'] {
  box-shadow: 0 0 0 0.28em var(--brass);
}

.avatar {
  margin-bottom: 0.1em;
  font-size: 2.4em;
}

strong {
  font: 620 1.25em var(--font-display);
}

.note {
  display: block;
  margin-top: 0.5em;
  line-height: 1.3;
}

@media (forced-colors: active) {
  button {
    border: 1px solid;
  }

  [aria-current='true'] {
    border: 4px solid SelectedItem;
  }
}
</style>
