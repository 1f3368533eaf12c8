<template>
  <svg viewBox="0 -1 60 42" aria-hidden="true" stroke-linejoin="round">
    <path d="M10 39V16a20 15 0 0 1 40 0v23z" fill="var(--stone)" stroke="var(--ink)" stroke-width="0.9" />
    <path d="M15 36V17a15 11 0 0 1 30 0v19z" fill="var(--ink)" />
    <path d="M21 8v28M27 6v30M33 6v30M39 8v28M15 23h30" stroke="var(--paper-shade)" stroke-width="1.8" />
  </svg>
</template>
