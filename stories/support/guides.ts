export const EXAMPLE = /^```html\n([^]*?)\n```$/m;

/** One HTML example of a page of docs/, as it would be in a page: with its scripts running. */
export const example =
  (text: string, index = 0) =>
  (): HTMLElement => {
    const box = document.createElement('div');
    box.append(
      document.createRange().createContextualFragment(text.split(EXAMPLE)[2 * index + 1]!),
    );
    return box;
  };
