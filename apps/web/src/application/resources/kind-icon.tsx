import {
  Box,
  Boxes,
  Braces,
  CalendarClock,
  Container,
  Copy,
  Database,
  FileText,
  Folder,
  Gauge,
  Globe,
  HardDrive,
  KeyRound,
  Layers,
  LayoutGrid,
  Network,
  Play,
  Server,
  Shield,
  UserRound,
  Waypoints,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';

const KINDS: [LucideIcon, ...string[]][] = [
  [Boxes, 'Deployment', 'Rollout'],
  [Braces, 'CustomResourceDefinition'],
  [CalendarClock, 'CronJob'],
  [Container, 'Pod'],
  [Copy, 'ReplicaSet', 'ControllerRevision'],
  [Database, 'StatefulSet'],
  [FileText, 'ConfigMap'],
  [Folder, 'Namespace'],
  [Gauge, 'HorizontalPodAutoscaler', 'ResourceQuota', 'LimitRange', 'PodDisruptionBudget'],
  [Globe, 'Ingress', 'Gateway', 'HTTPRoute'],
  [HardDrive, 'PersistentVolumeClaim', 'PersistentVolume', 'StorageClass'],
  [KeyRound, 'Secret', 'Certificate'],
  [Layers, 'DaemonSet'],
  [LayoutGrid, 'Application', 'ApplicationSet'],
  [Network, 'Service'],
  [Play, 'Job', 'Workflow'],
  [Server, 'Node'],
  [Shield, 'Role', 'RoleBinding', 'ClusterRole', 'ClusterRoleBinding', 'NetworkPolicy'],
  [UserRound, 'ServiceAccount'],
  [Waypoints, 'Endpoints', 'EndpointSlice'],
];

const ICONS = new Map(KINDS.flatMap(([icon, ...kinds]) => kinds.map((kind) => [kind, icon] as const)));

export function KindIcon({ kind }: { kind: string }): ReactNode {
  const Icon = ICONS.get(kind) ?? Box;
  return <Icon className="muted" />;
}
