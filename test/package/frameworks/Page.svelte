<!-- A strict Svelte user of the installed package. It is compiled, never run. -->
<script lang="ts">
  import 'game-widgets';

  const { onScore }: { onScore: (score: number | null) => void } = $props();
</script>

<game-lesson pass-mark={70} onlesson-end={({ detail }) => onScore(detail.result.score)}>
  <sudoku-board size={4} storage-key="a" class="wide"></sudoku-board>
  <snake-game cols="12" stepwise onapple-eat={({ detail }) => onScore(detail.eaten)}></snake-game>
  <sudoku-board size={5}></sudoku-board><!-- wrong: no sudoku has this size -->
  <sum-levels cols={3}></sum-levels><!-- wrong: that is another game's setting -->
  <sum-levels ongame-end={({ detail }) => onScore(detail.record)}></sum-levels><!-- wrong: no score -->
</game-lesson>
