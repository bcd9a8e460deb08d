import { ANNOTATIONS, revisionsOf, type ConditionType } from '@windlass/model';
import { SHOW, showDetails } from '../params.ts';
import { shortRevision } from '../../wording.ts';
import type { Cause, Facts, Verdict } from './verdict.ts';

const STEPS = { conditions: 'See conditions', edit: 'Edit the application', sync: 'Review a sync' };

export function condition(type: ConditionType, sentence: string, step: keyof typeof STEPS = 'conditions'): Cause {
  return ({ app }) => {
    const found = app.status?.conditions?.find((each) => each.type === type);
    return (
      found && { tone: 'danger', sentence, detail: found.message, next: { label: STEPS[step], params: SHOW[step] } }
    );
  };
}

export const notReconciled: Cause = ({ app }) =>
  /^(1|t|true)$/i.test(app.metadata.annotations?.[ANNOTATIONS.skipReconcile] ?? '') && {
    tone: 'warning',
    sentence: 'The controller leaves this application alone, so its status may be out of date.',
    detail: `Remove the annotation ${ANNOTATIONS.skipReconcile} to go on.`,
    next: { label: 'Edit the manifest', params: showDetails(app, 'manifest') },
  };

export const notComparedYet: Cause = ({ app }) =>
  app.status?.sync?.status !== 'Synced' && { tone: 'info', sentence: 'Waiting for a comparison with the cluster.' };

export function inSync({ app, resources }: Facts): Verdict {
  const revisions = [...new Set(revisionsOf(app.status?.sync).map(shortRevision))].join(', ');
  return resources.some(({ managed }) => managed)
    ? { tone: 'success', sentence: `Everything is healthy and matches ${revisions || 'the source'}.` }
    : {
        tone: 'neutral',
        sentence: 'The source holds no manifests, so there is nothing to deploy.',
        next: { label: 'Check the path', params: SHOW.edit },
      };
}
