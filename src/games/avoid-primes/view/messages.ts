import { diceProblems } from '../../../core/dice.js';
import type { Catalog } from '../../../core/text.js';
import { common, rolling } from '../../../ui/messages.js';
import { settingProblems } from '../settings.js';

export const messages = {
  ...common,
  ...rolling,
  ...diceProblems,
  ...settingProblems,
  title: { en: 'Avoid Primes', fa: 'فرار از عدد اول', fr: 'Évitez les premiers' },
  rules: {
    en: 'Roll two dice (0 to 6), pick +, −, × or ÷, and move by the result. Division is whole: 3 ÷ 2 = 1.\nA prime, a square off the board or division by zero sends you back to the start.\nLand on the other pawn to send it back to the start.\nLand exactly on 100 to win.\nIn practice, give the result first. Dividing by zero has none: answer “Undefined”.',
    fa: 'دو تاس (۰ تا ۶) بریزید، یک عمل انتخاب کنید و به اندازهٔ حاصل حرکت کنید. در تقسیم، باقی‌مانده حساب نیست.\nعدد اول، خانهٔ بیرون از صفحه یا تقسیم بر صفر شما را به شروع برمی‌گرداند.\nروی مهرهٔ حریف بنشینید تا به شروع برگردد.\nبرای بردن، درست روی ۱۰۰ بنشینید.\nدر تمرین، اول حاصل را بنویسید. پاسخ تقسیم بر صفر «تعریف‌نشده» است.',
    fr: 'Lancez deux dés (0 à 6), choisissez +, −, × ou ÷, et avancez du résultat. La division est entière : 3 ÷ 2 = 1.\nUn nombre premier, une case hors du plateau ou une division par zéro vous renvoie au départ.\nTombez sur l’autre pion pour le renvoyer au départ.\nTombez pile sur 100 pour gagner.\nÀ l’entraînement, donnez d’abord le résultat. Pour une division par zéro, répondez « Indéfini ».',
  },
  opponent: { en: 'Opponent', fa: 'حریف', fr: 'Adversaire' },
  human: { en: '2 players', fa: 'دو نفره', fr: '2 joueurs' },
  easy: { en: 'Easy bot', fa: 'ربات آسان', fr: 'Robot facile' },
  perfect: { en: 'Perfect bot', fa: 'ربات استاد', fr: 'Robot parfait' },
  bot: { en: 'Bot', fa: 'ربات', fr: 'Robot' },
  botWins: { en: 'The bot wins.', fa: 'ربات برد.', fr: 'Le robot gagne.' },
  graded: {
    en: 'The score is for your choices, not your luck.',
    fa: 'امتیاز برای انتخاب‌های شماست، نه شانس.',
    fr: 'Le score note vos choix, pas votre chance.',
  },
  sum: { en: 'Add', fa: 'جمع', fr: 'Additionner' },
  subtract: { en: 'Subtract', fa: 'تفریق', fr: 'Soustraire' },
  multiply: { en: 'Multiply', fa: 'ضرب', fr: 'Multiplier' },
  divide: { en: 'Divide', fa: 'تقسیم', fr: 'Diviser' },
  noWinner: { en: 'Winner?', fa: 'برنده؟', fr: 'Gagnant ?' },
  congratulations: { en: 'Congratulations!', fa: 'آفرین!', fr: 'Félicitations !' },
  start: { en: 'start', fa: 'شروع', fr: 'départ' },
  standing: { en: '{player}: {square}', fa: '{player}: {square}', fr: '{player} : {square}' },
  rolled: {
    en: '{player} rolled {first} and {second}.',
    fa: '{player} {first} و {second} آورد.',
    fr: '{player} a fait {first} et {second}.',
  },
  choose: { en: 'Pick an operator.', fa: 'یک عمل انتخاب کنید.', fr: 'Choisissez une opération.' },
  sums: { en: '{dice}. {move}.', fa: '{dice}، پس {move}.', fr: '{dice}. {move}.' },
  prime: { en: '{square} is prime', fa: '{square} عدد اول است', fr: '{square} est premier' },
  primeWhy: {
    en: '{square} is prime (only 1 and {square} divide it)',
    fa: '{square} عدد اول است (فقط بر ۱ و {square} بخش‌پذیر است)',
    fr: '{square} est premier (divisible seulement par 1 et {square})',
  },
  offBoard: {
    en: '{square} is off the board',
    fa: '{square} بیرون از صفحه است',
    fr: '{square} est hors du plateau',
  },
  byZero: {
    en: 'Division by zero is undefined',
    fa: 'تقسیم بر صفر تعریف‌نشده است',
    fr: 'La division par zéro est indéfinie',
  },
  back: {
    en: '{why}: back to the start.',
    fa: '{why}: برگشت به شروع.',
    fr: '{why} : retour au départ.',
  },
  captured: { en: '{player} is captured', fa: '{player} زده شد', fr: '{player} est capturé' },
  ask: { en: 'What is {sum}?', fa: 'حاصل {sum} چند است؟', fr: 'Combien font {sum} ?' },
  askWhole: {
    en: 'What is {sum}? Ignore any remainder.',
    fa: 'حاصل {sum} بدون باقی‌مانده چند است؟',
    fr: 'Combien font {sum} ? Ignorez le reste.',
  },
  answer: { en: 'Check', fa: 'بررسی', fr: 'Vérifier' },
  undefined: { en: 'Undefined', fa: 'تعریف‌نشده', fr: 'Indéfini' },
  sign: { en: 'Change sign', fa: 'تغییر علامت', fr: 'Changer de signe' },
  tryAgain: {
    en: 'Not quite. Try again.',
    fa: 'درست نیست. دوباره امتحان کنید.',
    fr: 'Pas tout à fait. Réessayez.',
  },
  typeIt: {
    en: 'Here is the answer to give:',
    fa: 'پاسخ درست این است:',
    fr: 'Voici la réponse à donner :',
  },
  notNumber: { en: 'Type a whole number.', fa: 'یک عدد صحیح بنویسید.', fr: 'Saisissez un entier.' },
  arithmetic: {
    en: 'Right first time: {right} of {asked}.',
    fa: 'درست در بار اول: {right} از {asked}.',
    fr: 'Juste du premier coup : {right} sur {asked}.',
  },
  review: { en: 'Review', fa: 'مرور بازی', fr: 'Analyse' },
  chart: {
    en: 'Green’s chance to win, turn by turn',
    fa: 'شانس برد سبز در هر نوبت',
    fr: 'Chances de Vert, tour par tour',
  },
  costly: {
    en: '{player}, turn {turn}, chose {chosen}: {outcome}. Better was {best} ({better}): {high} instead of {low}.',
    fa: '{player}، نوبت {turn}: با {chosen}، {outcome}. {best} بهتر بود ({better}): {high} به جای {low}.',
    fr: '{player}, tour {turn}, a choisi {chosen} : {outcome}. Mieux valait {best} ({better}) : {high} au lieu de {low}.',
  },
  reaches: {
    en: 'lands on {square}',
    fa: 'مهره به {square} می‌رسد',
    fr: 'mène à {square}',
  },
  flawless: {
    en: 'No costly choice. Well played!',
    fa: 'هیچ انتخاب بدی نبود. آفرین!',
    fr: 'Aucun choix coûteux. Bien joué !',
  },
  midGame: {
    en: 'It begins mid-game.',
    fa: 'از میانهٔ بازی شروع می‌شود.',
    fr: 'Elle débute en cours de partie.',
  },
} satisfies Catalog;
