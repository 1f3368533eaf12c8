<script setup lang="ts">
import ConfirmDialog from './ui/ConfirmDialog.vue';
import NoticeList from './ui/NoticeList.vue';
</script>

<template>
  <RouterView :key="$route.path" />
  <ConfirmDialog />
  <NoticeList />
</template>
