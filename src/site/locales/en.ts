export const author = {
  'nav.label': 'Site',
  'nav.play': 'Play',
  'nav.build': 'Add to your course or site',
  'nav.results': 'Class results',
  'nav.language': 'Language',
  'nav.noLanguage': 'That language could not be fetched. Check your connection and reload.',
  'footer.free':
    'Free under the MIT licence. No accounts, cookies or tracking: everything here happens in your browser.',
  'footer.reference': 'Reference for developers',
  'file.tooLarge': 'This file is too large. The most that can be opened is {megabytes} MB.',
  'file.unreadable': 'This file could not be read. Try opening it again.',
};
