import { expect, it } from '@jest/globals';
import { parseConfiguration } from './params.ts';
import { OtlpKeys } from './span-export.ts';

const read = (values) => parseConfiguration('params', values, OtlpKeys);

it('reads the settings of a collector', () => {
  expect(read({ 'otlp.address': 'otel:4317', 'otlp.headers': 'key=a==, b=c d', 'otlp.attrs': 'arn:a:b' })).toEqual({
    'otlp.address': 'otel:4317',
    'otlp.insecure': true,
    'otlp.headers': { key: 'a==', b: 'c d' },
    'otlp.attrs': { arn: 'a:b' },
  });
});

it.each([
  ['otlp.address', 'https://user:canary@otel', 'expected host:port'],
  ['otlp.headers', 'Bearer canary', 'expected name=value, separated by commas'],
  ['otlp.attrs', 'canary', 'expected name:value, separated by commas'],
])('refuses a bad %s without quoting it', (key, value, problem) => {
  expect(() => read({ [key]: value })).toThrow(new Error(`params: ${key}: ${problem}`));
});
