import type { Catalog } from '../../core/text.js';

/** Why a puzzle cannot be read or played. */
export const problems = {
  puzzleTooLong: {
    en: 'The text is larger than 10 MB.',
    fa: 'متن از ۱۰ مگابایت بزرگ‌تر است.',
    fr: 'Le texte dépasse 10 Mo.',
  },
  puzzleMissing: {
    en: 'No puzzle found. Write its digits row by row, with 0 or a dot for each blank.',
    fa: 'جدولی پیدا نشد. رقم‌ها را سطر به سطر بنویسید و برای هر خانهٔ خالی ۰ یا نقطه بگذارید.',
    fr: 'Aucune grille trouvée. Écrivez ses chiffres ligne par ligne, avec 0 ou un point par case vide.',
  },
  puzzleCells: {
    en: 'Line {line} has {count} cells. A row needs 4, 6 or 9, and a whole puzzle 16, 36 or 81.',
    fa: 'خط {line} {count} خانه دارد. هر سطر ۴، ۶ یا ۹ خانه می‌خواهد و جدول کامل ۱۶، ۳۶ یا ۸۱ خانه.',
    fr: 'La ligne {line} a {count} cases. Il en faut 4, 6 ou 9 par ligne, ou 16, 36 ou 81 par grille.',
  },
  puzzleRow: {
    en: 'Line {line} has {count} cells, but the other rows have {size}.',
    fa: 'خط {line} {count} خانه دارد، اما سطرهای دیگر {size} خانه دارند.',
    fr: 'La ligne {line} a {count} cases, mais les autres en ont {size}.',
  },
  puzzleRows: {
    en: 'The grid at line {line} needs {size} rows, but has {count}.',
    fa: 'جدولِ خط {line} باید {size} سطر داشته باشد، اما {count} سطر دارد.',
    fr: 'La grille de la ligne {line} doit avoir {size} lignes, mais en a {count}.',
  },
  puzzleSize: {
    en: 'The grid at line {line} is {size} × {size}. Only sizes 4, 6 and 9 are supported.',
    fa: 'جدولِ خط {line} {size} در {size} است. فقط اندازه‌های ۴، ۶ و ۹ پشتیبانی می‌شود.',
    fr: 'La grille de la ligne {line} fait {size} × {size}. Seules les tailles 4, 6 et 9 sont prises en charge.',
  },
  puzzleSymbol: {
    en: 'Line {line} has “{symbol}”, which is neither a blank nor a digit from 1 to {size}.',
    fa: 'در خط {line}، «{symbol}» نه خانهٔ خالی است و نه رقمی از ۱ تا {size}.',
    fr: 'La ligne {line} contient « {symbol} », qui n’est ni une case vide ni un chiffre de 1 à {size}.',
  },
  puzzleClashInRow: {
    en: 'The puzzle has two {digit}s in row {number}.',
    fa: 'جدول در سطر {number} دو تا {digit} دارد.',
    fr: 'La grille a deux {digit} dans la ligne {number}.',
  },
  puzzleClashInColumn: {
    en: 'The puzzle has two {digit}s in column {number}.',
    fa: 'جدول در ستون {number} دو تا {digit} دارد.',
    fr: 'La grille a deux {digit} dans la colonne {number}.',
  },
  puzzleClashInBox: {
    en: 'The puzzle has two {digit}s in box {number}.',
    fa: 'جدول در بلوک {number} دو تا {digit} دارد.',
    fr: 'La grille a deux {digit} dans la région {number}.',
  },
  puzzleNoSolution: {
    en: 'The puzzle has no solution.',
    fa: 'جدول هیچ جوابی ندارد.',
    fr: 'La grille n’a pas de solution.',
  },
  puzzleManySolutions: {
    en: 'The puzzle has more than one solution.',
    fa: 'جدول بیش از یک جواب دارد.',
    fr: 'La grille a plus d’une solution.',
  },
} satisfies Catalog;
