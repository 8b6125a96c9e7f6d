package org.puzzlemill.formats.read;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.numberlink.Numberlink;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/** What the user says about a corpus where its content alone could mean two things. */
public record ReadOptions(
    @Nullable Kind kind,
    Numberlink.@Nullable Rule rules,
    @Nullable Boxes box,
    @Nullable String symbols,
    @Nullable String column,
    @Nullable String solutionColumn,
    @Nullable String sheet,
    boolean keepsColumns,
    boolean keepsOriginals) {
  public static final Option<Kind> KIND =
      Option.choice(
          "kind", Kind.class, null, "The kind of puzzle, where the content does not tell.");
  public static final Option<Numberlink.Rule> RULES =
      Option.choice(
          "rules",
          Numberlink.Rule.class,
          null,
          "Whether a Numberlink's cells may stay empty; by default free, but fill for arukone links and Flow Free.");

  public static final Option<Boxes> BOX =
      new Option<>(
          "box",
          "ROWSxCOLUMNS",
          null,
          "The shape of a Sudoku's boxes, such as 3x2.",
          ReadOptions::parseBox);
  public static final Option<String> SYMBOLS =
      new Option<>(
          "symbols",
          "TEXT",
          null,
          "A Sudoku's digits in order, such as 0-F or A-I.",
          ReadOptions::parseSymbols);
  public static final Option<String> COLUMN =
      Option.text(
          "column",
          "NAME",
          null,
          "The column or field with the puzzle, such as data.problem; a column may also be given by number.");
  public static final Option<String> SOLUTION_COLUMN =
      Option.text(
          "solution-column", "NAME", null, "The column or field with the stored solution.");
  public static final Option<String> SHEET =
      Option.text(
          "sheet", "NAME", null, "The one sheet of a workbook to read, by name or by number.");
  public static final Option<Boolean> KEEP_COLUMNS =
      Option.flag("keep-columns", "Carry the input's own fields into the results.");
  public static final Option<Boolean> KEEP_ORIGINALS =
      Option.flag(
          "keep-originals",
          "Store each record as it came, so that export can write it; --output-format original implies this.");

  public static final List<Option<?>> OPTIONS =
      List.of(
          KIND, RULES, BOX, SYMBOLS, COLUMN, SOLUTION_COLUMN, SHEET, KEEP_COLUMNS, KEEP_ORIGINALS);
  public static final ReadOptions NONE = of(Options.NONE);

  public static ReadOptions of(Options options) {
    return new ReadOptions(
        options.find(KIND).orElse(null),
        options.find(RULES).orElse(null),
        options.find(BOX).orElse(null),
        options.find(SYMBOLS).orElse(null),
        options.find(COLUMN).orElse(null),
        options.find(SOLUTION_COLUMN).orElse(null),
        options.find(SHEET).orElse(null),
        options.get(KEEP_COLUMNS),
        options.get(KEEP_ORIGINALS));
  }

  ReadOptions withKind(Kind known) {
    return new ReadOptions(
        known, rules, box, symbols, column, solutionColumn, sheet, keepsColumns, keepsOriginals);
  }

  Numberlink.Rule rulesOr(Numberlink.Rule implied) {
    return rules == null ? implied : rules;
  }

  private static Boxes parseBox(String text) {
    Matcher shape = Pattern.compile("(\\d{1,3})[xX×](\\d{1,3})").matcher(text);
    if (!shape.matches()) {
      throw new BadInputException("expected rows and columns, such as 2x3");
    }
    return new Boxes(Integer.parseInt(shape.group(1)), Integer.parseInt(shape.group(2)));
  }

  /** Spells out ranges, which run through the digits and on into the letters. */
  private static String parseSymbols(String text) {
    String order = "0" + Sudoku.DIGITS;
    String symbols =
        Pattern.compile("([0-9A-Z])-([0-9A-Z])")
            .matcher(text.toUpperCase(Locale.ROOT))
            .replaceAll(
                range -> {
                  int from = order.indexOf(range.group(1));
                  return order.substring(from, Math.max(from, order.indexOf(range.group(2)) + 1));
                });
    if (symbols.chars().distinct().count() != symbols.length()
        || Boxes.usual(symbols.length()).isEmpty()) {
      throw new BadInputException("expected as many different symbols as a row has cells");
    }
    return symbols;
  }
}
