import { Controller } from '@nestjs/common';
import { explainDecision, RBAC_ACTIONS, RBAC_RESOURCES } from '@windlass/policy';
import type { Action } from '../access/access.ts';
import type { Call, Reply } from '../methods/method.ts';
import { Refusal } from '../methods/refusal.ts';
import { Serves } from '../methods/serves.ts';
import type { Account } from '../session/accounts.ts';
import { OwnTokens } from '../session/own-tokens.ts';
import { AccountStore } from './account-store.ts';
import {
  CanI,
  CreateToken,
  DeleteToken,
  GetAccount,
  isOwnAccount,
  ListAccounts,
  UpdatePassword,
} from './accounts.methods.ts';
import { Passwords } from './passwords.ts';

@Controller()
export class AccountsController {
  constructor(
    private readonly accounts: AccountStore,
    private readonly passwords: Passwords,
    private readonly tokens: OwnTokens,
  ) {}

  @Serves(CanI)
  canI({ input, access }: Call<typeof CanI>): Reply<typeof CanI> {
    const resource = among(RBAC_RESOURCES, 'resource', input.resource);
    const action = isOnOneObject(input.action) ? input.action : among(RBAC_ACTIONS, 'action', input.action);
    const decision = access.decide(resource, action, input.subresource ?? '');
    return {
      value: decision.allowed ? 'yes' : 'no',
      explanation: input.explain ? explainDecision(decision) : undefined,
    };
  }

  @Serves(ListAccounts)
  list({ access }: Call<typeof ListAccounts>): Reply<typeof ListAccounts> {
    const isVisible = (name: string): boolean => isOwnAccount(access, name) || access.can('accounts', 'get', name);
    return {
      items: this.accounts
        .names()
        .filter(isVisible)
        .map((name) => shown(this.accounts.get(name))),
    };
  }

  @Serves(GetAccount)
  get({ granted: name }: Call<typeof GetAccount>): Reply<typeof GetAccount> {
    return shown(this.accounts.get(name));
  }

  @Serves(UpdatePassword)
  async updatePassword({
    input,
    access,
    granted: name,
  }: Call<typeof UpdatePassword>): Promise<Reply<typeof UpdatePassword>> {
    await this.passwords.change(name, access.caller, input);
    return {};
  }

  @Serves(CreateToken)
  async createToken({ input, granted: name }: Call<typeof CreateToken>): Promise<Reply<typeof CreateToken>> {
    const account = this.accounts.get(name);
    if (!account.capabilities.includes('apiKey')) {
      throw new Refusal('FailedPrecondition', `account "${name}" does not have the apiKey capability`);
    }
    const { token, record } = await this.tokens.issue(`${name}:apiKey`, input);
    await this.accounts.changeApiKeys(account, (listed) => {
      if (!listed.some(({ id }) => id === record.id)) return [...listed, record];
      throw new Refusal('InvalidArgument', `account "${name}" already has a token with the id "${record.id}"`);
    });
    return { token };
  }

  @Serves(DeleteToken)
  async deleteToken({
    input: { id = '' },
    granted: name,
  }: Call<typeof DeleteToken>): Promise<Reply<typeof DeleteToken>> {
    await this.accounts.changeApiKeys(this.accounts.get(name), (listed) => {
      const kept = listed.filter((key) => key.id !== id);
      if (kept.length < listed.length) return kept;
      throw new Refusal('NotFound', `account "${name}" has no token with the id "${id}"`);
    });
    return {};
  }
}

function shown({ name, enabled, capabilities, apiKeys }: Account): Reply<typeof GetAccount> {
  const tokens = apiKeys.map(({ id, iat, exp }) => ({ id, issuedAt: iat, expiresAt: exp }));
  return { name, enabled, capabilities, tokens: tokens.sort((a, b) => b.issuedAt - a.issuedAt) };
}

function among<Word extends string>(words: readonly Word[], what: string, given = ''): Word {
  const word = words.find((each) => each === given);
  if (word) return word;
  throw new Refusal('InvalidArgument', `the ${what} must be one of ${words.join(', ')}`);
}

/** Such as `delete/apps/Deployment/shop/web`, or `action/apps/Deployment/restart`. */
function isOnOneObject(action: string | undefined): action is Action {
  return /^(update|delete|action)\/./.test(action ?? '');
}
