package org.puzzlemill.formats.read.layout.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifier;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.SpreadsheetText;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.solver.puzzles.notation.Text;

/** Splits the records of a table at one separator. One CSV reader streams through all of them. */
final class Separator {
  private static final int MAX_LINES_OF_A_FIELD = 50_000;

  private static final FieldModifier UNPADDING =
      new FieldModifier() {
        @Override
        public String modify(long line, int column, boolean isQuoted, String field) {
          return isQuoted ? field : Text.trim(field);
        }
      };

  final char separator;
  private final Feed feed = new Feed();
  private @Nullable Iterator<CsvRecord> rows;

  /** Gives the reader a record at a time, so that no line is taken before its turn. */
  private static final class Feed extends Reader {
    StringReader record = new StringReader("");
    boolean hasRunDry;

    @Override
    public int read(char[] into, int from, int length) throws IOException {
      int count = record.read(into, from, length);
      hasRunDry = count < 0;
      return count;
    }

    @Override
    public void close() {}
  }

  Separator(char separator) {
    this.separator = separator;
  }

  /**
   * Joins the lines that a quoted field spans. A stray quote does not swallow the records below,
   * and two of them do not join two records.
   */
  static String complete(String line, Lines lines, Predicate<String> isRecord) throws IOException {
    if (!hasOddQuotes(line)) {
      return line;
    }
    Deque<String> taken = new ArrayDeque<>();
    long length = 0;
    while (taken.size() < MAX_LINES_OF_A_FIELD && length < Text.MAX_LENGTH) {
      String next = lines.next();
      if (next == null) {
        break;
      }
      taken.add(next);
      length += next.length();
      if (isRecord.test(next) && (!hasOddQuotes(next) || isRecord.test(line.replace("\"", "")))) {
        break;
      }
      if (hasOddQuotes(next)) {
        return line + "\n" + String.join("\n", taken);
      }
    }
    taken.descendingIterator().forEachRemaining(lines::giveBack);
    return line.replace("\"", "");
  }

  private static boolean hasOddQuotes(String line) {
    return line.indexOf('"') >= 0 && line.chars().filter(c -> c == '"').count() % 2 == 1;
  }

  List<String> fields(String record) {
    if (rows == null || feed.hasRunDry) {
      rows =
          CsvReader.builder()
              .fieldSeparator(separator)
              .trimWhitespacesAroundQuotes(true)
              .skipEmptyLines(false)
              .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
              .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
              .build(CsvRecordHandler.of(handler -> handler.fieldModifier(UNPADDING)), feed)
              .iterator();
    }
    feed.record = new StringReader(record + "\n");
    try {
      List<String> fields = rows.next().getFields().stream().map(Separator::asText).toList();
      // A line end outside quotes has left the rest of the text unread.
      rows = record.indexOf('\n') < 0 ? rows : null;
      return fields;
    } catch (CsvParseException e) {
      rows = null;
      return record.contains("\"") ? fields(record.replace("\"", "")) : List.of();
    }
  }

  /** Removes the apostrophe or the ="..." with which people keep a spreadsheet off a text. */
  private static String asText(String text) {
    return text.length() > 3 && text.startsWith("=\"") && text.endsWith("\"")
        ? text.substring(2, text.length() - 1)
        : SpreadsheetText.unguard(text);
  }
}
