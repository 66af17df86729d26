<?php
/**
 * Plugin Name:       Game Widgets
 * Description:       Five small, accessible games, as a block and as the shortcode [game-widget game="sudoku-board"].
 * Version:           {version}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 *
 * @package GameWidgets
 */

namespace GameWidgets;

defined( 'ABSPATH' ) || exit;

const VERSION = '{version}';

/** Each game's title and fields, by tag. The build writes them from the games' own settings. */
function games(): array {
	static $games;
	return $games ??= wp_json_file_decode( __DIR__ . '/games.json', array( 'associative' => true ) );
}

function script_url( string $name ): string {
	return plugins_url( "scripts/$name.js", __FILE__ );
}

/**
 * A value as its author meant it. WordPress turns `&` into `&amp;` on saving, and `]`, `<` and
 * quotes can only be written percent-encoded.
 */
function decode( string $value ): string {
	return rawurldecode( html_entity_decode( $value, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) );
}

/**
 * Text for a page. Unlike esc_attr(), this keeps a literal `&amp;`, and it hides brackets and
 * white space from the filters that run later, which would find shortcodes and paragraphs there.
 */
function escape( string $text ): string {
	return strtr(
		htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' ),
		array(
			'['  => '&#x5b;',
			']'  => '&#x5d;',
			"\r" => '&#13;',
			"\n" => '&#10;',
		)
	);
}

/** A game's element, with only the attributes that it declares. */
function render( string $game, array $values ): string {
	$tag = strtolower( trim( $game ) );
	if ( ! isset( games()[ $tag ] ) ) {
		$message = sprintf( 'game="%s" is not allowed. Use one of %s.', $game, implode( ', ', array_keys( games() ) ) );
		return '<p class="game-widget-error"><code>' . escape( $message ) . '</code></p>';
	}

	$attributes = '';
	foreach ( array_column( games()[ $tag ]['fields'], 'name' ) as $name ) {
		$value = $values[ $name ] ?? null;
		if ( is_scalar( $value ) ) {
			$text        = is_bool( $value ) ? wp_json_encode( $value ) : decode( (string) $value );
			$attributes .= sprintf( ' %s="%s"', $name, escape( $text ) );
		}
	}
	wp_enqueue_script( "game-widgets-$tag", script_url( $tag ), array(), VERSION, true );
	return "<$tag$attributes></$tag>";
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
	return '<div class="game-widget">' . render( decode( $values['game'] ?? '' ), $values ) . '</div>';
}

function render_block( array $block ): string {
	$wrapper = get_block_wrapper_attributes( array( 'class' => 'game-widget' ) );
	return "<div $wrapper>" . render( $block['game'], (array) $block['settings'] ) . '</div>';
}

function register(): void {
	add_shortcode( 'game-widget', __NAMESPACE__ . '\render_shortcode' );

	$needs = array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element' );
	wp_register_script( 'game-widgets-editor', script_url( 'editor' ), $needs, VERSION, true );
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
}

function inform_editor(): void {
	$games = games();
	foreach ( array_keys( $games ) as $tag ) {
		$games[ $tag ]['script'] = add_query_arg( 'ver', VERSION, script_url( $tag ) );
	}
	wp_add_inline_script( 'game-widgets-editor', 'var gameWidgetsGames = ' . wp_json_encode( $games ) . ';', 'before' );
}

add_action( 'init', __NAMESPACE__ . '\register' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\inform_editor' );
