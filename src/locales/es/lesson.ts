import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../lesson/messages.js';

export const player: Translation<typeof en.player> = {
  steps: 'Pasos de la lección',
  stepOf: 'Paso {step} de {count}',
  stepNamed: 'Paso {step}: {name}',
  reading: 'Lectura',
  stepDone: 'Hecho',
  stepBegun: 'Sin terminar',
  stepNotBegun: 'Sin empezar',
  scoreSoFar: 'Puntuación actual: {percent}',
  passMark: 'Para aprobar: {percent}',
  previousStep: 'Atrás',
  nextStep: 'Avanzar',
  summary: 'Resumen',
  stepsLeft: {
    one: 'Queda {count} juego por terminar.',
    other: 'Quedan {count} juegos por terminar.',
  },
  lessonDone: 'Has terminado la lección.',
  markReached: 'Has llegado a la nota para aprobar.',
  markMissed: 'Aún no llegas a la nota para aprobar. Repite un paso: cuenta tu mejor puntuación.',
  goOn: 'Continuar',
  tryAgain: 'Repetir',
  worthAnotherLook: 'Para repasar:',
  yourAnswer: 'Tu primera respuesta:',
  inStep: 'Paso {step}: {cause}',
  stepCount: 'Una lección tiene de 1 a {max} pasos.',
  manyGames: 'Un paso solo puede tener un juego.',
  allowedNumber: 'un número de 0 a {max}',
  tooLarge:
    'Con este juego, la lección es demasiado grande para guardarla. Hazlo más pequeño o divide la lección.',
  otherLesson: 'Este trabajo guardado es de otra lección, o la lección ha cambiado.',
  notAGame: '{tag} tiene data-weight, pero no es un juego ni contiene ninguno.',
  minimumNeedsScore: 'Este juego no tiene puntuación, así que no puede tener un mínimo.',
  minimumNeedsRetry:
    'Otro intento no puede subir la puntuación de este juego, así que no puede tener un mínimo.',
  minimumIs: 'Al menos {percent} para aprobar',
  minimumMissed: 'Para aprobar necesitas al menos {percent} en el paso {step}.',
  passOutOfReach:
    'No has aprobado, y otro intento no lo cambiará. Pregunta a tu docente qué hacer ahora.',
  gameAwaited: 'El juego de este paso aún no ha llegado.',
  skipStep: 'Saltar',
  toStep: 'Ir al paso {step}',
  toResult: 'Ver tu resultado',
  practiseAgain: 'Practicar otra vez',
  todaysLesson: 'La lección de hoy',
  lessonOfDay: 'La lección del {date}',
  unfinishedLesson: 'Terminar la lección del {date}',
  rightAnswer: 'Una respuesta correcta:',
  finishLesson: 'Termina primero la lección.',
};

export const author: Translation<typeof en.author> = {
  fileTooLong: 'Un archivo de lección puede tener hasta {max} caracteres.',
  notJson: 'Esto no es un archivo de lección: no se puede leer como JSON. {cause}',
  notLesson: 'Esto no es un archivo de lección: necesita una lista llamada "steps".',
  needsFields: '"{name}" debe ser un conjunto de nombres y valores, entre llaves.',
  needsText: '"{name}" debe ser texto, entre comillas.',
  textTooLong: '"{name}" puede tener hasta {max} caracteres.',
  unknownName: 'Aquí no existe "{name}". Usa uno de estos: {options}.',
  emptyStep: 'Un paso necesita texto, un juego o ambos.',
  needsGame: '"{name}" necesita un "game" a su lado.',
  allowedLanguage: 'un código de idioma, como es o fa',
  nothingScored:
    'La lección tiene nota para aprobar, pero ninguno de sus juegos tiene una puntuación que cuente.',
};
