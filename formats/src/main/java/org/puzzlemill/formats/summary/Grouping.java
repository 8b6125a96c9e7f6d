package org.puzzlemill.formats.summary;

import java.util.List;
import java.util.stream.Stream;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/**
 * The names of the columns whose values make groups of rows. Either may be empty.
 *
 * @param by the column along a plot's axis
 * @param per the column that splits each group again, and gives a plot its lines
 */
public record Grouping(String by, String per) {
  public static final Option<String> BY =
      Option.text(
          "by", "COLUMN", null, "Give the figures for each value of a column, such as clues.");
  public static final Option<String> PER =
      Option.text(
          "per",
          "COLUMN",
          null,
          "Split the groups of --by again, with a line in the plot for each value.");

  public Grouping {
    if (by.isEmpty() && !per.isEmpty()) {
      throw new BadInputException("--per needs --by");
    }
  }

  public static Grouping of(Options options) {
    return new Grouping(options.find(BY).orElse(""), options.find(PER).orElse(""));
  }

  /** One for each name. Refuses a name that is no column, or one that the job leaves empty. */
  public List<Field<?>> fields(Columns columns) {
    List<Field<?>> fields =
        Stream.of(by, per).filter(name -> !name.isEmpty()).<Field<?>>map(columns::named).toList();
    fields.forEach(columns.plan()::require);
    return fields;
  }
}
