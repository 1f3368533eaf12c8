<!-- The lighthouse is drawn in a 60 by 60 box. -->
<template>
  <path d="M32 12L0 4v16zM32 12l28-6v12z" fill="var(--brass-lit)" opacity="0.4" />
  <g stroke="var(--ink)" stroke-width="0.8" stroke-linejoin="round">
    <path d="M24 50l3-33h10l3 33z" fill="var(--foam)" />
    <path d="M26.4 24h11.2l.6 7H25.8zM25.1 38h13.8l.6 7h-15z" fill="var(--hull)" />
    <path d="M28 16V8h8v8z" fill="var(--brass-lit)" />
    <path d="M26 8l6-6 6 6zM24.5 16h15v2.5h-15z" fill="var(--brass)" />
    <path d="M9 57l6-8 8 1 4-3 11 1 6-1 6 5 5 5z" fill="var(--stone)" />
  </g>
  <path
    d="M4 57q5-3 9 0t9 0 9 0 9 0 9 0 9 0"
    fill="none"
    stroke="var(--foam)"
    stroke-width="1.8"
    stroke-linecap="round"
  />
</template>
