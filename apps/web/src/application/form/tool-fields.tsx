import { isJsonObject, type JsonObject } from '@windlass/manifest';
import type { ApplicationSource } from '@windlass/model';
import { useState, type ReactNode } from 'react';
import { useApi } from '../../api/index.ts';
import { useSession } from '../../session/session.ts';
import { Notice, Segmented } from '../../ui/index.ts';
import { Controls, MoreControls } from '../../form/controls.tsx';
import { useDraft } from '../../form/draft-context.ts';
import { textOf, valueAt, withValue, type Path } from '../../form/values.ts';
import { HelmParameters, PluginParameters } from './parameters.tsx';
import { useSourceDetails } from './source-details.ts';
import { TOOLS, type Tool } from './tool-specs.ts';

const CHOICES = [
  { value: 'directory', label: 'Directory' },
  { value: 'helm', label: 'Helm' },
  { value: 'kustomize', label: 'Kustomize' },
  { value: 'plugin', label: 'Plugin' },
] as const;

/** The source at a path of the draft, with the texts that are read from it sure to be texts. */
export function useSourceAt(at: Path): ApplicationSource {
  const source = valueAt(useDraft().draft, at);
  const text = (key: string): string | undefined => {
    const value = valueAt(source, [key]);
    return value === undefined ? undefined : textOf(value);
  };
  return {
    ...(isJsonObject(source) && source),
    repoURL: text('repoURL') ?? '',
    chart: text('chart'),
    targetRevision: text('targetRevision'),
  };
}

/** The settings of the tool that renders a source: the one that it names, or else the one that its files call for. */
export function ToolFields({ at }: { at: Path }): ReactNode {
  const { draft, update } = useDraft();
  const source = useSourceAt(at);
  const { details, problem } = useSourceDetails(source);
  const { kustomizeVersions } = useSession().settings;
  const plugins = useApi<{ plugins?: { name: string }[] }>('/api/v1/settings/plugins').data?.plugins?.map(
    ({ name }) => name,
  );
  const [picked, setPicked] = useState<Tool>();
  const [setAside, setSetAside] = useState<JsonObject>({});
  const named = CHOICES.find(({ value }) => source[value] !== undefined)?.value;
  const detected = CHOICES.find(({ label }) => label === details?.type)?.value;
  const tool = named ?? picked ?? (source.chart === undefined ? (detected ?? 'directory') : 'helm');
  const [usual, more] = TOOLS[tool]({ source, details, kustomizeVersions, plugins });

  // A source may name only one tool. The settings of the last are kept here, in case it is picked again.
  const pick = (next: Tool): void => {
    if (next === tool) return;
    const restored = setAside[next] ?? (next === 'plugin' ? {} : undefined);
    setSetAside({ ...setAside, [tool]: valueAt(draft, [...at, tool]) ?? null });
    setPicked(next);
    update((current) => withValue(withValue(current, [...at, tool], undefined), [...at, next], restored));
  };
  return (
    <>
      <Segmented label="Rendered by" options={CHOICES} value={tool} onChange={pick} />
      {problem && <Notice tone="neutral">What the source offers could not be read: {problem}</Notice>}
      <div key={tool} className="stack">
        <Controls at={[...at, tool]} specs={usual} />
        {tool === 'helm' && <HelmParameters at={[...at, tool, 'parameters']} known={details?.helm?.parameters ?? []} />}
        {tool === 'plugin' && (
          <PluginParameters at={[...at, tool, 'parameters']} known={details?.plugin?.parametersAnnouncement ?? []} />
        )}
        <MoreControls title="More settings" at={[...at, tool]} specs={more} />
      </div>
    </>
  );
}
