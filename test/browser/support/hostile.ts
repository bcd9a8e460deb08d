/** Text that would run, or at least become elements, if a page took it for markup. */
export const MARKUP = `"'><img data-injected src=x onerror=alert(1)><script data-injected>alert(2)</script>`;

export const SCRIPT_LINK = 'javascript:alert(3)';

/** The elements that hostile text has become, and the links that lead anywhere but the web. */
export function injectionsIn(page) {
  return page.evaluate(() => [
    ...[...document.querySelectorAll('[data-injected]')].map((element) => element.outerHTML),
    ...[...document.links].filter(({ protocol }) => !/^(https?|blob):$/.test(protocol)).map(({ href }) => href),
  ]);
}
