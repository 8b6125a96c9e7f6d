package org.puzzlemill.formats.read;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.notation.CellMap;
import org.puzzlemill.formats.read.notation.Formats;
import org.puzzlemill.formats.read.notation.Overrides;
import org.puzzlemill.formats.read.roles.Choices;
import org.puzzlemill.solver.audits.grade.Grading;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/** What the user says about a corpus where its content alone could mean two things. */
public record ReadOptions(Choices choices, @Nullable String sheet) {

  public static final Option<String> COLUMN =
      Option.text(
          "column",
          "NAME",
          null,
          "The column or field with the puzzle, such as data.problem; a column may also be given by number.");
  public static final Option<String> SOLUTION_COLUMN =
      Option.text("solution-column", "NAME", null, "The column or field with the stored solution.");
  public static final Option<String> SHEET =
      Option.text(
          "sheet", "NAME", null, "The one sheet of a workbook to read, by name or by number.");
  public static final Option<Boolean> KEEP_COLUMNS =
      Option.flag("keep-columns", "Carry the input's own fields into the results.");
  public static final Option<Boolean> KEEP_ORIGINALS =
      Option.flag(
          "keep-originals",
          "Store each record as it came, so that export can write it; --output-format original implies this.");

  /** Those that say how a puzzle's text is meant. */
  public static final List<Option<?>> OF_RULES =
      join(
          List.of(Overrides.KIND, CellMap.OPTION),
          Genres.ALERT.stream().flatMap(genre -> genre.options().stream()));

  /** Those, and the ones that say where the puzzles are. */
  public static final List<Option<?>> OF_PUZZLES =
      join(OF_RULES, Stream.of(COLUMN, SOLUTION_COLUMN, SHEET, Formats.OPTION, Overrides.IGNORE));

  public static final List<Option<?>> OPTIONS =
      join(OF_PUZZLES, Stream.of(KEEP_COLUMNS, KEEP_ORIGINALS));

  public static final ReadOptions NONE = of(Options.NONE);

  private static List<Option<?>> join(List<Option<?>> first, Stream<Option<?>> more) {
    return Stream.concat(first.stream(), more).distinct().toList();
  }

  public static ReadOptions of(Options options) {
    return new ReadOptions(
        new Choices(
            options,
            options.find(Overrides.KIND).orElse(null),
            options.find(COLUMN).orElse(null),
            options.find(SOLUTION_COLUMN).orElse(null),
            options.find(Grading.OPTION).orElse(null),
            options.get(KEEP_COLUMNS),
            options.get(KEEP_ORIGINALS),
            false),
        options.find(SHEET).orElse(null));
  }
}
