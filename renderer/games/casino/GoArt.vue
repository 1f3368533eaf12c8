<template>
  <svg viewBox="0 -1 60 42" aria-hidden="true" stroke-linejoin="round">
    <path d="M8 13h26V3l20 17-20 17V27H8l5-7z" fill="var(--coral)" stroke="var(--ink)" />
  </svg>
</template>
