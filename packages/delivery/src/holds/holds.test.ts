import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { describeHold, endOf, Holds, identityOf, termsOf } from '../index.ts';
import { application, at, NOW } from '../testing/fleet.ts';

const hold = (target) => ({ owner: 'ann', reason: 'checkout is down', since: at(-60), until: at(60), ...target });
const web = application('web', { labels: { tier: 'front' } });

describe('a hold', () => {
  it.each([
    [true, { application: 'web', appNamespace: 'argocd' }],
    [true, { application: 'web', appNamespace: 'argocd', projects: ['its-earlier-project'] }],
    [false, { application: 'web', appNamespace: 'team' }],
    [false, { application: 'web', appNamespace: 'argocd', until: at(0) }],
    [true, { server: 'near' }],
    [false, { server: 'far' }],
    [true, { selector: 'tier=front' }],
    [false, { selector: 'tier=back' }],
    [true, { selector: 'tier=back', applications: ['argocd/web'] }],
    [true, { selector: 'tier=front', projects: ['default'] }],
    [false, { selector: 'tier=front', projects: ['bank'], applications: ['argocd/web'] }],
  ])('stops an application: %s for %j', (isHeld, target) => {
    expect(new Holds([hold(target)]).on(web, 'near', NOW)).toHaveLength(Number(isHeld));
  });

  it('comes first if it ends last, and says whose it is', () => {
    const holds = new Holds([hold({ selector: 'tier' }), hold({ server: 'near', cluster: 'eu', until: at(120) })]);
    expect(holds.on(web, 'near', NOW).map(describeHold)).toEqual([
      `Held by ann until ${at(120)} (cluster eu): checkout is down`,
      `Held by ann until ${at(60)} (selector tier): checkout is down`,
    ]);
  });

  it('is on the same selector however that is spelled', () => {
    expect(identityOf({ selector: 'b in (2,1), a==x' })).toBe(identityOf({ selector: 'a=x,b in (1,2)' }));
    expect(identityOf({ selector: 'a=x' })).not.toBe(identityOf({ selector: 'a=x', projects: ['bank'] }));
  });

  it.each([
    [{ duration: undefined }, 'needs a duration'],
    [{ duration: '2d' }, 'units h, m, s'],
    [{ duration: '0s' }, 'from 1s to 2160h'],
    [{ duration: '-1h' }, 'from 1s to 2160h'],
    [{ duration: '2160h1s' }, 'from 1s to 2160h'],
    [{ reason: ' ' }, 'needs a reason'],
    [{ reason: 'x'.repeat(1001) }, 'at most 1000 characters'],
  ])('is refused: %#', (request, message) => {
    expect(() => termsOf({ duration: '2h', reason: 'why', ...request }, NOW)).toThrow(message);
  });

  it('never ends early, nor a second late', () => {
    const property = fc.property(fc.integer({ min: 1000, max: 2160 * 3_600_000 }), fc.nat(999), (ms, offset) => {
      const late = endOf(termsOf({ duration: `${ms}ms`, reason: 'why' }, NOW + offset)) - (NOW + offset + ms);
      return late >= 0 && late < 1000;
    });
    fc.assert(property, { seed: 1 });
  });
});
