<!-- The ferry is drawn in a 108 by 60 box, and heads to the right. -->
<template>
  <g stroke="var(--ink)" stroke-width="1.1" stroke-linejoin="round">
    <path d="M44 22L42 7h11l1 15z" fill="var(--brass)" />
    <path d="M42 7h11l.3 4H42.5z" fill="var(--ink)" />
    <path d="M59 25V15h15l3 10z" fill="var(--foam)" />
    <path d="M24 39V25h55l6 14z" fill="var(--foam)" />
    <path d="M21 23h61v3H21zM57 13h20v3H57zM12 38V26l-8 3 8 3" fill="var(--brass)" />
    <path d="M8 38h66l29-4q-4 14-14 21H18q-8-6-10-17z" fill="var(--foam)" />
    <path d="M10 44h64l26-3q-4 9-11 14H18q-5-4-8-11z" fill="var(--hull)" />
    <path
      d="M30 29h6v6h-6zm11 0h6v6h-6zm11 0h6v6h-6zm11 0h6v6h-6zM64 18h8l1 4h-9z"
      fill="var(--sea)"
      stroke-width="0.6"
    />
    <path
      d="M2 56q6-5 13-1t13 0 13 0 13 0 13 0 13 0 13-1 13 2"
      fill="none"
      stroke="var(--foam)"
      stroke-width="2.4"
      stroke-linecap="round"
    />
  </g>
</template>
