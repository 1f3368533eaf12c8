<script setup lang="ts">
import { useConfirmation } from '../../app/dialogs.ts';
import PieceText from '../art/PieceText.vue';
import AppButton from './AppButton.vue';
import AppDialog from './AppDialog.vue';

const confirmation = useConfirmation();
</script>

<template>
  <AppDialog v-if="confirmation.request" :title="confirmation.request.title" @close="confirmation.settle(false)">
    <p><PieceText :text="confirmation.request.text" /></p>
    <div class="row wrap">
      <span class="grow" />
      <AppButton @click="confirmation.settle(false)">{{ t('common.cancel') }}</AppButton>
      <AppButton :look="confirmation.request.isHarmless ? 'main' : 'danger'" @click="confirmation.settle(true)">{{
        confirmation.request.action
      }}</AppButton>
    </div>
  </AppDialog>
</template>
