<!-- A strict Vue user of the installed package. It is compiled, never run. -->
<script setup lang="ts">
import 'game-widgets';

defineProps<{ onScore: (score: number | null) => void }>();
</script>

<template>
  <game-lesson :pass-mark="70" @lesson-end="onScore($event.detail.result.score)">
    <sudoku-board />
    <sudoku-board :size="4" storage-key="a" class="wide" />
    <snake-game cols="12" stepwise @apple-eat="onScore($event.detail.eaten)" />
    <!-- @vue-expect-error No sudoku has this size. -->
    <sudoku-board :size="5" />
    <!-- @vue-expect-error That is another game's setting. -->
    <sum-levels :cols="3" />
    <!-- @vue-expect-error A record is no score. -->
    <sum-levels @game-end="onScore($event.detail.record)" />
  </game-lesson>
</template>
