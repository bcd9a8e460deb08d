import {
  ArrowRightLeft,
  FolderGit2,
  FolderKanban,
  KeyRound,
  Palette,
  Puzzle,
  Server,
  ShieldCheck,
  Users,
} from 'lucide-react';

/** By their path below /settings. */
export const SECTIONS = {
  repos: { title: 'Repositories', icon: FolderGit2, about: 'Git, Helm and OCI repositories, and their credentials' },
  clusters: { title: 'Clusters', icon: Server, about: 'Where applications go, and which replica owns each' },
  projects: { title: 'Projects', icon: FolderKanban, about: 'What a team may deploy, where, and when' },
  accounts: { title: 'Accounts', icon: Users, about: 'Local accounts and their API tokens' },
  certs: { title: 'Certificates', icon: ShieldCheck, about: 'TLS certificates and SSH host keys of repositories' },
  gpgkeys: { title: 'GnuPG keys', icon: KeyRound, about: 'The keys that may sign commits' },
  plugins: { title: 'Plugins', icon: Puzzle, about: 'Config management plugins, in the order they are asked' },
  migration: { title: 'Migration', icon: ArrowRightLeft, about: 'What differs from Argo CD, on the way in and back' },
  appearance: { title: 'Appearance', icon: Palette, about: 'Light or dark, in this browser' },
};

export type SectionName = keyof typeof SECTIONS;
