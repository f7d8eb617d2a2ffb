// Debian's WordPress in a temporary folder, with a MariaDB of its own, on loopback alone.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port.js';
import { eventually } from './waits.js';

export const PASSWORD = 'recess';
const DEBIAN_TREE = '/usr/share/wordpress';
const PACKAGES =
  'wordpress wordpress-theme-twentytwentythree wordpress-theme-twentytwentyone ' +
  'php-cli php-xml php-mbstring php-zip mariadb-server';

/** Under the policy, a page that asks another host for anything fails its test. */
const TEST_PLUGIN = `<?php
header("Content-Security-Policy: default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:");
add_filter('pre_http_request', fn() => new WP_Error('offline', 'No outside requests'));
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('wp_resource_hints', '__return_empty_array');
add_filter('should_load_remote_block_patterns', '__return_false');
remove_action('enqueue_block_editor_assets', 'wp_enqueue_editor_block_directory_assets');
// The editors' welcome has pictures from wordpress.org.
add_filter('get_user_metadata', fn($value, $user, $key) => $key !== 'wp_persisted_preferences' ? $value : [[
  '_modified' => '2999-01-01T00:00:00Z',
  'core/edit-post' => ['welcomeGuide' => false],
  'core/edit-site' => ['welcomeGuide' => false],
]], 10, 3);
// One test's two people have the same post open.
add_filter('wp_check_post_lock_window', '__return_zero');
// The editor asks for the post's template, and an Author's refusal would be logged as an error.
add_filter('rest_request_after_callbacks', fn($answer) =>
  is_wp_error($answer) && $answer->get_error_code() === 'rest_cannot_manage_templates' ? [] : $answer);
// Most sites end a page with a script, and may paint the rest before it arrives.
add_action('wp_enqueue_scripts', fn() => wp_enqueue_script('last', '/wp-includes/js/hoverintent-js.min.js', [], 'last', true));
// As the Classic Editor plugin and a plugin for languages would.
add_filter('use_block_editor_for_post', fn($use) => $use && !isset($_COOKIE['classic']));
add_filter('locale', fn($locale) => $_GET['locale'] ?? $locale);`;

const run = promisify(execFile);

export async function startWordPress() {
  if (!existsSync(DEBIAN_TREE)) throw new Error(`Run: apt-get install ${PACKAGES}`);
  const folder = mkdtempSync(join(tmpdir(), 'recess-wordpress-'));
  const [root, socket, log] = ['site', 'db.sock', 'errors.log'].map((name) => join(folder, name));
  const host = `127.0.0.1:${await freePort()}`;
  const servers = [];
  const serve = (command, ...flags) => servers.push(spawn(command, flags, { stdio: 'ignore' }));

  const site = {
    url: `http://${host}`,
    /** Runs PHP inside WordPress, with `input` as `$input`, and gives what it returns. */
    async php(code, input = null, first = '') {
      const script = `${first} $_SERVER['HTTP_HOST'] = '${host}'; require '${root}/wp-load.php';
        echo json_encode((function ($input) { ${code} })(json_decode($argv[1], true)));`;
      return JSON.parse((await run('php', ['-r', script, '--', JSON.stringify(input)])).stdout);
    },
    /** PHP's errors, warnings and notices so far. */
    complaints: () => readFileSync(log, { encoding: 'utf8', flag: 'a+' }).split('\n'),
    async stop() {
      const running = servers.filter((server) => server.kill());
      await Promise.all(running.map((server) => once(server, 'exit')));
      rmSync(folder, { recursive: true });
    },
  };

  try {
    const database = ['--no-defaults', `--datadir=${folder}/db`, `--user=${userInfo().username}`];
    await Promise.all([
      run('mariadb-install-db', [...database, '--auth-root-authentication-method=normal']),
      copyWordPress(root, { socket, log, url: site.url }),
    ]);
    serve('/usr/sbin/mariadbd', ...database, '--skip-networking', `--socket=${socket}`);
    const sql = ['--no-defaults', '-S', socket, '-uroot', '-e', 'create database wordpress'];
    await eventually(() => run('mariadb', sql).catch(() => false));
    await site.php(
      `require ABSPATH . 'wp-admin/includes/upgrade.php';
      wp_install('Blog', 'admin', 'admin@example.invalid', false, '', $input);
      wp_insert_user(['user_login' => 'author', 'user_pass' => $input, 'role' => 'author']);
      switch_theme('twentytwentythree');`,
      PASSWORD,
      "define('WP_INSTALLING', true);",
    );
    serve(
      'php',
      '-d',
      'opcache.enable_cli=1',
      '-d',
      'upload_max_filesize=2M',
      '-S',
      host,
      '-t',
      root,
    );
    await eventually(() => fetch(site.url).catch(() => false));
  } catch (error) {
    await site.stop();
    throw error;
  }
  return site;
}

async function copyWordPress(root, { socket, log, url }) {
  // Debian's tree is made of links. A few lead nowhere, which cp reports after copying the rest.
  await run('cp', ['-rL', DEBIAN_TREE, root]).catch((error) => {
    if (!existsSync(join(root, 'wp-load.php'))) throw error;
  });
  const constants = {
    DB_NAME: 'wordpress',
    DB_USER: 'root',
    DB_PASSWORD: '',
    DB_HOST: `localhost:${socket}`,
    DB_CHARSET: 'utf8mb4',
    WP_HOME: url,
    WP_SITEURL: url,
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
    FS_METHOD: 'direct',
    WP_DEBUG: true,
    WP_DEBUG_DISPLAY: false,
    WP_DEBUG_LOG: log,
  };
  const lines = Object.entries(constants).map(
    ([name, value]) => `define('${name}', ${JSON.stringify(value)});`,
  );
  writeFileSync(
    join(root, 'wp-config.php'),
    `<?php ${lines.join('\n')} $table_prefix = 'wp_'; require ABSPATH . 'wp-settings.php';`,
  );
  mkdirSync(join(root, 'wp-content/mu-plugins'), { recursive: true });
  writeFileSync(join(root, 'wp-content/mu-plugins/test.php'), TEST_PLUGIN);
}
