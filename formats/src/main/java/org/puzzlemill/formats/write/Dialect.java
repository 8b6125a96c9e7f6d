package org.puzzlemill.formats.write;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import org.puzzlemill.formats.Numerals;
import org.puzzlemill.formats.SpreadsheetText;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.puzzles.notation.Text;

/** How a table spells its rows. Written directly: a general writer costs more than solving. */
enum Dialect {
  CSV("", "", "\n") {
    @Override
    String before(Field<?> field, boolean isFirst) {
      return isFirst ? "" : ",";
    }

    @Override
    String text(String text) {
      String guarded = SpreadsheetText.guard(text);
      return guarded.chars().allMatch(this::isPlain) && Text.trim(guarded).equals(guarded)
          ? guarded
          : '"' + guarded.replace("\"", "\"\"") + '"';
    }

    @Override
    String input(Type type, String text) {
      return text.startsWith("-")
              && (Numerals.isNumber(text) || (type == Type.DECIMAL && text.equals("-Infinity")))
          ? text
          : text(text);
    }

    @Override
    String board(String text) {
      return text;
    }

    /**
     * Semicolons and tabs separate fields in some spreadsheets, and could start a formula there.
     */
    @Override
    boolean isPlain(int c) {
      return c != ',' && c != '"' && c != ';' && c >= ' ';
    }

    @Override
    boolean isPlainStart(int c) {
      return c < 0x80 && !SpreadsheetText.mayStartFormula((char) c);
    }

    /** Padding outside quotes is dropped on reading. */
    @Override
    boolean isPlainEnd(int c) {
      return c < 0x80 && c != ' ';
    }
  },

  JSON("null", "\"", "}\n") {
    @Override
    String before(Field<?> field, boolean isFirst) {
      return (isFirst ? "{" : ",") + text(field.name()) + ":";
    }

    @Override
    String text(String text) {
      return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    /** JSON has no NaN and no infinity, so the first is null and the second a text. */
    @Override
    String input(Type type, String text) {
      boolean isBare =
          type == Type.FLAG
              ? text.equals("true") || text.equals("false")
              : type != Type.TEXT && Numerals.isJsonNumber(text);
      if (isBare) {
        return text;
      }
      return type == Type.DECIMAL && text.equals("NaN") ? empty : text(text);
    }

    @Override
    String board(String text) {
      return text(text);
    }

    @Override
    boolean isPlain(int c) {
      return c != '"' && c != '\\' && c >= ' ';
    }

    @Override
    boolean isPlainStart(int c) {
      return true;
    }
  };

  final String empty;

  /** What stands on both sides of a plain text. */
  final String quote;

  final String rowEnd;

  Dialect(String empty, String quote, String rowEnd) {
    this.empty = empty;
    this.quote = quote;
    this.rowEnd = rowEnd;
  }

  abstract String before(Field<?> field, boolean isFirst);

  /** A text that may come from the user's file, and so be anything. */
  abstract String text(String text);

  /** A value of the input's own, in its own spelling. A number stays one. */
  abstract String input(Type type, String text);

  abstract String board(String text);

  /** Whether a text may have this character, or byte of UTF-8, and still stand as it is. */
  abstract boolean isPlain(int c);

  abstract boolean isPlainStart(int c);

  boolean isPlainEnd(int c) {
    return true;
  }
}
