import type { Translation } from '../../../core/text.js';
import type * as en from './en.js';

export const player: Translation<typeof en.player> = {
  allowedCell: 'une case x,y, comptée depuis 0 dans {board}',
  allowedSnake:
    'des cases x,y distinctes et contiguës, comptées depuis 0 dans {board}, en laissant une libre',
  allowedGoal: '{range} : pas plus de pommes dans {board}',
  title: 'Serpent',
  rules:
    'Dirigez avec les flèches, ZQSD, un glissement ou les boutons. Espace met en pause.\nChaque pomme allonge le serpent.\nÉvitez le serpent et les murs. Un bord en pointillé mène de l’autre côté.\nPas à pas, il n’y a pas d’horloge : le jeu dit où sont la pomme et les dangers.',
  pace: 'Rythme',
  realTime: 'En continu',
  stepwise: 'Pas à pas',
  north: 'en haut',
  east: 'à droite',
  south: 'en bas',
  west: 'à gauche',
  apples: 'Pommes',
  best: 'Record',
  steer: 'Dirigez avec les flèches, un glissement ou les boutons.',
  ready: 'À vous !',
  paused: 'En pause',
  eaten: { one: '{count} pomme mangée.', other: '{count} pommes mangées.' },
  crashed: 'Collision !',
  won: 'Gagné !',
  appleAt: 'Pomme : {way}.',
  appleUnder: 'sous le serpent',
  danger: 'Danger : {ways}.',
  noReverse: 'Le serpent ne recule pas.',
  watch: 'Revoir',
  watching: 'Rediffusion.',
  midGame: 'Elle débute en cours de partie.',
};
