<!-- The ferry is drawn in a 120 by 60 box. -->
<template>
  <g stroke="var(--ink)" stroke-width="1.2" stroke-linejoin="round">
    <path d="M62 22V9h10v13z" fill="var(--coral)" />
    <path d="M40 38V21h42l5 17z" fill="var(--paper)" />
    <path d="M24 37h74l-11 16H33z" fill="var(--card-back)" />
  </g>
  <circle v-for="port in 4" :key="port" :cx="38 + 10 * port" cy="29" r="2.8" fill="var(--sea)" />
  <path d="M0 53q7.5-6 15 0t15 0 15 0 15 0 15 0 15 0 15 0 15 0v7H0z" fill="var(--sea)" />
</template>
