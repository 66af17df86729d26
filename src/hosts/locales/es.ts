import type { Translation } from '../../core/text.js';
import type * as en from './en.js';

export const player: Translation<typeof en.player> = {
  noGame: 'Esta dirección no indica ningún juego. Añade ?game= y uno de estos: {options}.',
  noScript: 'No se pudo cargar el juego: {file} no ha llegado.',
  badLink: 'Este enlace está dañado o incompleto. Pídelo otra vez.',
  untitledLesson: 'Lección',

  notRecorded: 'Esta partida no se está registrando.',
  openFromCourse: 'Ábrela desde tu curso, o copia tu resultado al final para tu docente.',
  leavePreview: 'Es solo una vista previa. Para tener nota, sal y elige «Entrar».',
  startAttempt: 'Es solo una revisión. Para tener otra nota, sal y comienza un nuevo intento.',
  keepOpen: 'Deja esta página abierta mientras lo reintenta, o copia tu resultado al final.',
  alreadyGraded: 'Ya la terminaste una vez. Solo cuenta una partida nueva.',
  notACourseGame: 'Esta no es la partida que puso tu docente. Solo cuenta una partida nueva.',
  notResumed: 'No se pudo continuar tu partida anterior.',
  onlyGame: 'Solo hay esta partida. Los puntos que pierdas no vuelven, aunque empieces de nuevo.',
  onlyGameOver: 'Solo hay esta partida, así que repetirla no puede subir tu nota.',

  passMarkIs: 'Para aprobar: {mark} %.',
  bestScoreIs: 'Tu mejor nota: {score} %.',
  markReached: 'Has aprobado.',
  markMissed: 'Necesitas un {mark} % para aprobar. Prueba con una partida nueva.',
  markMissedTryNow:
    'Necesitas un {mark} % para aprobar. Prueba con una partida nueva antes de salir.',
  markOutOfReach: 'Necesitabas un {mark} % para aprobar. Pregunta a tu docente qué hacer ahora.',

  yourName: 'Tu nombre',
  copy: 'Copiar',
  invitation: 'Copia tu resultado para entregarlo.',
  bestRun: { one: 'Mejor partida: {count} manzana', other: 'Mejor partida: {count} manzanas' },
  lastGame: 'Tu último resultado',
  nameFirst: 'Escribe primero tu nombre.',
  copied: 'Copiado. Envíaselo a tu docente.',
  copyByHand: 'Copia esto para tu docente:',
};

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
};
