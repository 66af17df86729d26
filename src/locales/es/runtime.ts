import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../runtime/messages.js';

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
  save: 'Guardar',
  invitation: 'Guarda o copia tu resultado para entregarlo.',
  bestRun: { one: 'Mejor partida: {count} manzana', other: 'Mejor partida: {count} manzanas' },
  lastGame: 'Tu último resultado',
  nameFirst: 'Escribe primero tu nombre.',
  copied: 'Copiado. Envíaselo a tu docente.',
  copyByHand: 'Copia esto para tu docente:',
  saved: 'Busca el archivo en tus descargas y dáselo a tu docente.',

  whoIsPlaying: '¿Quién juega?',
  newPlayer: '¿No estás? Escribe tu nombre',
  beginPlaying: 'Jugar',
  namesStay: 'Los nombres y el progreso se quedan en este navegador.',
  removeName: 'Quitar un nombre',
  removeWhich: '¿Qué nombre hay que quitar?',
  removeQuestion: '¿Quitar a {name} y todo su progreso de este navegador?',
  removePlayer: 'Quitar',
  keepPlayer: 'Cancelar',
  someoneElse: 'Juega otra persona',
  clearQuestion: '¿Borrar este trabajo y empezar de cero?',
  clearWork: 'Borrar',
};
