import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/worksheets/messages.js';

export const author: Translation<typeof en.author> = {
  name: 'Nombre:',
  date: 'Fecha:',
  sheet: 'Ficha {sheet}',
  everySheet: 'Todas las fichas',
  key: 'Soluciones',
  seed: 'Semilla, para repetirlas:',
  howToPrint:
    'Imprime esta página desde el menú del navegador, al 100 %. Las soluciones van al final.',
  badCopies: 'El número de fichas debe ser un entero de 1 a {max}.',
  badPerPage: 'En este juego, la cantidad por página debe ser un entero de 1 a {max}.',
  badPaper: 'El papel debe ser a4 o letter.',
  nothingToPrint: 'Aquí no hay nada que se pueda jugar en papel. Elige otro juego.',
};
