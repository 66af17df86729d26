import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../games/avoid-primes/messages.js';

export const player: Translation<typeof en.player> = {
  allowedPositions: 'deux cases : 0, ou des nombres non premiers distincts jusqu’à 99',
  title: 'Évitez les premiers',
  rules:
    'Lancez deux dés (0 à 6), choisissez +, −, × ou ÷, et avancez du résultat. La division est entière : 3 ÷ 2 donne 1, reste 1, donc le pion avance de 1.\nUn nombre premier, une case hors du plateau ou une division par zéro vous renvoie au départ.\nTombez sur l’autre pion pour le renvoyer au départ.\nTombez pile sur 100 pour gagner.\nÀ l’entraînement, donnez d’abord le résultat. Pour une division par zéro, répondez « Indéfini ».',
  opponent: 'Adversaire',
  human: '2 joueurs',
  easy: 'Robot facile',
  perfect: 'Robot parfait',
  bot: 'Robot',
  botWins: 'Le robot gagne.',
  graded: 'Le score note vos choix, pas votre chance.',
  sum: 'Additionner',
  subtract: 'Soustraire',
  multiply: 'Multiplier',
  divide: 'Diviser',
  noWinner: 'Gagnant ?',
  congratulations: 'Félicitations !',
  start: 'départ',
  standing: '{player} : {square}',
  rolled: '{player} a fait {first} et {second}.',
  choose: 'Choisissez une opération.',
  sums: '{dice}, donc {move}.',
  prime: '{square} est premier',
  primeWhy: '{square} est premier (divisible seulement par 1 et {square})',
  offBoard: '{square} est hors du plateau',
  byZero: 'La division par zéro est indéfinie',
  back: 'Retour au départ ! {why}.',
  captured: '{player} est capturé',
  ask: 'Combien font {sum} ?',
  askWhole: 'Combien font {sum} ? Ignorez le reste.',
  answer: 'Vérifier',
  undefined: 'Indéfini',
  sign: 'Changer de signe',
  tryAgain: 'Pas tout à fait. Réessayez.',
  typeIt: 'Voici la réponse à donner :',
  notNumber: 'Saisissez un entier.',
  arithmetic: 'Juste du premier coup : {right} sur {asked}.',
  review: 'Analyse',
  chart: 'Chances de Vert après chaque tour, si les deux jouent ensuite parfaitement',
  costly:
    '{player}, coup {turn}, a choisi {chosen} : {outcome}. Mieux valait {best} ({better}), avec {high} de chances de gagner au lieu de {low}.',
  reaches: 'mène à {square}',
  flawless: 'Aucun choix coûteux. Bien joué !',
  midGame: 'Les coups précédents n’ont pas été gardés.',
  remainder: '{sum} reste {left}',
  sentBack: '{player} est capturé et repart de zéro !',
  noneCostly: 'Aucun choix d’opération n’a été coûteux.',
  choices: 'Vos choix : {percent}.',
  proofs: 'Cases prouvées : {right} sur {asked}.',
  multiplied: 'Le score en est le produit.',
  proveRule:
    'Après chaque lancer, déclarez la case marquée première, ou donnez un diviseur autre que 1 et elle-même. Une seule réponse compte, et le plateau garde vos preuves.',
  proveIt: '{square} est-il premier ? Sinon, donnez un diviseur.',
  callPrime: 'Premier',
  factor: 'Diviseur',
  factorOf: 'Un diviseur de {square}',
  notProof: 'Donnez un diviseur autre que 1 et {square}, ou choisissez « Premier ».',
  proofRight: 'Oui ! {truth}.',
  proofWrong: 'En fait, {truth}.',
  notFactor: '{factor} ne divise pas {square}.',
  provedPrimes: 'Premiers prouvés : {squares}',
};

export const author: Translation<typeof en.author> = {
  summary:
    'Atteignez 100 avec deux dés et quatre opérations, sans jamais tomber sur un nombre premier.',
  subject: 'Calcul et stratégie',
  inClass:
    'Chaque tour, c’est quatre petits calculs et un choix. Ensuite, une analyse montre les choix qui ont coûté le plus, sans compter la chance.',
  'opponent.label': 'Qui joue les rouges',
  'opponent.help':
    'Contre l’ordinateur, Vert est noté sur ses choix, pas sur sa chance. Sans réglage, les joueurs choisissent.',
  'opponent.human': 'Une deuxième personne',
  'opponent.easy': 'Un ordinateur facile',
  'opponent.perfect': 'Un ordinateur parfait',
  'assist.label': 'Afficher l’aide sur le plateau',
  'assist.help':
    'Marque les nombres premiers et, sauf à l’entraînement, montre où mène chaque opération.',
  'practice.label': 'S’entraîner au calcul',
  'practice.help': 'Le joueur doit donner le résultat de l’opération avant que le pion avance.',
  'positions.label': 'Cases de départ',
  'positions.help':
    'Celle de Vert, puis celle de Rouge : 0, ou des nombres non premiers distincts jusqu’à 99.',
  'dice.label': 'Premiers lancers',
  'dice.help': 'Jusqu’à 200 nombres de 0 à 6, deux par tour. Ensuite, les lancers sont aléatoires.',
  'edition.classic': 'Classique',
  'edition.againstTheComputer': 'Contre l’ordinateur',
  'edition.practice': 'Entraînement',
  'outcome.green': 'Vert a gagné',
  'outcome.red': 'Rouge a gagné',
  'outcome.answers': '{winner}, réponses justes : {right} sur {count}',
  wayToScore:
    'Choisissez l’ordinateur comme adversaire, l’entraînement ou les preuves pour que le jeu ait un score.',
  'worksheet.instructions':
    'Entourez les nombres premiers du plateau. Dans chaque problème, un pion est sur le premier nombre et deux dés sont lancés. Écrivez l’opération (+, −, × ou ÷) qui le mène le plus haut sans tomber sur un nombre premier ni hors du plateau, puis sa nouvelle case. Ignorez les restes : 3 ÷ 2 donne 1, reste 1, donc le pion avance de 1.',
  'worksheet.primes': 'Nombres premiers : {primes}',
  'mental.name': 'Quatre opérations avec des dés',
  'mental.aim': 'À deux, additionner, soustraire, multiplier et diviser de tête de petits nombres.',
  'mental.first': 'Que fait chaque opération quand un dé montre 0 ?',
  'mental.second': 'Quand l’addition donne-t-elle plus que la multiplication ?',
  'primes.name': 'Les nombres premiers jusqu’à 100',
  'primes.aim': 'Reconnaître les nombres premiers en cherchant un diviseur.',
  'primes.first': 'Quelles colonnes du plateau n’ont aucun nombre premier, et pourquoi ?',
  'primes.second':
    'Quelles cases semblent premières sans l’être ? Par quoi sont-elles divisibles ?',
  'strategy.name': 'Le meilleur coup',
  'strategy.aim': 'Juger un choix aux chances de gagner qu’il laisse.',
  'strategy.first': 'Quand le coup qui va le plus loin n’est-il pas le meilleur ?',
  'strategy.second': 'Peut-on toujours faire le meilleur choix et perdre quand même ?',
  'prove.label': 'Demander des preuves',
  'prove.help':
    'Après chaque lancer, le joueur déclare une case première ou donne un diviseur. Le plateau ne marque que ce qui est prouvé.',
  'assist.unused':
    'L’entraînement cache les cases d’arrivée et les preuves cachent les nombres premiers : il ne reste aucune aide à afficher.',
  'dice.odd':
    'Un tour prend deux nombres : le dernier de vos premiers lancers ira donc avec un nombre au hasard.',
  'without.review': 'Sans analyse',
  'worksheet.prove':
    'Pour chaque nombre, écrivez deux facteurs plus grands que 1, ou cochez la case s’il est premier. Entourez ensuite tous les nombres premiers du plateau.',
  'prove.name': 'Prouvez-le',
  'prove.aim':
    'Montrer par un diviseur qu’un nombre n’est pas premier, et le voir en rangées de points.',
  'prove.first': 'Comment voir vite que 51, 57 et 87 ne sont pas premiers ?',
  'prove.second': 'Jusqu’à 100, pourquoi suffit-il d’essayer 2, 3, 5 et 7 ?',
  'lesson.title': 'Premier ou pas ?',
  'lesson.read':
    'Un nombre premier a exactement deux diviseurs : 1 et lui-même. Pour tester un nombre jusqu’à 100, divisez-le par 2, 3, 5 et 7. Si aucun de ceux qui sont plus petits que lui ne tombe juste, il est premier. Pour 3, additionnez les chiffres : ceux de 57 font 12, donc 3 divise 57.',
  'lesson.learn':
    'Affrontez le robot, avec les nombres premiers barrés. Repérez les cases impaires sans danger.',
  'lesson.prove':
    'Cette fois, rien n’est marqué. Après chaque lancer, prouvez si une case est première ou non.',
};
