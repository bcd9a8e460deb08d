import { z } from 'zod';
import { SyncStatus } from '../application/status.ts';
import { LabelSelector, LabelSelectorRequirement, ObjectMeta } from '../kubernetes/metadata.ts';
import { Operation } from '../operation/operation.ts';
import { OperationState } from '../operation/state.ts';
import { AnyJson, int64, IntOrString, RawExtension } from '../wire/scalars.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Types that Kubernetes describes in a way of its own. */
const REPLACEMENTS = new Map<unknown, JsonSchema>([
  [ObjectMeta, { type: 'object' }],
  [int64, { type: 'integer', format: 'int64' }],
  [IntOrString, { anyOf: [{ type: 'integer' }, { type: 'string' }], 'x-kubernetes-int-or-string': true }],
  [RawExtension, { type: 'object', 'x-kubernetes-preserve-unknown-fields': true }],
  [AnyJson, { 'x-kubernetes-preserve-unknown-fields': true }],
]);

const ADDITIONS = new Map<unknown, JsonSchema>([
  // Each has one writer. Tracking who owns each of their fields would be a large part of the cost of a write.
  ...[Operation, OperationState, SyncStatus].map((type) => [type, { 'x-kubernetes-map-type': 'atomic' }] as const),
  // Server-side apply replaces a label selector whole, since half of each of two selectors is neither's meaning.
  [LabelSelector, { 'x-kubernetes-map-type': 'atomic' }],
  [LabelSelector.shape.matchExpressions, { 'x-kubernetes-list-type': 'atomic' }],
  [LabelSelectorRequirement.shape.values, { 'x-kubernetes-list-type': 'atomic' }],
]);

/** The OpenAPI schema of a type, in the structural form that a CRD needs: nothing but types, with no references. */
export function structuralSchemaOf(schema: z.core.$ZodType): JsonSchema {
  return { ...(REPLACEMENTS.get(schema) ?? describe(schema)), ...ADDITIONS.get(schema) };
}

function describe(schema: z.core.$ZodType): JsonSchema {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNonOptional) return structuralSchemaOf(schema.unwrap());
  if (schema instanceof z.ZodArray) return { type: 'array', items: structuralSchemaOf(schema.element) };
  if (schema instanceof z.ZodRecord)
    return { type: 'object', additionalProperties: structuralSchemaOf(schema.valueType) };
  if (schema instanceof z.ZodObject) return describeFields(Object.entries<z.core.$ZodType>(schema.shape));
  return z.toJSONSchema(schema, { target: 'openapi-3.0' });
}

function describeFields(fields: [string, z.core.$ZodType][]): JsonSchema {
  const required = fields.filter(([, field]) => field instanceof z.ZodNonOptional).map(([key]) => key);
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(([key, field]) => [key, structuralSchemaOf(field)])),
    ...(required.length > 0 && { required: required.sort() }),
  };
}
