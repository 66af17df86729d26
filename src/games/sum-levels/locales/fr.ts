import type { Translation } from '../../../core/text.js';
import type * as en from './en.js';

export const player: Translation<typeof en.player> = {
  allowedNumbers:
    '2 à 8 niveaux séparés par « ; », chacun du même nombre (2 à 8) d’entiers de −999 à 999',
  allowedOrder: 'des valeurs où min="{min}" ne dépasse pas max="{max}"',
  allowedTarget: 'une somme possible avec les niveaux de numbers, comme {sum}',
  targetAlone: 'target avec numbers',
  title: 'Somme par niveaux',
  rules:
    'Choisissez un nombre par niveau, de haut en bas, pour que leur somme atteigne la cible.\n« J’ai fini » vérifie la somme. Tout choix qui atteint la cible est juste.\n« Oups ! » efface vos choix, et « Rejouer » lance une nouvelle partie.\nUne manche compte si elle est juste du premier coup.',
  start: 'Commencer',
  replay: 'Rejouer',
  oops: 'Oups !',
  done: "J'ai fini",
  next: 'Manche suivante',
  won: 'Gagné !',
  wrong: 'Faux !',
  target: 'Cible',
  level: 'Niveau {level}',
  round: 'Manche {round} sur {rounds}',
  intro: 'Commencez, puis choisissez un nombre par niveau.',
  picked: 'Vous avez choisi {number}.',
  pick: 'Cible {target} : choisissez un nombre au niveau {level}.',
  check: 'Vos choix font-ils {target} ?',
  over: 'Cela fait {sum}, soit {gap} de trop.',
  under: 'Cela fait {sum}, il manque {gap}.',
  retry: '« Oups ! » pour réessayer.',
  onlyWay: 'C’était la seule solution.',
  otherWays: {
    one: 'Il y avait {count} autre solution.',
    other: 'Il y avait {count} autres solutions.',
  },
  summary: 'Juste du premier coup : {right} sur {rounds}.',
};
