package org.puzzlemill.formats.read;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.corpus.Entry;

/** DIMACS CNF. The header is held to its word, as a file that was cut off is another problem. */
final class CnfReader {
  private static final Pattern HEADER =
      Pattern.compile("(?i)p\\s+cnf\\s+(\\d{1,18})\\s+(\\d{1,18})");
  private static final Pattern WORD = Pattern.compile("[^\\s\\p{Z}]+");

  private final Lines lines;
  private long headerLine = 1;

  private CnfReader(Lines lines) {
    this.lines = lines;
  }

  /** Comments may fill all of the sample. */
  static boolean recognises(List<String> sample, boolean isAll) {
    return sample.stream()
        .map(Lines::trim)
        .filter(line -> !line.matches("[cC](\\s.*)?"))
        .findFirst()
        .map(
            first ->
                sample.stream().anyMatch(line -> Lines.trim(line).matches("(?i)p\\s+cnf\\b.*")))
        .orElse(!isAll && !sample.isEmpty());
  }

  static void read(Lines lines, Records records) throws IOException {
    CnfReader reader = new CnfReader(lines);
    try {
      for (String line = reader.next(); line != null; line = reader.next()) {
        reader.headerLine = lines.number();
        records.add(lines.number(), "", new Entry.Parsed(reader.problem(line), null));
      }
    } catch (BadInputException e) {
      records.addInvalid(reader.headerLine, "", requireNonNull(e.getMessage()));
    }
  }

  /**
   * The next line that is no comment. SATLIB's files go on after a %, with a 0 that is no clause.
   */
  private @Nullable String next() throws IOException {
    for (String raw = lines.next(); raw != null; raw = lines.next()) {
      String line = Lines.trim(raw);
      if (line.startsWith("%")) {
        skipToHeader();
      } else if (!Lines.isFiller(line) && !line.startsWith("c") && !line.startsWith("C")) {
        return line;
      }
    }
    return null;
  }

  private void skipToHeader() throws IOException {
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (HEADER.matcher(Lines.trim(line)).matches()) {
        lines.giveBack(line);
        return;
      }
    }
  }

  private Cnf problem(String headerText) throws IOException {
    Matcher header = HEADER.matcher(headerText);
    if (!header.matches()) {
      throw new BadInputException(
          "expected 'p cnf VARIABLES CLAUSES', and found " + Records.quote(headerText));
    }
    Cnf.checkSize(Long.parseLong(header.group(1)));
    int variables = Integer.parseInt(header.group(1));
    Cnf cnf = new Cnf(variables, literals(variables));
    if (cnf.clueCount() != Long.parseLong(header.group(2))) {
      throw new BadInputException(
          "found " + cnf.clueCount() + " clauses, where the header has " + header.group(2));
    }
    return cnf;
  }

  /** The last clause may lack its 0. */
  private int[] literals(int variables) throws IOException {
    IntStream.Builder literals = IntStream.builder();
    int last = 0;
    long length = 0;
    for (String line = next(); line != null; line = next()) {
      if (HEADER.matcher(line).matches()) {
        lines.giveBack(line);
        break;
      }
      length += line.length() + 1;
      Lines.checkPuzzleLength(length);
      for (Matcher word = WORD.matcher(line); word.find(); literals.add(last)) {
        last = literal(word.group(), variables);
      }
    }
    return (last == 0 ? literals : literals.add(0)).build().toArray();
  }

  private int literal(String word, int variables) {
    try {
      int literal = Integer.parseInt(word);
      if (literal >= -variables && literal <= variables) {
        return literal;
      }
    } catch (NumberFormatException e) {
      // Reported below, in the same words as a number out of range.
    }
    throw new BadInputException(
        "line "
            + lines.number()
            + ": "
            + Records.quote(word)
            + " is not a literal of "
            + variables
            + " variables");
  }
}
