package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.puzzlemill.formats.read.PuzzleText.Look;

/** A table with a header, or with a column chosen by number: comma, semicolon, tab or bar. */
final class TableReader {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final int MAX_TITLE_LINES = 20;
  private static final int MAX_LINES_OF_A_FIELD = 250;

  private final char separator;
  private final CsvReader.CsvReaderBuilder csv;

  /** Allows spaces around quotes, and is slower for it. */
  private final CsvReader.CsvReaderBuilder quotedCsv;

  private final ReadOptions options;

  /** The header's text; empty if the table has none. */
  private final String header;

  private TableReader(char separator, String header, ReadOptions options) {
    this.separator = separator;
    this.csv = CsvReader.builder().fieldSeparator(separator);
    this.quotedCsv =
        CsvReader.builder().fieldSeparator(separator).trimWhitespacesAroundQuotes(true);
    this.header = header;
    this.options = options;
  }

  /** A table that has been recognised, with its columns. */
  record Table(TableReader reader, int columns, FieldRoles roles) {
    void read(Lines lines, Records records) throws IOException {
      reader.read(lines, records, this);
    }
  }

  /** Takes for the header the last line above the puzzles whose fields match the rows below it. */
  static Optional<Table> recognise(List<String> sample, ReadOptions options) throws IOException {
    int firstRecord = 0;
    while (firstRecord < Math.min(sample.size(), MAX_TITLE_LINES)
        && LineReader.split(sample.get(firstRecord), options).isEmpty()) {
      firstRecord++;
    }
    for (int line = firstRecord - 1; line >= (options.column() == null ? 0 : -1); line--) {
      String header = line < 0 ? "" : sample.get(line);
      List<String> below = sample.subList(line + 1, sample.size());
      for (char separator : SEPARATORS) {
        boolean separates = (line < 0 ? String.join("", below) : header).indexOf(separator) >= 0;
        boolean isOnlyColumn =
            separator == ','
                && FieldRoles.isPuzzleName(header)
                && !below.isEmpty()
                && below.get(0).matches("\"[^\"]*");
        Optional<Table> table =
            separates || isOnlyColumn
                ? new TableReader(separator, header, options).match(below)
                : Optional.empty();
        if (table.isPresent()) {
          return table;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Table> match(List<String> below) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    Lines lines = new Lines(new ByteArrayInputStream(String.join("\n", below).getBytes(UTF_8)));
    for (String line = lines.next(); line != null; line = lines.next()) {
      rows.add(fields(complete(line, lines, next -> false)));
    }
    int width = Cells.commonest(rows);
    List<String> names = header.isEmpty() ? Collections.nCopies(width, "") : fields(header);
    boolean isNamed = names.stream().anyMatch(FieldRoles::isPuzzleName) && width > 1;
    if (rows.isEmpty()
        || (Math.abs(names.size() - width) > (width > 1 ? 1 : 0) && !isNamed)
        || (!header.isEmpty() && names.stream().noneMatch(name -> name.matches(".*\\p{L}.*")))) {
      return Optional.empty();
    }
    List<Look> looks =
        IntStream.range(0, names.size()).mapToObj(column -> typicalLook(rows, column)).toList();
    return FieldRoles.assign(names, looks, options.column())
        .map(roles -> new Table(this, Math.max(names.size(), width), roles));
  }

  /** The median look, so that neither a few damaged rows nor a few odd remarks decide. */
  private Look typicalLook(List<List<String>> rows, int column) {
    List<Look> looks =
        rows.stream()
            .filter(row -> column < row.size() && !row.get(column).isEmpty())
            .map(row -> PuzzleText.look(row.get(column), options))
            .sorted()
            .toList();
    return looks.isEmpty() ? Look.OTHER : looks.get(looks.size() / 2);
  }

  private void read(Lines lines, Records records, Table table) throws IOException {
    FieldRoles roles = table.roles();
    Predicate<String> isRecord =
        line ->
            PuzzleText.look(roles.puzzleOf(fields(line)), options) != Look.OTHER
                && fields(line).size() >= Math.max(2, table.columns() - 1);
    ClassicRow classic = new ClassicRow(separator, table.columns(), roles);
    boolean mayBeClassic = ClassicFields.suit(options);
    boolean pastHeader = header.isEmpty();
    while (lines.advance()) {
      long number = lines.number();
      if (pastHeader && mayBeClassic && classic.read(lines.bytes(), lines.start(), lines.end())) {
        records.add(number, classic.record());
        continue;
      }
      String line = lines.text();
      if (line.equals(header) || !pastHeader) {
        pastHeader |= line.equals(header);
      } else if (!Lines.isFiller(line) || (roles.puzzle() > 0 && isRecord.test(line))) {
        List<String> fields = fields(complete(line, lines, isRecord));
        boolean shifted =
            fields.size() != table.columns()
                && roles.solution() >= 0
                && PuzzleText.look(roles.puzzleOf(fields), options) == Look.FULL_GRID;
        if (shifted) {
          records.addInvalid(
              number,
              "",
              "the row has " + fields.size() + " fields, where the table has " + table.columns());
        } else if (!fields.stream().allMatch(field -> field.matches(":?-{3,15}:?"))) {
          records.add(
              number, roles.labelOf(fields), roles.puzzleOf(fields), roles.solutionOf(fields));
        }
      }
    }
  }

  /**
   * Joins the lines that a quoted field spans. A stray quote does not swallow the records below.
   */
  private static String complete(String line, Lines lines, Predicate<String> isRecord)
      throws IOException {
    if (!hasOddQuotes(line)) {
      return line;
    }
    Deque<String> taken = new ArrayDeque<>();
    long length = 0;
    while (taken.size() < MAX_LINES_OF_A_FIELD && length < Lines.MAX_TEXT) {
      String next = lines.next();
      if (next == null) {
        break;
      }
      taken.add(next);
      length += next.length();
      if (isRecord.test(next)) {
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

  private List<String> fields(String record) {
    try (var reader = (record.indexOf('"') < 0 ? csv : quotedCsv).ofCsvRecord(record)) {
      var rows = reader.iterator();
      List<String> fields = new ArrayList<>(rows.hasNext() ? rows.next().getFields() : List.of());
      fields.replaceAll(TableReader::asText);
      return fields;
    } catch (CsvParseException | IOException e) {
      return record.contains("\"") ? fields(record.replace("\"", "")) : List.of();
    }
  }

  /** Removes padding, and the ="..." with which people keep a spreadsheet off their digits. */
  private static String asText(String field) {
    String text = Lines.trim(field);
    return text.length() > 3 && text.startsWith("=\"") && text.endsWith("\"")
        ? text.substring(2, text.length() - 1)
        : text;
  }
}
