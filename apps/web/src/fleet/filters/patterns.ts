type Pairs = Record<string, string>;

const COMPARISON = /^([^=!\s]+)\s*(==?|!=)(.*)$/s;
const MEMBERSHIP = /^(\S+)\s+(in|notin)\s*\((.*)\)$/s;

/** `*` stands for any text. Nothing else is special. */
export function matchesGlob(pattern: string, text: string): boolean {
  if (!pattern.includes('*')) return pattern === text;
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop() ?? '';
  let position = first.length;
  for (const part of middle) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && position <= text.length - last.length;
}

interface Term {
  key: string;
  /** Undefined for any value. */
  values?: string[];
  isNegated: boolean;
}

function termOf(text: string): Term {
  const [, key, operator, operand = ''] = COMPARISON.exec(text) ?? MEMBERSHIP.exec(text) ?? [];
  if (!key) return { key: text.replace(/^!/, ''), isNegated: text.startsWith('!') };
  const values = operator?.includes('=') ? [operand] : operand.split(',');
  return { key, values: values.map((value) => value.trim()), isNegated: operator === '!=' || operator === 'notin' };
}

/** The terms of a Kubernetes selector. All must hold, except that of those that name values for one key, any will do. */
export function selectorOf(texts: readonly string[]): (pairs: Pairs) => boolean {
  const terms = texts.map((text) => termOf(text.trim()));
  const allowed = (key: string): string[] =>
    terms.flatMap((term) => (term.key === key && !term.isNegated ? (term.values ?? []) : []));
  const merged = terms.map((term) => (term.values && !term.isNegated ? { ...term, values: allowed(term.key) } : term));
  return (pairs) =>
    merged.every(
      ({ key, values, isNegated }) =>
        (Object.hasOwn(pairs, key) && (values?.includes(pairs[key] ?? '') ?? true)) !== isNegated,
    );
}
