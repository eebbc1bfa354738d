// WebKit and Firefox, through WebDriver. Playwright drives only its own builds of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { vi } from 'vitest';

/** The pages are at an IP address, so with no DNS, Firefox can reach them and none of its own services. */
export const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
};

const { MINIBROWSER, FIREFOX } = process.env;

export const ENGINES = [
  {
    name: 'WebKit',
    command: 'WebKitWebDriver',
    capabilities: { 'webkitgtk:browserOptions': { binary: MINIBROWSER, args: ['--automation'] } },
  },
  {
    name: 'Firefox',
    command: 'geckodriver',
    capabilities: { 'moz:firefoxOptions': { binary: FIREFOX, prefs: FIREFOX_PREFERENCES } },
  },
];

/** Starts a browser with a home folder of its own, and gives its driver and a function that closes it. */
export async function launch({ command, capabilities }) {
  const port = await findFreePort('127.0.0.1');
  const home = mkdtempSync(join(tmpdir(), 'emptydesk-browser-'));
  const env = { ...process.env, HOME: home };
  const server = spawn(command, ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore', env });
  await once(server, 'spawn');
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 30_000);
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  async function close() {
    await driver.quit();
    server.kill();
    await once(server, 'exit');
    rmSync(home, { recursive: true, force: true });
  }
  return { driver, close };
}

/** Runs in the page: the visible elements that match, shadow roots included. */
function search(selector, text) {
  const under = (root) => [
    ...root.querySelectorAll(selector),
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? under(shadowRoot) : [])),
  ];
  return under(document).filter((each) => each.getClientRects().length > 0 && each.textContent.includes(text));
}

const QUESTION = '.menu, .dock:not([hidden], .waiting)';
/** A click on a menu sooner than this after it appears, or after hurrying, is not taken as an answer. */
const READING_MS = 1200;

/** A person at a page, with a real pointer and real keys. */
export function personAt(driver) {
  const all = (selector, text = '') => driver.executeScript(search, selector, text);
  const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 100 });
  const find = (selector, text) => until(async () => (await all(selector, text)).at(-1));
  const texts = (selector) =>
    driver.executeScript(`return (${search})(arguments[0], '').map((each) => each.textContent)`, selector);

  async function click(selector, text) {
    const origin = await find(selector, text);
    await driver.executeScript((element) => element.scrollIntoView({ block: 'nearest' }), origin);
    await driver.actions().move({ origin, duration: 0 }).click().perform();
  }

  const press = (label) => click('button', label);

  /** Hurries the text, with a key that types nothing, until there is a question. */
  async function readOn() {
    await until(async () => {
      if ((await texts(QUESTION)).length > 0) return true;
      // The pause before a sentence to remember cannot be hurried through.
      if ((await texts('.go-on')).length > 0) await driver.sleep(READING_MS);
      if ((await texts('.flash')).length === 0) await driver.actions().sendKeys('\uE016').perform();
      return false;
    });
    await driver.sleep(READING_MS);
  }

  async function answer(...answers) {
    for (const text of answers) {
      await readOn();
      if ((await texts('.menu')).length > 0) await click(`.option[data-key="${text}"]`);
      else await driver.actions().sendKeys(text, '\uE007').perform();
    }
    await readOn();
  }

  async function choose(setting, value) {
    await press('Menu');
    await press('Settings');
    await click(`label:has([name$="${setting}"][value="${value}"])`);
    await press('Close');
  }

  return { until, find, texts, click, press, readOn, answer, choose };
}
