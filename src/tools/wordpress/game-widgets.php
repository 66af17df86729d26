<?php
/**
 * Plugin Name:       Game Widgets
 * Description:       Small, accessible games, as a block and as the shortcode [game-widget game="sudoku-board"].
 * Version:           {version}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       game-widgets
 * Update URI:        false
 *
 * @package GameWidgets
 */

namespace GameWidgets;

defined( 'ABSPATH' ) || exit;

const VERSION = '{version}';

require_once __DIR__ . '/markup.php';

/** `fr` for `fr_CA` or `FR-ca`. */
function base_language( string $locale ): string {
	return preg_split( '/[^a-z]/', strtolower( trim( $locale ) ) )[0];
}

/** What the build wrote for this user's language: each game's title and fields, and our own texts. */
function shipped(): array {
	static $files = array();
	$file = __DIR__ . '/data/' . base_language( determine_locale() ) . '.json';
	$file = file_exists( $file ) ? $file : __DIR__ . '/data/en.json';
	return $files[ $file ] ??= wp_json_file_decode( $file, array( 'associative' => true ) );
}

/** A translation that the site has installed comes before the one that we ship. */
function translate_if_missing( string $translation, string $text ): string {
	return $translation === $text ? shipped()['texts'][ $text ] ?? $text : $translation;
}

/** Plugins that optimise a site leave a `.min.js` file as it is. */
function script_url( string $name ): string {
	return plugins_url( "scripts/$name.min.js", __FILE__ );
}

/**
 * Values as their author meant them. WordPress turns `&` into `&amp;` on saving, and `]`, `<` and
 * quotes can only be written percent-encoded.
 */
function decode( array $values ): array {
	$decode = fn( $value ) => is_string( $value ) ? rawurldecode( html_entity_decode( $value, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) ) : $value;
	return array_map( $decode, $values );
}

/** WordPress passes a string when a shortcode has no attributes, and numbers the bare ones. */
function render_shortcode( $given ): string {
	$values = array();
	foreach ( (array) $given as $name => $value ) {
		if ( is_int( $name ) ) {
			$values[ strtolower( $value ) ] = '';
		} else {
			// A shortcode copied from a published page has had its quotes curled.
			$values[ $name ] = preg_replace( '/^[“”](.*)[”″]$/su', '$1', $value );
		}
	}
	$values = decode( $values );
	$markup = isset( $values['lesson'] ) ? render_lesson( $values['lesson'], $values ) : render_game( $values['game'] ?? '', $values );
	return "<div class=\"game-widget\">$markup</div>";
}

function render_block( array $block ): string {
	$wrapper = get_block_wrapper_attributes( array( 'class' => 'game-widget' ) );
	return "<div $wrapper>" . render_game( $block['game'], decode( (array) $block['settings'] ) ) . '</div>';
}

function register(): void {
	load_plugin_textdomain( 'game-widgets' );
	add_shortcode( 'game-widget', __NAMESPACE__ . '\render_shortcode' );

	$needs = array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element' );
	wp_register_script( 'game-widgets-editor', script_url( 'editor' ), $needs, VERSION, true );
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
}

/** Gives the editor's script what src/tools/wordpress/editor.ts calls `gameWidgetsEditor`. */
function inform_editor(): void {
	$data = array(
		'games'   => shipped()['games'],
		'lang'    => strtr( get_locale(), '_', '-' ),
		'scripts' => array(),
		'texts'   => array(
			'game'              => __( 'Game', 'game-widgets' ),
			'settings'          => __( 'Settings', 'game-widgets' ),
			'chooseGame'        => __( 'Choose a game in the sidebar.', 'game-widgets' ),
			'notSet'            => __( 'Not set', 'game-widgets' ),
			/* translators: %s: the value that a setting has when it is not set. */
			'notSetWithDefault' => __( 'Not set (%s)', 'game-widgets' ),
			/* translators: %s: an example of a setting's value. */
			'example'           => __( 'e.g. %s', 'game-widgets' ),
		),
	);
	$languages = preg_filter( '/^/', 'lang/', shipped()['extraLanguages'] );
	foreach ( array_merge( array_keys( $data['games'] ), $languages ) as $name ) {
		$data['scripts'][ $name ] = add_query_arg( 'ver', VERSION, script_url( $name ) );
	}
	wp_add_inline_script( 'game-widgets-editor', 'var gameWidgetsEditor = ' . wp_json_encode( $data ) . ';', 'before' );
}

add_filter( 'gettext_game-widgets', __NAMESPACE__ . '\translate_if_missing', 10, 2 );
add_filter( 'gettext_with_context_game-widgets', __NAMESPACE__ . '\translate_if_missing', 10, 2 );
add_action( 'init', __NAMESPACE__ . '\register' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\inform_editor' );
