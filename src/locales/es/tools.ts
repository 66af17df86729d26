import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../tools/messages.js';

export const author: Translation<typeof en.author> = {
  badAddress: 'Escribe una dirección web, como https://example.org/games/',
  linkTooLong: 'Estas opciones no caben en un enlace de {max} caracteres. Usa un archivo.',
  badFormat: 'El formato debe ser uno de estos: {options}; no «{format}».',
  titleTooLong: 'El título es demasiado largo. Usa {max} caracteres como máximo.',
  badPassMark: 'La nota para aprobar debe ser un número de 0 a 100.',
  markNeedsScorm:
    'Una nota para aprobar requiere un paquete SCORM: un archivo HTML no envía nada al libro de calificaciones.',
  markNeedsScore:
    'Una nota para aprobar requiere una puntuación, y «{game}» no la tiene así. {advice}',
  leaveMarkOut: 'Deja en blanco la nota para aprobar.',
  markIsFraction:
    'La nota para aprobar es sobre 100, así que con {mark} aprueba casi cualquiera. ¿Querías decir {meant}?',
  noScoreIn2004:
    'Esta actividad no tiene puntuación, y en SCORM 2004 Moodle la califica con 0. Elige SCORM 1.2.',
  noSecondChance:
    'Cada partida nueva es esta misma y los puntos perdidos no vuelven, así que quien no llegue a la nota para aprobar ya no podrá alcanzarla.',
  badDays: 'Los días de práctica deben ser un número entero de 1 a {max}.',
  daysNeedAdaptive:
    'Los días de práctica solo se cuentan en un paquete SCORM con un juego adaptativo.',
  playersNeedFile: 'Un paquete SCORM no pregunta quién juega: la plataforma ya lo sabe.',
  addressIsFile:
    'Esta dirección termina en un archivo, {file}. Escribe la dirección de la carpeta que contiene el sitio.',
};
