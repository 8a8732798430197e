<?php
/**
 * Plugin Name:       Marabunta
 * Description:       Write [marabunta] in a post or page to show the two-player dice game. Unofficial; the game is by Reiner Knizia, published by Space Cowboys.
 * Version:           0.1.0
 * Requires at least: 6.0
 * Requires PHP:      7.4
 * License:           MIT OR Apache-2.0
 * Update URI:        false
 */

namespace Marabunta;

defined('ABSPATH') || exit;

// Passed on as they are: the element checks them, and names a wrong one in the reader's language.
const ATTRIBUTES = ['id', 'lang', 'map', 'sheet', 'last-tile', 'opponent', 'src', 'mode', 'storage-key'];
// These two go into a style attribute, where escaping alone would still let any CSS through.
const COLOUR = '/^(#[0-9a-f]{3,8}|[a-z]+|(rgb|hsl|hwb|lab|lch|oklab|oklch)a?\([0-9a-z.,%\/ +-]*\))$/iD';
const HEIGHT = '/^\d+(\.\d+)?(px|r?em|[sdl]?vh)?$/iD';

/** How many games each post has shown so far. */
function games_shown(): \ArrayObject
{
    static $counts;
    return $counts ??= new \ArrayObject();
}

/**
 * The element's own default rests on the page's path. Here many posts may share one (/?p=7),
 * and one post shows under several (its own, the front page, an archive).
 */
function storage_key(string $id): string
{
    $post = (int) get_the_ID();
    $counts = games_shown();
    $counts[$post] = ($counts[$post] ?? 0) + 1;
    return sprintf('wordpress-%d-%d-%s', get_current_blog_id(), $post, $id === '' ? $counts[$post] : $id);
}

function style(array $given): string
{
    $rules = [];
    foreach ($given as $name => $value) {
        if (preg_match('/^(?:--)?(marabunta-[a-z-]+)$/D', (string) $name, $match) && preg_match(COLOUR, $value)) {
            $rules[] = "--{$match[1]}: {$value}";
        }
    }
    if (preg_match(HEIGHT, $given['height'] ?? '')) {
        $rules[] = 'height: ' . $given['height'] . (is_numeric($given['height']) ? 'px' : '');
    }
    return implode('; ', $rules);
}

/** @param array|string $written WordPress passes an empty string for a shortcode with no attributes. */
function shortcode($written): string
{
    // A shortcode pasted from a word processor or an email has curly quotes, which WordPress leaves in the value.
    $tidy = fn($value) => (string) preg_replace('/^[\s“”„‘’]+|[\s“”″‘’]+$/u', '', $value);
    $given = array_map($tidy, is_array($written) ? $written : []);
    $attributes = array_intersect_key($given, array_flip(ATTRIBUTES));
    $attributes += ['storage-key' => storage_key($given['id'] ?? ''), 'style' => style($given)];

    // The loader names the release, so its hash tells a browser when its cached copy is old.
    $version = substr(md5_file(__DIR__ . '/game/marabunta.js'), 0, 12);
    wp_enqueue_script('marabunta', plugins_url('game/marabunta.js', __FILE__), [], $version, true);

    $html = '';
    foreach (array_filter($attributes, 'strlen') as $name => $value) {
        $html .= sprintf(' %s="%s"', $name, esc_attr($value));
    }
    // The link shows wherever the script does not run, such as a feed reader.
    $page = esc_url(plugins_url('game/index.html', __FILE__));
    return "<div class=\"marabunta\"><marabunta-game{$html}><a href=\"{$page}\">Marabunta</a></marabunta-game></div>";
}

/** WordPress has script modules of its own only from 6.5. */
function as_module(string $tag, string $handle): string
{
    if ($handle !== 'marabunta') {
        return $tag;
    }
    return str_replace('<script', '<script type="module"', preg_replace('/ type=([\'"])[^\'"]*\1/', '', $tag));
}

/** Themes and other plug-ins render a post more than once, and its games must get the same keys each time. */
function restart_count($content)
{
    games_shown()[(int) get_the_ID()] = 0;
    return $content;
}

add_shortcode('marabunta', __NAMESPACE__ . '\shortcode');
add_filter('script_loader_tag', __NAMESPACE__ . '\as_module', 10, 2);
add_filter('the_content', __NAMESPACE__ . '\restart_count', 1);
// Records and layouts are JSON files, which the media library would refuse.
add_filter('upload_mimes', fn($types) => $types + ['json' => 'application/json']);
