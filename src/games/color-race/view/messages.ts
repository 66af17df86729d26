import { diceProblems } from '../../../core/dice.js';
import type { Catalog } from '../../../core/text.js';
import { common, rolling, running } from '../../../ui/messages.js';
import { settingProblems } from '../settings.js';

export const messages = {
  ...common,
  ...running,
  ...rolling,
  ...diceProblems,
  ...settingProblems,
  title: { en: 'Color Race', fa: 'مسابقهٔ رنگ‌ها', fr: 'Course des couleurs' },
  rules: {
    en: 'Four colours race clockwise, each to the corner of its own shape.\nThey take turns with one die, but each moves by its own rule.\nA pawn must land exactly on its home. If it passes, it goes round again.\nIs the race fair?',
    fa: 'چهار رنگ ساعت‌گرد به سوی خانهٔ هم‌شکل خود در گوشه‌ها می‌روند.\nبه نوبت یک تاس می‌ریزند، اما هر رنگ قانون خودش را دارد.\nمهره باید درست روی خانهٔ خود بنشیند، وگرنه دوباره دور می‌زند.\nآیا این مسابقه عادلانه است؟',
    fr: 'Quatre couleurs tournent dans le sens horaire, chacune vers le coin à sa forme.\nElles lancent le même dé tour à tour, mais chacune suit sa règle.\nUn pion doit tomber pile sur sa maison. Sinon, il refait un tour.\nLa course est-elle équitable ?',
  },
  yellow: { en: 'Yellow', fa: 'زرد', fr: 'Jaune' },
  blue: { en: 'Blue', fa: 'آبی', fr: 'Bleu' },
  greenRule: { en: 'moves by the die', fa: 'به اندازهٔ تاس', fr: 'selon le dé' },
  redRule: { en: 'half on 4, 5, 6', fa: 'نصفِ ۴، ۵ و ۶', fr: '4, 5, 6 : moitié' },
  yellowRule: { en: 'the nearer way', fa: 'از راه نزدیک‌تر', fr: 'au plus près' },
  blueRule: { en: '6 minus the die', fa: '۶ منهای تاس', fr: '6 moins le dé' },
  rolled: {
    en: '{player} rolled {die}: {move}.',
    fa: '{player} {die} آورد: {move}.',
    fr: '{player} a fait {die} : {move}.',
  },
  forward: { en: 'forward {steps}', fa: '{steps} خانه جلو', fr: 'avance de {steps}' },
  half: { en: 'half is {steps}', fa: 'نصفش {steps} است', fr: 'la moitié est {steps}' },
  halfDown: {
    en: 'half is {steps}, rounded down',
    fa: 'نصفش، گرد به پایین، {steps} است',
    fr: 'la moitié, arrondie, est {steps}',
  },
  backward: {
    en: 'back {steps} lands nearer',
    fa: '{steps} خانه عقب نزدیک‌تر است',
    fr: 'reculer de {steps} rapproche plus',
  },
  lessDie: {
    en: 'six minus {die} is {steps}',
    fa: '۶ منهای {die} می‌شود {steps}',
    fr: 'six moins {die} font {steps}',
  },
  home: {
    en: '{player} is home, {place}!',
    fa: '{player} {place} به خانه رسید!',
    fr: '{player} arrive {place} !',
  },
  places: {
    en: 'first\nsecond\nthird\nfourth',
    fa: 'اول\nدوم\nسوم\nچهارم',
    fr: 'premier\ndeuxième\ntroisième\nquatrième',
  },
  toGo: {
    en: '{player}: {steps} from home',
    fa: '{player}: {steps} خانه تا مقصد',
    fr: '{player} : à {steps} de sa maison',
  },
  finishing: { en: 'The others race on…', fa: 'بقیه ادامه می‌دهند…', fr: 'Les autres continuent…' },
  players: { en: 'Players', fa: 'بازیکن‌ها', fr: 'Joueurs' },
  allFour: { en: '4 players', fa: 'چهار نفره', fr: '4 joueurs' },
  alone: { en: '1 player', fa: 'یک نفره', fr: '1 joueur' },
  watch: { en: 'Watch', fa: 'تماشا', fr: 'Regarder' },
  speed: { en: 'Speed', fa: 'سرعت', fr: 'Vitesse' },
  question: {
    en: 'Who will usually win?',
    fa: 'معمولاً کدام می‌برد؟',
    fr: 'Qui gagnera le plus souvent ?',
  },
  guessFirst: { en: 'Pick your guess first.', fa: 'اول حدس بزنید.', fr: 'Pariez d’abord.' },
  guessed: {
    en: 'You guessed {player}. Run races to find out.',
    fa: 'حدس شما: {player}. با اجرای مسابقه‌ها امتحان کنید.',
    fr: 'Votre pari : {player}. Lancez des courses pour voir.',
  },
  guessedRight: { en: 'You guessed right!', fa: 'درست حدس زدید!', fr: 'Pari gagné !' },
  guessedWrong: {
    en: '{player} was the better guess.',
    fa: '{player} حدس بهتری بود.',
    fr: 'Il fallait parier sur {player}.',
  },
  run: { en: 'Run {count}', fa: '{count} بار', fr: '{count} fois' },
  winCount: { en: 'Wins', fa: 'برد', fr: 'Vict.' },
  share: { en: 'Share', fa: 'سهم', fr: 'Part' },
  exact: { en: 'Exact', fa: 'دقیق', fr: 'Exact' },
  finding: {
    en: {
      one: 'After {count} race, {player} leads with {share} (exact chance {exact}). {verdict}',
      other: 'After {count} races, {player} leads with {share} (exact chance {exact}). {verdict}',
    },
    fa: 'پس از {count} مسابقه، {player} با {share} جلوتر است (دقیق: {exact}). {verdict}',
    fr: {
      one: 'Après {count} course, {player} mène avec {share} (exact : {exact}). {verdict}',
      other: 'Après {count} courses, {player} mène avec {share} (exact : {exact}). {verdict}',
    },
  },
  cols: { en: 'Columns', fa: 'ستون‌ها', fr: 'Colonnes' },
  rows: { en: 'Rows', fa: 'سطرها', fr: 'Lignes' },
} satisfies Catalog;
