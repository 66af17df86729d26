import type { Text } from '../../../core/text.js';
import type { Technique } from './step.js';

// Techniques that differ only in size share a sentence.

const nakedSet = {
  en: 'The lit cells can hold only {digits}, so no other cell in {unit} can.',
  fa: 'خانه‌های روشن فقط {digits} را می‌پذیرند، پس این رقم‌ها در خانه‌های دیگر {unit} نمی‌آیند.',
  fr: 'Les cases éclairées n’acceptent que {digits} : ces chiffres ne vont nulle part ailleurs dans la {unit}.',
};

const hiddenSet = {
  en: 'In {unit}, {digits} fit only in the lit cells, so no other digit can go there.',
  fa: 'در {unit}، {digits} فقط در خانه‌های روشن جا دارند، پس رقم دیگری در آن‌ها نمی‌آید.',
  fr: 'Dans la {unit}, {digits} ne vont que dans les cases éclairées : aucun autre chiffre n’y va.',
};

const confined = {
  en: 'In {unit}, {digit} fits only in the lit cells, so it cannot go anywhere else in {other}.',
  fa: 'در {unit}، {digit} فقط در خانه‌های روشن جا دارد، پس در خانه‌های دیگر {other} نمی‌آید.',
  fr: 'Dans la {unit}, le {digit} ne va que dans les cases éclairées : il ne va nulle part ailleurs dans la {other}.',
};

const fish = {
  en: 'The lit lines keep {digit} to as many crossing lines, so it cannot go anywhere else in those.',
  fa: 'خط‌های روشن {digit} را به همان تعداد خط متقاطع محدود می‌کنند، پس در خانه‌های دیگر آن خط‌ها نمی‌آید.',
  fr: 'Les rangées éclairées limitent le {digit} à autant de rangées qui les croisent : il ne va nulle part ailleurs dans celles-ci.',
};

const wing = {
  en: 'However the three lit cells are filled, one of them is {digit}, so no cell that sees all their {digit}s can be.',
  fa: 'سه خانهٔ روشن هر طور پر شوند، یکی از آن‌ها {digit} است، پس خانه‌ای که همهٔ {digit}های آن‌ها را ببیند {digit} نیست.',
  fr: 'L’une des trois cases éclairées est forcément un {digit} : aucune case qui voit tous leurs {digit} ne peut l’être.',
};

const unique = {
  en: 'A crossed-out candidate would leave only {digits} in the lit cells. Those could be swapped, and the puzzle would have two solutions.',
  fa: 'با هر نامزد خط‌خورده، در خانه‌های روشن فقط {digits} می‌ماند. این دو را می‌شد جابه‌جا کرد و جدول دو جواب می‌داشت.',
  fr: 'Un candidat barré ne laisserait que {digits} dans les cases éclairées. On pourrait les échanger, et la grille aurait deux solutions.',
};

const chain = {
  en: 'If A is not {first}, follow the line: hollow digits are false and solid ones true, so B is {last}. Whatever clashes with both A and B can go.',
  fa: 'اگر «آ» {first} نباشد، روی خط، توخالی نادرست و توپر درست است، پس «ب» {last} است. هرچه با هر دو نسازد حذف می‌شود.',
  fr: 'Si A n’est pas un {first}, suivez le trait : chiffre creux, faux ; plein, vrai. B est donc un {last}. Ce qui contredit A et B est exclu.',
};

/** Each technique's name, and a sentence that says why it works. */
export const techniqueMessages = {
  'last-cell': { en: 'Last cell', fa: 'آخرین خانه', fr: 'Dernière case' },
  'last-cell-why': {
    en: 'Only one cell in {unit} is empty, and only {digit} is missing.',
    fa: 'در {unit} فقط یک خانه خالی است و فقط {digit} کم است.',
    fr: 'Il ne reste qu’une case vide dans la {unit}, et il ne manque que le {digit}.',
  },
  'hidden-single': { en: 'Hidden single', fa: 'تک پنهان', fr: 'Singleton caché' },
  'hidden-single-why': {
    en: 'In {unit}, {digit} fits only in {cell}.',
    fa: 'در {unit}، {digit} فقط در {cell} جا دارد.',
    fr: 'Dans la {unit}, le {digit} ne va qu’en {cell}.',
  },
  'naked-single': { en: 'Naked single', fa: 'تک آشکار', fr: 'Singleton nu' },
  'naked-single-why': {
    en: 'Every digit but {digit} is ruled out in {cell}.',
    fa: 'در {cell} همهٔ رقم‌ها جز {digit} حذف شده‌اند.',
    fr: 'Tous les chiffres sauf le {digit} sont exclus en {cell}.',
  },
  pointing: { en: 'Pointing', fa: 'نامزدهای اشاره‌گر', fr: 'Candidats pointants' },
  'pointing-why': confined,
  claiming: { en: 'Claiming', fa: 'نامزدهای قفل‌شده', fr: 'Candidats verrouillés' },
  'claiming-why': confined,
  'naked-pair': { en: 'Naked pair', fa: 'جفت آشکار', fr: 'Paire nue' },
  'naked-pair-why': nakedSet,
  'naked-triple': { en: 'Naked triple', fa: 'سه‌تایی آشکار', fr: 'Triplet nu' },
  'naked-triple-why': nakedSet,
  'naked-quad': { en: 'Naked quad', fa: 'چهارتایی آشکار', fr: 'Quadruplet nu' },
  'naked-quad-why': nakedSet,
  'hidden-pair': { en: 'Hidden pair', fa: 'جفت پنهان', fr: 'Paire cachée' },
  'hidden-pair-why': hiddenSet,
  'hidden-triple': { en: 'Hidden triple', fa: 'سه‌تایی پنهان', fr: 'Triplet caché' },
  'hidden-triple-why': hiddenSet,
  'hidden-quad': { en: 'Hidden quad', fa: 'چهارتایی پنهان', fr: 'Quadruplet caché' },
  'hidden-quad-why': hiddenSet,
  'x-wing': { en: 'X-wing', fa: 'بال X', fr: 'X-wing' },
  'x-wing-why': fish,
  swordfish: { en: 'Swordfish', fa: 'شمشیرماهی', fr: 'Espadon' },
  'swordfish-why': fish,
  jellyfish: { en: 'Jellyfish', fa: 'عروس دریایی', fr: 'Méduse' },
  'jellyfish-why': fish,
  skyscraper: { en: 'Skyscraper', fa: 'آسمان‌خراش', fr: 'Gratte-ciel' },
  'skyscraper-why': chain,
  'two-string-kite': { en: 'Two-string kite', fa: 'بادبادک', fr: 'Cerf-volant' },
  'two-string-kite-why': chain,
  'turbot-fish': { en: 'Turbot fish', fa: 'سپرماهی', fr: 'Turbot' },
  'turbot-fish-why': chain,
  'xy-wing': { en: 'XY-wing', fa: 'بال XY', fr: 'XY-wing' },
  'xy-wing-why': wing,
  'xyz-wing': { en: 'XYZ-wing', fa: 'بال XYZ', fr: 'XYZ-wing' },
  'xyz-wing-why': wing,
  'unique-rectangle': { en: 'Unique rectangle', fa: 'مستطیل یکتا', fr: 'Rectangle unique' },
  'unique-rectangle-why': unique,
  'unique-loop': { en: 'Unique loop', fa: 'حلقهٔ یکتا', fr: 'Boucle unique' },
  'unique-loop-why': unique,
  chain: { en: 'Chain', fa: 'زنجیره', fr: 'Chaîne' },
  'chain-why': chain,
  'grouped-chain': { en: 'Grouped chain', fa: 'زنجیرهٔ گروهی', fr: 'Chaîne groupée' },
  'grouped-chain-why': chain,
  trial: { en: 'Trial', fa: 'آزمون و خطا', fr: 'Essai' },
  'trial-why': {
    en: 'No technique here gives a digit. Trying each one in {cell} shows that only {digit} leads to a solution.',
    fa: 'اینجا هیچ روشی رقمی به دست نمی‌دهد. با آزمودن رقم‌ها در {cell}، فقط {digit} به جواب می‌رسد.',
    fr: 'Aucune technique ne donne de chiffre ici. En les essayant tous en {cell}, seul le {digit} mène à une solution.',
  },
} satisfies Record<Technique | `${Technique}-why`, Text>;
