// A throwaway WordPress on loopback, from Debian's packages: its own files, its own MariaDB and PHP's own server.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { userInfo } from "node:os";
import { join } from "node:path";
import { until } from "../../browser/support/browsers.js";
import { onPath } from "../../browser/support/engines/find.js";
import { freePort } from "../../browser/support/server.js";
import { answers, run, scratch, stop } from "./outside.js";

const PACKAGE = "/usr/share/wordpress";
const THEME = "twentytwentythree";
const MARIADB = "/usr/sbin/mariadbd";

export const installed = () =>
  [join(PACKAGE, "wp-content/themes", THEME), MARIADB].every(existsSync) && Boolean(onPath("php"));

const configuration = (socket, url) => `<?php
define('DB_NAME', 'club');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${socket}');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('WP_DEFAULT_THEME', '${THEME}');
define('FS_METHOD', 'direct');
define('DISABLE_WP_CRON', true);
define('WP_DEBUG', true);
define('WP_DEBUG_LOG', true);
define('WP_DEBUG_DISPLAY', false);
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
`;

// The test site calls nobody: no update checks, no pings, no mail, no avatars.
const QUIET = `<?php
add_filter('pre_http_request', fn() => new WP_Error('offline', 'This site is offline.'));
add_filter('pre_wp_mail', '__return_false');
add_filter('pre_option_show_avatars', '__return_zero');
remove_action('wp_head', 'print_emoji_detection_script', 7);
`;

async function startDatabase(folder, started) {
  const socket = join(folder, "db.sock");
  const options = [
    "--no-defaults",
    `--datadir=${join(folder, "db")}`,
    `--user=${userInfo().username}`,
    "--innodb-log-file-size=8M",
  ];
  await run("mariadb-install-db", [...options, "--skip-test-db", "--auth-root-authentication-method=normal"]);
  started.push(spawn(MARIADB, [...options, `--socket=${socket}`, "--skip-networking"], { stdio: "ignore" }));
  const create = ["--no-defaults", `--socket=${socket}`, "--user=root", "-e", "CREATE DATABASE club"];
  await until(
    () =>
      run("mariadb", create).then(
        () => true,
        () => false,
      ),
    "MariaDB to start",
  );
  return socket;
}

/** Gives `{ url, user, password, log, php(code, ...values) }`; the site goes when the test `t` ends. */
export async function startWordPress(t) {
  const started = [];
  t.after(() => Promise.all(started.map(stop)));
  const folder = await scratch(t);
  const site = join(folder, "site");
  const url = `http://127.0.0.1:${await freePort()}`;
  const copy = { recursive: true, dereference: true, filter: (path) => !path.endsWith(".htaccess") };
  const [socket] = await Promise.all([startDatabase(folder, started), cp(PACKAGE, site, copy)]);
  await rm(join(site, "wp-config.php"));
  await writeFile(join(site, "wp-config.php"), configuration(socket, url));
  await mkdir(join(site, "wp-content/mu-plugins"));
  await writeFile(join(site, "wp-content/mu-plugins/quiet.php"), QUIET);

  const script = (code, values) =>
    run("php", ["-r", `$_SERVER['HTTP_HOST'] = '127.0.0.1'; ${code}`, "--", ...values], site);
  const [user, password] = ["owner", randomUUID()];
  const install = `define('WP_INSTALLING', true); require 'wp-load.php'; require 'wp-admin/includes/upgrade.php';
    wp_install('Games club', $argv[1], 'owner@club.example', false, '', $argv[2]);`;
  await script(install, [user, password]);
  started.push(spawn("php", ["-S", new URL(url).host, "-t", site], { stdio: "ignore" }));
  await until(() => answers(url), "PHP to start");
  const php = (code, ...values) => script(`require 'wp-load.php'; ${code}`, values);
  return { url, user, password, php, log: join(site, "wp-content/debug.log") };
}
