import { matchesLabelSelector } from '@windlass/go-syntax';
import { jsonEqual } from '@windlass/manifest';
import { ANNOTATIONS, type Application, type LabelSelector } from '@windlass/model';
import { qualified, type Named } from '../naming.ts';
import { declarationOf, type Declaration } from './declaration.ts';
import { TopicIndex } from './topic-index.ts';

/** The topic of a selector that asks for no label's value. Every application has it. */
const ANY = '*';

export interface Fleet {
  get(ref: Named): Application | undefined;
  list(): Application[];
  /** Of the application's cluster, if that is registered. */
  serverOf(app: Application): string | undefined;
}

/** One that is named need not exist. */
export interface Dependency extends Named {
  readonly app?: Application;
}

/** Who depends on whom. It is told of each change, and answers from indexes, never by going through the fleet. */
export class DependencyGraph {
  readonly #declared = new Map<string, { readonly ref: Named; readonly declaration: Declaration }>();
  /** Dependents, by the names and labels that they ask for. */
  readonly #wanted = new TopicIndex();
  /** All applications, by their labels. It is built when the first selector is asked about. */
  #labelled?: TopicIndex;

  constructor(private readonly fleet: Fleet) {
    for (const app of fleet.list()) this.changed(app, undefined);
  }

  /** Returns whether the edges may be others than before. */
  changed(current: Application | undefined, previous: Application | undefined): boolean {
    const app = current ?? previous;
    if (!app || (current && previous && jsonEqual(edgeFactsOf(current), edgeFactsOf(previous)))) return false;
    const { namespace, name } = app.metadata;
    const key = qualified(app.metadata);
    const declaration = current && declarationOf(current);
    if (declaration) this.#declared.set(key, { ref: { namespace, name }, declaration });
    else this.#declared.delete(key);
    this.#wanted.set(key, declaration ? topicsWantedBy(declaration) : []);
    this.#labelled?.set(key, current ? labelTopicsOf(current) : []);
    return true;
  }

  get(ref: Named): Application | undefined {
    return this.fleet.get(ref);
  }

  declarationOf(ref: Named): Declaration | undefined {
    return this.#declared.get(qualified(ref))?.declaration;
  }

  dependenciesOf(app: Application): Dependency[] {
    const declaration = this.declarationOf(app.metadata);
    if (declaration?.kind === 'names') return declaration.names.map((ref) => ({ ...ref, app: this.get(ref) }));
    if (declaration?.kind !== 'selector') return [];
    return this.#labels()
      .at(anchorsOf(declaration.selector))
      .sort()
      .flatMap((key) => {
        const [namespace = '', name = ''] = key.split('/');
        const other = this.get({ namespace, name });
        return other && this.#selects(app, declaration.selector, other) ? { namespace, name, app: other } : [];
      });
  }

  /** `app` may be an earlier version, or gone. */
  dependentsOf(app: Application): Application[] {
    if (this.#wanted.isEmpty) return [];
    return this.#wanted.at([qualified(app.metadata), ...labelTopicsOf(app)]).flatMap((key) => {
      const { ref, declaration } = this.#declared.get(key) ?? {};
      const dependent = ref && this.get(ref);
      if (!dependent) return [];
      return declaration?.kind !== 'selector' || this.#selects(dependent, declaration.selector, app) ? dependent : [];
    });
  }

  #selects(dependent: Application, selector: LabelSelector, other: Application): boolean {
    return (
      matchesLabelSelector(selector, other.metadata.labels) &&
      qualified(dependent.metadata) !== qualified(other.metadata) &&
      this.fleet.serverOf(dependent) === this.fleet.serverOf(other)
    );
  }

  #labels(): TopicIndex {
    if (this.#labelled) return this.#labelled;
    this.#labelled = new TopicIndex();
    for (const app of this.fleet.list()) this.#labelled.set(qualified(app.metadata), labelTopicsOf(app));
    return this.#labelled;
  }
}

function edgeFactsOf({ metadata, spec }: Application): unknown[] {
  return [metadata.annotations?.[ANNOTATIONS.dependsOn], metadata.labels, spec.destination];
}

function topicsWantedBy(declaration: Declaration): string[] {
  if (declaration.kind === 'names') return declaration.names.map(qualified);
  return declaration.kind === 'selector' ? anchorsOf(declaration.selector) : [];
}

function labelTopicsOf({ metadata: { labels = {} } }: Application): string[] {
  return [ANY, ...Object.entries(labels).map(([key, value]) => `${key}=${value}`)];
}

/** Whatever the selector matches has one of these topics. */
function anchorsOf({ matchExpressions = [] }: LabelSelector): string[] {
  const anchor = matchExpressions.find(({ operator }) => operator === 'In');
  return anchor?.values?.map((value) => `${anchor.key}=${value}`) ?? [ANY];
}
