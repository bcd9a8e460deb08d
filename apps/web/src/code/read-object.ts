import { isJsonObject, parseYaml, type JsonObject } from '@windlass/manifest';

/** The object that a YAML text describes, as Kubernetes would read it. Throws an error that names the line. */
export function readObject(text: string): JsonObject {
  const value = parseYaml(text, 'The YAML');
  if (!isJsonObject(value)) throw new Error('The YAML must be a map of keys and values.');
  return value;
}
