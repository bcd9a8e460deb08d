// Sync options are a list of `Key=value`. Those that have no control here stay in it untouched.

interface Switch {
  readonly option: string;
  readonly label: string;
  readonly hint?: string;
}

export const SWITCHES: readonly Switch[] = [
  { option: 'CreateNamespace=true', label: 'Create the namespace' },
  { option: 'ServerSideApply=true', label: 'Server-side apply' },
  { option: 'ApplyOutOfSyncOnly=true', label: 'Apply out of sync only' },
  { option: 'RespectIgnoreDifferences=true', label: 'Respect ignored differences' },
  { option: 'PruneLast=true', label: 'Prune last' },
  { option: 'FailOnSharedResource=true', label: 'Fail on a shared resource' },
  { option: 'SkipDryRunOnMissingResource=true', label: 'Accept kinds that come later' },
  { option: 'Validate=false', label: 'Skip schema validation' },
  { option: 'Replace=true', label: 'Replace', hint: 'Sends whole objects, which drops what others have added.' },
];

const guard = (allowed: string): { value: string; label: string }[] => [
  { value: '', label: allowed },
  { value: 'confirm', label: 'After confirmation' },
  { value: 'false', label: 'Never' },
];

/** The empty value is the default. */
export const CHOICES = [
  {
    key: 'PrunePropagationPolicy',
    label: 'Prune propagation',
    options: [
      { value: '', label: 'Foreground' },
      { value: 'background', label: 'Background' },
      { value: 'orphan', label: 'Orphan' },
    ],
  },
  { key: 'Prune', label: 'Allow pruning', options: guard('Always') },
  { key: 'Delete', label: 'Delete with the app', options: guard('Always') },
];

export function optionValue(options: readonly string[], key: string): string {
  return options.find((option) => option.startsWith(`${key}=`))?.slice(key.length + 1) ?? '';
}

export function withOption(options: readonly string[], key: string, value: string): string[] {
  return [...options.filter((option) => !option.startsWith(`${key}=`)), ...(value ? [`${key}=${value}`] : [])];
}
