import { Controller } from '@nestjs/common';
import { Bus, listPlugins } from '@windlass/bus';
import { Installation, InvalidSetting } from '@windlass/settings';
import { ServerParams } from '../installation/server-params.ts';
import type { Call, Reply } from '../methods/method.ts';
import { Serves } from '../methods/serves.ts';
import { ownUrls } from '../oidc/addresses.ts';
import { publicPartOf } from '../oidc/public-config.ts';
import { SingleSignOn } from '../oidc/single-sign-on.ts';
import { hasPasswordLogins } from '../session/accounts.ts';
import { Get, GetPlugins } from './settings.methods.ts';

@Controller()
export class SettingsController {
  constructor(
    private readonly installation: Installation,
    private readonly params: ServerParams,
    private readonly sso: SingleSignOn,
    private readonly bus: Bus,
  ) {}

  @Serves(Get)
  async get({ access }: Call<typeof Get>): Promise<Reply<typeof Get>> {
    const oidcConfig = publicPartOf(await this.sso.config());
    return { ...this.#forAnyone(), oidcConfig, ...(access.caller && this.#forSignedIn()) };
  }

  @Serves(GetPlugins)
  async plugins({ signal }: Call<typeof GetPlugins>): Promise<Reply<typeof GetPlugins>> {
    return { plugins: (await this.bus.request(listPlugins, {}, { signal })).names.map((name) => ({ name })) };
  }

  #forAnyone(): Reply<typeof Get> {
    const { settings } = this.installation;
    const { raw } = settings;
    const [tracking, tools] = [ifValid(() => settings.tracking), ifValid(() => settings.tools)];
    return {
      url: raw.url,
      additionalUrls: ownUrls({ ...raw, url: '' }),
      execEnabled: raw['exec.enabled'] === 'true',
      appLabelKey: tracking?.labelKey,
      trackingMethod: tracking?.method,
      installationID: tracking?.installationId,
      kustomizeOptions: { BuildOptions: tools?.kustomizeBuildOptions },
      kustomizeVersions: Object.keys(tools?.kustomizeVersions ?? {}),
      statusBadgeEnabled: raw['statusbadge.enabled'] === 'true',
      statusBadgeRootUrl: raw['statusbadge.url'],
      userLoginsDisabled: !hasPasswordLogins(raw),
      appsInAnyNamespaceEnabled: this.params.applicationNamespaces.length > 0,
      impersonationEnabled: ifValid(() => settings.impersonation.enabled),
      syncWithReplaceAllowed: this.params.replaceAllowed,
      help: { chatUrl: raw['help.chatUrl'], chatText: raw['help.chatText'] },
      uiCssURL: raw['ui.cssurl'],
    };
  }

  #forSignedIn(): Reply<typeof Get> {
    const { settings } = this.installation;
    const { raw } = settings;
    return {
      resourceOverrides: ifValid(() => settings.resourceOverrides),
      controllerNamespace: this.installation.namespace,
      passwordPattern: raw.passwordPattern || '^.{8,32}$',
      // Argo CD leaves this empty. Here it names the plugins that argocd-cm still declares, which never run.
      configManagementPlugins: ifValid(() => settings.tools)?.legacyPlugins.map((name) => ({ name })),
      uiBannerContent: raw['ui.bannercontent'],
      uiBannerURL: raw['ui.bannerurl'],
      uiBannerPermanent: raw['ui.bannerpermanent'] === 'true',
      uiBannerPosition: raw['ui.bannerposition'],
    };
  }
}

/** Logging in and the UI start from this reply, and a malformed key must not shut out those who could mend it. */
function ifValid<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InvalidSetting) return undefined;
    throw error;
  }
}
