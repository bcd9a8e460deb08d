import { useQuery } from '@tanstack/react-query';
import type { ApplicationSource, ParameterAnnouncement, SourceDetails } from '@windlass/model';
import { useState } from 'react';
import { api, path } from '../../api/index.ts';
import { useSettled } from '../source/suggestions.ts';
import { useAsker } from './asker.ts';

export interface Details extends Pick<SourceDetails, 'type'> {
  helm?: { valueFiles?: string[]; parameters?: { name: string; value?: string }[] };
  kustomize?: { images?: string[] };
  plugin?: { parametersAnnouncement?: ParameterAnnouncement[] };
}

/** Which tool renders a source, and what can be set in it. The last answer outlasts a failure, as typing causes many. */
export function useSourceDetails(source: ApplicationSource): { details?: Details; problem?: string } {
  const request = useSettled({ ...useAsker(), source });
  const { repoURL, path: folder, chart } = request.source;
  const { data, error } = useQuery({
    queryKey: ['source details', request],
    queryFn: ({ signal }) => api.post<Details>(path`/api/v1/repositories/${repoURL}/appdetails`, request, { signal }),
    enabled: Boolean(repoURL && (folder || chart)),
    refetchOnWindowFocus: false,
  });
  const [last, setLast] = useState(data);
  if (data && data !== last) setLast(data);
  return { details: last, problem: error?.message };
}
