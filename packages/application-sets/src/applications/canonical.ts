// One spelling for each meaning. Argo CD leaves out what is zero and writes some empty blocks, people do the opposite,
// and neither may count as a change.
import { isJsonObject } from '@windlass/manifest';
import { ApplicationSpec, normalizeSpec, wireFields } from '@windlass/model';
import { z } from 'zod';

function isZero(value: unknown): boolean {
  return typeof value === 'object' && value !== null ? Object.keys(value).length === 0 : !value;
}

function isKept(field: z.core.$ZodType, value: unknown): boolean {
  if (value === undefined || value === null) return false;
  return field instanceof z.ZodNonOptional || wireFields.get(field)?.pointer === true || !isZero(value);
}

/**
 * Drops the fields that say nothing, and those that the schema does not know. This goes further than the form in which
 * the API stores a resource, which keeps the empty blocks that Go always writes: here they would override a template.
 */
export function withoutZeros<T>(schema: z.core.$ZodType, value: T): T {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNonOptional || schema instanceof z.ZodPrefault) {
    return withoutZeros(schema.unwrap(), value);
  }
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((item: unknown) => withoutZeros(schema.element, item)) as T;
  }
  if (!(schema instanceof z.ZodObject) || !isJsonObject(value)) return value;
  const entries = Object.entries(schema.shape as z.ZodRawShape).flatMap(([key, field]) => {
    const item = value[key] && withoutZeros(field, value[key]);
    return isKept(field, item) ? [[key, item]] : [];
  });
  return Object.fromEntries(entries) as T;
}

export function canonicalSpec(spec: ApplicationSpec): ApplicationSpec {
  return normalizeSpec(withoutZeros(ApplicationSpec, spec));
}
