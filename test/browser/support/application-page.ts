import { expect } from '@jest/globals';
import { eventually } from '../../support/index.ts';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** The page of an application, as its user finds things on it. */
export class ApplicationPage {
  constructor(
    readonly page,
    readonly name,
  ) {}

  /** The panel or dialog that is on top. */
  get panel() {
    return this.page.getByRole('dialog').last();
  }

  open = (params = {}) => this.page.goto(`/applications/${this.name}?${new URLSearchParams(params)}`);
  press = (name) => button(this.panel, name).click();
  header = (name) => button(this.page.locator('header'), name).click();
  tab = (name) => this.panel.getByRole('tab', { name }).click();
  node = (name) => this.page.getByRole('treeitem', { name });
  says = (sentence) => this.page.getByRole('region', { name: 'What is going on' }).getByText(sentence).waitFor();
  shows = (text) => this.panel.getByText(text).first().waitFor();

  async menu(name) {
    await this.header('More actions');
    await this.page.getByRole('menuitem', { name, exact: true }).click();
  }

  /** Waits until the list with that label names just these resources. */
  lists(label, names) {
    const items = this.panel.getByRole('list', { name: label }).locator('.app-resource-name');
    return eventually(async () => expect(await items.allTextContents()).toEqual(names));
  }

  /** Waits for the sync in the open panel to succeed, and closes the panel. */
  async seeSyncSucceed() {
    await this.page.getByRole('dialog', { name: 'Last sync' }).getByText('Succeeded', { exact: true }).waitFor();
    await this.press('Close');
  }

  /** Replaces one line of the YAML editor. */
  async retype(line, replacement) {
    await this.panel.locator('.cm-line', { hasText: line }).last().click();
    for (const key of ['End', 'Shift+Home']) await this.page.keyboard.press(key);
    await this.page.keyboard.insertText(replacement);
  }
}
