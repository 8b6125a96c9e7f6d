package org.puzzlemill.formats.read.notation;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/** The options with which a user overrules what a record says. */
public final class Overrides {
  public static final Option<Kind> KIND =
      new Option<>(
          "kind",
          String.join("|", Genres.LABELS),
          null,
          "The kind of puzzle, where the content does not tell.",
          Overrides::parseKind);
  public static final Option<List<String>> IGNORE =
      new Option<>(
          "ignore",
          "FIELDS",
          null,
          "Judge the puzzles without these fields, set apart by commas.",
          names ->
              Stream.of(names.toLowerCase(Locale.ROOT).split(",", -1)).map(String::strip).toList());

  private Overrides() {}

  private static Kind parseKind(String label) {
    return Genres.labelled(label.strip().toLowerCase(Locale.ROOT))
        .map(Genre::kind)
        .orElseThrow(
            () -> new BadInputException("expected one of " + String.join(", ", Genres.LABELS)));
  }

  /** A field may be named without the start of its path. */
  public static boolean ignores(Options options, String path) {
    String dotted = "." + path.toLowerCase(Locale.ROOT);
    return options.find(IGNORE).orElse(List.of()).stream()
        .anyMatch(name -> dotted.endsWith("." + name));
  }

  /** The refusal of a key that a format does not know. */
  static BadInputException unknownKey(String key, Value value, String format) {
    return BadInputException.unused(
        key,
        "the key %s, which holds %s, is not among those of %s that are supported; --ignore %s judges the puzzle without it"
            .formatted(Text.quote(key), Text.quote(Values.text(value)), format, key));
  }
}
