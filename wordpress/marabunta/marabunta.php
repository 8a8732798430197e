<?php
/**
 * Plugin Name:       Marabunta
 * Description:       Write [marabunta] in a post or page to show the two-player dice game. Unofficial; the game is by Reiner Knizia, published by Space Cowboys.
 * Version:           0.2.0
 * Requires at least: 6.0
 * Requires PHP:      7.4
 * License:           MIT OR Apache-2.0
 * Update URI:        false
 */

namespace Marabunta;

defined('ABSPATH') || exit;

// Passed on as they are: the element checks them, and names a wrong one in the reader's language.
const ATTRIBUTES = ['id', 'lang', 'map', 'sheet', 'last-tile', 'opponent', 'src', 'mode', 'storage-key', 'relays'];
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

/** The CSS rule that a setting stands for, or null if it stands for none. */
function rule(string $name, string $value): ?string
{
    if (preg_match('/^(?:--)?(marabunta-[a-z-]+)$/D', $name, $match) && preg_match(COLOUR, $value)) {
        return "--{$match[1]}: {$value}";
    }
    if ($name === 'height' && preg_match(HEIGHT, $value)) {
        return 'height: ' . $value . (is_numeric($value) ? 'px' : '');
    }
    return null;
}

/** A setting that is not passed on goes inside the element as text, and the element names it in the reader's language. */
function refusal(string $name, string $value): string
{
    return sprintf('<data data-refused="%s" value="%s"></data>', esc_attr($name), esc_attr($value));
}

function enqueue_loader(): void
{
    $address = plugins_url('game/marabunta.js', __FILE__);
    // The loader names the release, so its hash tells a browser when its cached copy is old.
    $version = substr(md5_file(__DIR__ . '/game/marabunta.js'), 0, 12);
    if (function_exists('wp_enqueue_script_module')) {
        wp_enqueue_script_module('marabunta', $address, [], $version);
    } else {
        // WordPress has modules from 6.5. The loader runs as a classic script too.
        wp_enqueue_script('marabunta', $address, [], $version, true);
    }
}

/** @param array|string $written WordPress passes an empty string for a shortcode with no attributes. */
function shortcode($written): string
{
    // A shortcode pasted from a word processor or an email has curly quotes, which WordPress leaves in the value.
    $tidy = fn($value) => (string) preg_replace('/^[\s“”„‘’]+|[\s“”″‘’]+$/u', '', $value);
    $given = array_map($tidy, is_array($written) ? $written : []);
    $attributes = array_intersect_key($given, array_flip(ATTRIBUTES));
    [$rules, $refused] = [[], ''];
    foreach (array_diff_key($given, $attributes) as $name => $value) {
        // WordPress numbers the words that have no equals sign, such as the last one in [marabunta replay].
        [$name, $value] = is_int($name) ? [$value, ''] : [$name, $value];
        $rule = rule($name, $value);
        if ($rule !== null) {
            $rules[] = $rule;
        } elseif ($name !== '') {
            $refused .= refusal($name, $value);
        }
    }
    sort($rules);
    $attributes += ['storage-key' => storage_key($given['id'] ?? ''), 'style' => implode('; ', $rules)];
    enqueue_loader();

    $html = '';
    foreach (array_filter($attributes, 'strlen') as $name => $value) {
        $html .= sprintf(' %s="%s"', $name, esc_attr($value));
    }
    // The link shows wherever the script does not run, such as a feed reader.
    $page = esc_url(plugins_url('game/index.html', __FILE__));
    return "<div class=\"marabunta\"><marabunta-game{$html}><a href=\"{$page}\">Marabunta</a>{$refused}</marabunta-game></div>";
}

/** Themes and other plug-ins render a post more than once, and its games must get the same keys each time. */
function restart_count($content)
{
    games_shown()[(int) get_the_ID()] = 0;
    return $content;
}

add_shortcode('marabunta', __NAMESPACE__ . '\shortcode');
add_filter('the_content', __NAMESPACE__ . '\restart_count', 1);
// Records and layouts are JSON files, which the media library would refuse.
add_filter('upload_mimes', fn($types) => $types + ['json' => 'application/json']);
