/** Texts that some format or host would take for more than text. Each fits in a seed. */
export const AWKWARD_TEXTS = [
  `"double" 'single' “curly” ‘too’`,
  '<img src=x onerror=alert(1)>',
  'a&b=c &amp; &lang; &#34;',
  '</script></span></iframe>',
  'a]b [c] \\x5d',
  '=1+1',
  'کلاس چهارم\u200cب ۴',
  '8-o 8-. (y) :) 4x4 a--b ....',
  '100% %5D + # ?',
];
