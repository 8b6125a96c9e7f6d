package org.puzzlemill.formats.read.layout.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.layout.ColumnRoles;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.LineReader;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.layout.UnnamedRecord;
import org.puzzlemill.formats.read.layout.classic.ClassicRow;
import org.puzzlemill.formats.read.layout.text.LineLayout;
import org.puzzlemill.formats.read.vocabulary.Probe;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/** A table with a header, or with a column chosen by number: comma, semicolon, tab or bar. */
public final class TableLayout {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final int MAX_TITLE_LINES = 20;

  private final Separator dialect;

  /** The header's text; empty if the table has none. */
  private final String header;

  private final List<String> names;
  private final List<Value.Members> sample;

  private TableLayout(
      Separator dialect, String header, List<String> names, List<List<String>> rows) {
    this.dialect = dialect;
    this.header = header;
    this.names = names;
    sample = rows.stream().map(this::members).toList();
  }

  /**
   * The tables that a text may be, the likeliest first. The header is the first line that names a
   * puzzle's column, or else a line above the puzzles whose fields match the rows below it.
   */
  public static List<TableLayout> candidates(
      List<String> sample, Probe probe, boolean needsNoHeader) throws IOException {
    int firstRecord = 0;
    while (firstRecord < Math.min(sample.size(), MAX_TITLE_LINES)
        && (namesCells(sample.get(firstRecord))
            || LineLayout.split(sample.get(firstRecord), probe).isEmpty())) {
      firstRecord++;
    }
    List<Integer> headers = new ArrayList<>();
    IntStream.range(0, firstRecord)
        .filter(line -> namesPuzzle(sample.get(line), probe))
        .findFirst()
        .ifPresent(headers::add);
    for (int line = firstRecord - 1; line >= (needsNoHeader ? -1 : 0); line--) {
      headers.add(line);
    }
    List<TableLayout> tables = new ArrayList<>();
    for (int line : headers) {
      String header = line < 0 ? "" : sample.get(line);
      List<String> below = sample.subList(line + 1, sample.size());
      for (char separator : SEPARATORS) {
        boolean separates = (line < 0 ? String.join("", below) : header).indexOf(separator) >= 0;
        if (separates || (separator == ',' && isOnlyColumn(header, below, probe))) {
          match(new Separator(separator), header, below, probe).ifPresent(tables::add);
        }
      }
    }
    return tables;
  }

  private static boolean namesPuzzle(String line, Probe probe) {
    return namesCells(line) || Stream.of(line.split("[,;\t|]", -1)).anyMatch(probe::isPuzzleName);
  }

  private static boolean isOnlyColumn(String header, List<String> below, Probe probe) {
    Predicate<String> isPuzzle =
        row -> row.matches("\"?[\\w.*-]{16,}\"?") && LineLayout.isPuzzle(row, probe);
    return probe.isPuzzleName(header)
        && !below.isEmpty()
        && (below.get(0).matches("\"[^\"]*") || below.stream().allMatch(isPuzzle));
  }

  /** The first rows. */
  public List<Value.Members> sample() {
    return sample;
  }

  /** Whether a line has a name for each cell, as "c0,c1" or pandas' "0,1" begin. */
  private static boolean namesCells(String line) {
    List<String> names = line.length() > 20_000 ? List.of() : List.of(line.split("[,;\t|]", -1));
    return names.size() >= 16
        && Set.copyOf(names).size() == names.size()
        && (names.size() > Cells.LONGEST_ROW
            || Text.hasWords(line)
            || line.matches("(?i)\\W*[a-z]\\d.*"));
  }

  private static Optional<TableLayout> match(
      Separator dialect, String header, List<String> below, Probe probe) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    Lines lines = Lines.of(String.join("\n", below));
    for (String line = lines.next(); line != null; line = lines.next()) {
      String record = Separator.complete(line, lines, next -> false);
      if (!record.equals(line)
          && !record.contains("\"")
          && rows.size() > 0
          && below.size() - lines.number() < 40) {
        // The sample ends inside a quoted field.
        break;
      }
      if (!Cells.isRule(record) || record.length() > 80) {
        rows.add(dialect.fields(record));
      }
    }
    int width = Cells.commonest(rows);
    List<String> names = new ArrayList<>(header.isEmpty() ? List.of() : dialect.fields(header));
    boolean isNamed = names.stream().anyMatch(probe::isPuzzleName) && width > 1;
    boolean fitsRows = isNamed || Math.abs(names.size() - width) <= (width > 1 ? 1 : 0);
    boolean hasNames =
        namesCells(header) || names.stream().anyMatch(name -> name.matches(".*\\p{L}.*"));
    if (rows.isEmpty() || !(header.isEmpty() || (fitsRows && hasNames))) {
      return Optional.empty();
    }
    // R gives the column of its row names no name.
    if (!names.isEmpty()
        && names.size() == width - 1
        && probe.isPuzzleName(names.get(0))
        && rows.stream().allMatch(row -> !row.isEmpty() && row.get(0).matches("\\d{1,9}"))) {
      names.add(0, "");
    }
    names.addAll(Collections.nCopies(Math.max(0, width - names.size()), ""));
    return Optional.of(new TableLayout(dialect, header, List.copyOf(names), rows));
  }

  private Value.Members members(List<String> fields) {
    List<Value> values = new ArrayList<>(names.size());
    for (int column = 0; column < names.size(); column++) {
      values.add(Value.Scalar.of(field(fields, column)));
    }
    return new Value.Members(names, values);
  }

  private static String field(List<String> fields, int column) {
    return column >= 0 && column < fields.size() ? fields.get(column) : "";
  }

  /** Reads up to the header, and returns the reader of the rows. */
  public LineReader begin(Lines lines, TextItems items) throws IOException {
    items.begin(dialect.separator == '|' ? "a table" : dialect.separator == '\t' ? "TSV" : "CSV");
    ColumnRoles columns = items.beginTable(sample);
    Probe probe = items.probe();
    Predicate<String> isRecord =
        line -> {
          List<String> fields = dialect.fields(line);
          return fields.size() >= Math.max(2, names.size() - 1)
              && (columns.puzzle() < 0
                  || probe.look(field(fields, columns.puzzle())) != Look.OTHER);
        };
    ClassicRow classic = new ClassicRow(dialect.separator, names.size(), columns);
    boolean mayBeClassic = items.allowsShortCuts() && columns.arePlain();
    passHeader(lines, items);
    return row -> {
      boolean isTaken =
          mayBeClassic
              && classic.read(row.bytes(), row.start(), row.end())
              && items.offerRow(row.number(), classic.record());
      if (!isTaken) {
        readRow(row, items, columns, isRecord);
      }
      return isTaken;
    };
  }

  private void readRow(
      Lines lines, TextItems items, ColumnRoles columns, Predicate<String> isRecord)
      throws IOException {
    long number = lines.number();
    String line = lines.text();
    if (line.equals(header)
        || (Text.isFiller(line) && !(columns.puzzle() > 0 && isRecord.test(line)))) {
      return;
    }
    List<String> fields = dialect.fields(Separator.complete(line, lines, isRecord));
    Original original = lines.original(number, lines.number());
    // In a row that is shifted, the solution may stand where the puzzle should.
    if (fields.size() != names.size()
        && (columns.puzzle() < 0
            || (columns.solution() >= 0
                && items.probe().look(field(fields, columns.puzzle())) == Look.FULL_GRID))) {
      items.damaged(
          new UnnamedRecord(number, "", line, original),
          "the row has " + fields.size() + " fields, where the table has " + names.size());
    } else if (!isMarkdownRule(fields)) {
      items.add(new Item(number, "", members(fields), original));
    }
  }

  private void passHeader(Lines lines, TextItems items) throws IOException {
    if (header.isEmpty()) {
      return;
    }
    for (String line = lines.next(); line != null && !line.equals(header); line = lines.next()) {
      if (!Text.isFiller(line)) {
        items.skip(lines.number(), line);
      }
    }
    long first = lines.number();
    String next = lines.next();
    if (next != null && !isMarkdownRule(dialect.fields(next))) {
      lines.giveBack(next);
    }
    lines.makeHead(first, lines.number());
  }

  private static boolean isMarkdownRule(List<String> fields) {
    return fields.stream().anyMatch(field -> field.contains("---"))
        && fields.stream()
            .filter(field -> !field.isEmpty())
            .allMatch(
                field ->
                    field.matches(":?-{3,}:?")
                        && (field.length() <= 15 || fields.get(0).isEmpty()));
  }
}
