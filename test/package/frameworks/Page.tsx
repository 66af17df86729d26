// A strict React user of the installed package. It is compiled, never run.
import 'game-widgets';
import type { SudokuBoard } from 'game-widgets';
import { useRef } from 'react';

export function Page({ onScore }: { onScore: (score: number | null) => void }) {
  const board = useRef<SudokuBoard>(null);
  return (
    <game-lesson pass-mark={70} onlesson-end={({ detail }) => onScore(detail.result.score)}>
      <sudoku-board />
      <sudoku-board ref={board} size={4} puzzle={[[1, 0]]} storage-key="a" className="wide" />
      <snake-game cols="12" stepwise onapple-eat={({ detail }) => onScore(detail.eaten)} />
      {/* @ts-expect-error No sudoku has this size. */}
      <sudoku-board size={5} />
      {/* @ts-expect-error That is another game's setting. */}
      <sum-levels cols={3} />
      {/* @ts-expect-error A record is no score. */}
      <sum-levels ongame-end={({ detail }) => onScore(detail.record)} />
    </game-lesson>
  );
}
