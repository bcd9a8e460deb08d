import { createHash } from 'node:crypto';
import { Holds, identityOf, qualified, type HoldTarget } from '@windlass/delivery';
import { hasStatus, Informer, Listeners, RESOURCES, type KubeClient } from '@windlass/kube';
import { parseJson, stringifyJson } from '@windlass/manifest';
import { RECORD_LABEL, RECORDS, type Hold, type ObjectMeta, type Pin } from '@windlass/model';
import type { ApplicationRef } from './application-store.ts';
import type { StoreOptions } from './watched-namespaces.ts';

const MAX_CONFLICTS = 10;

type Kind = keyof typeof RECORDS;

export interface DeliveryRecord {
  readonly hold?: Hold;
  readonly pin?: Pin;
}

interface RecordSecret extends DeliveryRecord {
  readonly metadata: ObjectMeta;
  readonly data?: Record<string, string>;
}

type Options = Omit<StoreOptions, 'otherNamespaces'>;

/** The installation's holds and pins, watched. Each is a Secret of its own, named after what it is on. */
export class DeliveryRecords {
  /** Hears of each record that comes, changes or goes, in all of its versions. */
  readonly changes: Listeners<[versions: DeliveryRecord[]]>;
  readonly #informer: Informer<RecordSecret>;
  #holds?: Holds;

  /** Resolves once they have been listed: until then, nothing may be taken for free to sync. */
  static async open(client: KubeClient, options: Options): Promise<DeliveryRecords> {
    const records = new DeliveryRecords(client, options);
    await records.#informer.ready;
    return records;
  }

  private constructor(
    private readonly client: KubeClient,
    private readonly options: Options,
  ) {
    this.changes = new Listeners(options.onError);
    const keep = (secret: RecordSecret): RecordSecret => decoded(secret, options.onError);
    this.#informer = new Informer(client, RESOURCES.secret, { ...options, labelSelector: RECORD_LABEL, keep });
    this.#informer.onChange((...versions) => {
      if (versions.some((version) => version?.hold)) this.#holds = undefined;
      this.changes.tell(versions.filter((version) => !!version));
    });
  }

  /** Those that have run out are among them, until they are removed. */
  get holds(): Holds {
    return (this.#holds ??= new Holds(this.#informer.list().flatMap(({ hold }) => hold ?? [])));
  }

  pins(): Pin[] {
    return this.#informer.list().flatMap(({ pin }) => pin ?? []);
  }

  pinOf(app: ApplicationRef): Pin | undefined {
    return this.#informer.get(this.options.namespace, pinName(app))?.pin;
  }

  /** As Kubernetes has it now. */
  async readPin(app: ApplicationRef): Promise<Pin | undefined> {
    return (await this.#read(pinName(app)))?.pin;
  }

  async readHold(target: HoldTarget): Promise<Hold | undefined> {
    return (await this.#read(holdName(target)))?.hold;
  }

  /** Takes in the records that the watch has yet to bring. */
  async catchUp(): Promise<void> {
    const selection = { namespace: this.options.namespace, labelSelector: RECORD_LABEL };
    for (const secret of await this.client.list<RecordSecret>(RESOURCES.secret, selection)) this.#informer.put(secret);
  }

  /** It takes the place of an earlier one on the same target. */
  placeHold(hold: Hold): Promise<void> {
    return this.#replace('hold', holdName(hold), hold);
  }

  placePin(pin: Pin): Promise<void> {
    return this.#replace('pin', pinName(refOf(pin)), pin);
  }

  /** Leaves a pin that is already there, and resolves to whichever stands. */
  async offerPin(pin: Pin): Promise<Pin | undefined> {
    const secret = this.#secretFor('pin', pinName(refOf(pin)), pin);
    try {
      return this.#informer.put(await this.client.create<RecordSecret>(RESOURCES.secret, secret)).pin;
    } catch (error) {
      if (!hasStatus(error, 409)) throw error;
      return this.readPin(refOf(pin));
    }
  }

  /** Removes this very record, as it was read from here. One that has taken its place stays. */
  async remove(record: Hold | Pin): Promise<void> {
    const name = 'id' in record ? pinName(refOf(record)) : holdName(record);
    const secret = this.#informer.get(this.options.namespace, name);
    if (!secret || (secret.hold ?? secret.pin) !== record) return;
    const { uid, resourceVersion } = secret.metadata;
    try {
      await this.client.delete(RESOURCES.secret, secret.metadata, { uid, resourceVersion });
      this.#informer.evict(secret);
    } catch (error) {
      if (!hasStatus(error, 409)) throw error;
      await this.#read(name);
    }
  }

  async #read(name: string): Promise<RecordSecret | undefined> {
    const { namespace } = this.options;
    const before = this.#informer.get(namespace, name);
    const reply = await this.client.get<RecordSecret>(RESOURCES.secret, { namespace, name });
    if (reply) this.#informer.put(reply);
    else if (before) this.#informer.evict(before);
    return this.#informer.get(namespace, name);
  }

  async #replace(kind: Kind, name: string, record: Hold | Pin): Promise<void> {
    const secret = this.#secretFor(kind, name, record);
    for (let conflicts = 0; ; conflicts++) {
      const write = (await this.#read(name)) ? 'replace' : 'create';
      try {
        this.#informer.put(await this.client[write]<RecordSecret>(RESOURCES.secret, secret));
        return;
      } catch (error) {
        if (!hasStatus(error, 404, 409) || conflicts === MAX_CONFLICTS) throw error;
      }
    }
  }

  #secretFor(kind: Kind, name: string, record: Hold | Pin): object {
    const metadata = { namespace: this.options.namespace, name, labels: { [RECORD_LABEL]: kind } };
    return { apiVersion: 'v1', kind: 'Secret', metadata, stringData: { [kind]: stringifyJson(record) } };
  }
}

const refOf = ({ appNamespace, application }: Pin): ApplicationRef => ({ namespace: appNamespace, name: application });
const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 20);
const holdName = (target: HoldTarget): string => `windlass-hold-${digestOf(identityOf(target))}`;
const pinName = (app: ApplicationRef): string => `windlass-pin-${digestOf(qualified(app))}`;

function decoded({ metadata, data = {} }: RecordSecret, onError: Options['onError']): RecordSecret {
  try {
    const kind = metadata.labels?.[RECORD_LABEL] === 'pin' ? 'pin' : 'hold';
    const record = RECORDS[kind].parse(parseJson(Buffer.from(data[kind] ?? '', 'base64').toString()));
    const name = 'id' in record ? pinName(refOf(record)) : holdName(record);
    if (name !== metadata.name) throw new Error(`a record of that target is named ${name}`);
    return { metadata, [kind]: record };
  } catch (cause) {
    onError(new Error(`Secret ${metadata.name} is not a valid hold or pin, and has no effect`, { cause }));
    return { metadata };
  }
}
