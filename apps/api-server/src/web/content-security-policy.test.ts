import { describe, expect, it } from '@jest/globals';
import { contentSecurityPolicy } from './content-security-policy.ts';

describe('the content security policy', () => {
  it('admits styles, but no script, from the host of ui.cssurl', () => {
    const directives = contentSecurityPolicy({ 'ui.cssurl': 'https://cdn.example.com/a.css' }).split('; ');
    expect(directives).toContain("style-src 'self' 'unsafe-inline' https://cdn.example.com");
    expect(directives).toContain("script-src 'self'");
  });

  it.each(['./custom.css', 'javascript:alert(1)', 'data:text/css,', 'https://a;script-src*/x.css', 'https://*/x.css'])(
    'is not widened by %s',
    (url) => {
      expect(contentSecurityPolicy({ 'ui.cssurl': url, 'statusbadge.url': url })).toBe(contentSecurityPolicy({}));
    },
  );
});
