// Finds a browser for the tests, and says how to get one if there is none.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';

export const PUBLIC_HOST = 'games.example';

const isRoot = process.getuid?.() === 0;
const { env } = process;
const windowsFolders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(
  Boolean,
);

const onPath = (...names) =>
  names.flatMap((name) => (env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));

const CANDIDATES = {
  chrome: [
    env.CHROME_PATH,
    ...onPath(
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'microsoft-edge',
    ),
    ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    ),
    ...windowsFolders.flatMap((folder) => [
      join(folder, 'Google/Chrome/Application/chrome.exe'),
      join(folder, 'Microsoft/Edge/Application/msedge.exe'),
    ]),
  ],
  firefox: [
    env.FIREFOX_PATH,
    ...onPath('firefox-esr', 'firefox'),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    ...windowsFolders.map((folder) => join(folder, 'Mozilla Firefox/firefox.exe')),
  ],
};

const DEBIAN_INSTALL = 'apt-get update && apt-get install -y chromium';
const INSTALL_COMMANDS = {
  darwin: 'brew install --cask google-chrome',
  win32: 'winget install Google.Chrome',
};

function findBrowser(name) {
  return CANDIDATES[name].find((path) => path && existsSync(path));
}

/** Makes sure of a Chrome, Chromium or Edge, or ends the process with the command to run. */
export function ensureChrome() {
  if (findBrowser('chrome')) return;
  const isDebian = existsSync('/etc/debian_version');
  if (isRoot && isDebian) {
    console.log("No Chrome, Chromium or Edge was found. Installing Debian's chromium.");
    execSync(DEBIAN_INSTALL, {
      stdio: 'inherit',
      env: { ...env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    return;
  }
  const linux = isDebian ? `sudo sh -c '${DEBIAN_INSTALL}'` : 'sudo dnf install chromium';
  console.error('No Chrome, Chromium or Edge was found. Set CHROME_PATH, or run:');
  console.error(`  ${INSTALL_COMMANDS[process.platform] ?? linux}`);
  process.exit(1);
}

/** Puppeteer's launch options for `chrome` or `firefox`. */
export function launchOptions(name = 'chrome') {
  const executablePath = findBrowser(name);
  if (!executablePath) throw new Error(`No ${name} was found. Set ${name.toUpperCase()}_PATH.`);
  if (name === 'firefox') {
    // Puppeteer turns this off, and then modules would falsely work on file://.
    const extraPrefsFirefox = { 'security.fileuri.strict_origin_policy': true };
    return { browser: 'firefox', executablePath, args: [], extraPrefsFirefox };
  }
  const quiet = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--disable-gpu',
    // A name for the tests' own server, which the builder takes for a published site.
    `--host-resolver-rules=MAP ${PUBLIC_HOST} 127.0.0.1`,
    // Fewer processes to talk to, and no animation of the browser's own windows.
    '--in-process-gpu',
    '--enable-features=NetworkServiceInProcess2',
    '--animation-duration-scale=0',
    // A key then scrolls at once, and a test need not wait to see that none did.
    '--disable-smooth-scrolling',
    // Each window would otherwise load pages of the browser's own, which triples the work of a test.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess',
    // A tab then keeps its process from page to page, which halves the cost of a visit.
    '--disable-features=BackForwardCache,RenderDocument,ProactivelySwapBrowsingInstance',
  ];
  return {
    executablePath,
    args: [...quiet, '--no-first-run', ...(isRoot ? ['--no-sandbox'] : [])],
  };
}

export function launch(name, moreArguments = []) {
  const options = launchOptions(name);
  return puppeteer.launch({ ...options, args: [...options.args, ...moreArguments] });
}
