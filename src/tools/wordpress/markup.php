<?php
/**
 * Writes a game or a lesson into a post, and asks for the scripts that it needs.
 *
 * @package GameWidgets
 */

namespace GameWidgets;

defined( 'ABSPATH' ) || exit;

/**
 * Text for a page, with every mark as a character reference. Unlike esc_attr(), this hides it from
 * the filters that run later, which would find shortcodes, paragraphs, smilies and dashes there, and
 * make `4×4` of `4x4`.
 */
function escape( string $text ): string {
	$reference = fn( $found ) => sprintf( '&#x%x;', ord( $found[0] ) );
	return preg_replace_callback( '/[^a-zA-Z\d \x80-\xff]|(?<=\d)x/', $reference, $text );
}

function render_error( string $message ): string {
	return '<p class="game-widget-error"><code>' . escape( $message ) . '</code></p>';
}

function enqueue( string $name ): void {
	wp_enqueue_script( 'game-widgets-' . strtr( $name, '/', '-' ), script_url( $name ), array(), VERSION, true );
}

/** An element with only the named attributes. A language that its script lacks comes first. */
function render_element( string $tag, array $names, array $values, string $content = '' ): string {
	$attributes = '';
	foreach ( $names as $name ) {
		$value = $values[ $name ] ?? null;
		if ( is_scalar( $value ) ) {
			$text        = is_bool( $value ) ? wp_json_encode( $value ) : (string) $value;
			$attributes .= sprintf( ' %s="%s"', $name, escape( $text ) );
		}
	}
	$lang = base_language( is_string( $values['lang'] ?? null ) ? $values['lang'] : get_bloginfo( 'language' ) );
	if ( in_array( $lang, shipped()['extraLanguages'], true ) ) {
		enqueue( "lang/$lang" );
	}
	enqueue( $tag );
	return "<$tag$attributes>$content</$tag>";
}

function render_game( string $game, array $values, array $other_names = array() ): string {
	$games = shipped()['games'];
	$tag   = strtolower( trim( $game ) );
	if ( ! isset( $games[ $tag ] ) ) {
		/* translators: 1: what the author wrote, 2: the names of the games. */
		$message = __( 'game="%1$s" is not allowed. Use one of %2$s.', 'game-widgets' );
		return render_error( sprintf( $message, $game, implode( ', ', array_keys( $games ) ) ) );
	}
	return render_element( $tag, array_merge( array_column( $games[ $tag ]['fields'], 'name' ), $other_names ), $values );
}

function is_step( $step ): bool {
	return is_array( $step ) && is_string( $step['text'] ?? '' ) && is_string( $step['game'] ?? '' ) && is_array( $step['attributes'] ?? array() );
}

/** Each line of a step's text is a paragraph. */
function render_step( array $step ): string {
	$content = '';
	foreach ( preg_split( '/[\r\n]+/', trim( $step['text'] ?? '' ), -1, PREG_SPLIT_NO_EMPTY ) as $line ) {
		$content .= '<p dir="auto">' . escape( $line ) . '</p>';
	}
	if ( ! empty( $step['game'] ) ) {
		$grading  = array(
			'data-weight'  => $step['weight'] ?? null,
			'data-minimum' => $step['minimum'] ?? null,
		);
		$values   = $grading + array_change_key_case( $step['attributes'] ?? array() );
		$content .= render_game( $step['game'], $values, array_keys( $grading ) );
	}
	return "<section>$content</section>";
}

/** A lesson, from the text of its file. The element itself checks the values, and names a bad one. */
function render_lesson( string $json, array $page_values ): string {
	$lesson = json_decode( $json, true );
	$steps  = $lesson['steps'] ?? null;
	if ( ! is_array( $steps ) || array_filter( $steps, __NAMESPACE__ . '\is_step' ) !== $steps ) {
		return render_error( __( 'This lesson cannot be read. Copy its shortcode from the builder again.', 'game-widgets' ) );
	}
	$renamed = array(
		'pass-mark' => $lesson['passMark'] ?? null,
		'lesson-id' => $lesson['id'] ?? null,
	);
	$values  = $renamed + $lesson + $page_values;
	$content = implode( array_map( __NAMESPACE__ . '\render_step', $steps ) );
	return render_element( 'game-lesson', array( 'seed', 'lang', 'pass-mark', 'lesson-id', 'theme', 'storage-key' ), $values, $content );
}
