package org.puzzlemill.solver.puzzles.logic;

import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.puzzles.notation.Fit;
import org.puzzlemill.solver.puzzles.notation.Framing;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;

/** DIMACS. The header is held to its word, as a file that was cut off is another problem. */
final class CnfNotation implements Notation {
  private static final Pattern HEADER =
      Pattern.compile("(?i)p\\s+cnf\\s+(\\d{1,18})\\s+(\\d{1,18})");
  private static final Pattern ANY_HEADER = Pattern.compile("(?im)^\\h*+p\\s+cnf\\b.*");
  private static final Pattern COMMENT = Pattern.compile("[cC].*|#.*|//.*");
  private static final Pattern CLAUSE = Pattern.compile("(?:-?[1-9]\\d*+\\s++)++0");
  private static final Pattern WORD = Pattern.compile("[^\\s\\p{Z}]+");

  @Override
  public Framing framing(String startOfFile) {
    return new Framing.Headed(ANY_HEADER, COMMENT);
  }

  @Override
  public Look look(String text, Options options) {
    return ANY_HEADER.matcher(text).find() ? Look.PUZZLE : Look.OTHER;
  }

  /**
   * Comments may fill all the start of a file. Clauses without a header look like a grid's rows.
   */
  @Override
  public Fit fit(String text) {
    if ((text.indexOf('f') >= 0 || text.indexOf('F') >= 0) && ANY_HEADER.matcher(text).find()) {
      return Fit.SURE;
    }
    Predicate<String> isComment = line -> line.matches("[cC](\\s.*)?");
    Predicate<String> isClause = line -> line.endsWith("0") && CLAUSE.matcher(line).matches();
    String first = Text.trim(text.substring(0, Math.max(0, text.indexOf('\n'))));
    if (!isClause.test(first) && !first.regionMatches(true, 0, "c", 0, 1)) {
      return Fit.NO;
    }
    List<String> lines = Text.lines(text, 1000);
    if (lines.stream().allMatch(isComment)) {
      return lines.size() >= 40 ? Fit.SURE : Fit.NO;
    }
    return lines.stream().allMatch(isComment.or(isClause)) ? Fit.POSSIBLE : Fit.NO;
  }

  /** SATLIB's files go on after a %, with a 0 that is no clause. The last clause may lack its 0. */
  @Override
  public Parse read(Source source) {
    Iterator<String> lines =
        source.text().lines().map(Text::trim).takeWhile(line -> !line.startsWith("%")).iterator();
    Matcher header = null;
    int variables = 0;
    IntStream.Builder literals = IntStream.builder();
    int last = 0;
    for (long number = source.line(); lines.hasNext(); number++) {
      String line = lines.next();
      if (line.isEmpty() || COMMENT.matcher(line).matches()) {
        continue;
      }
      if (header == null) {
        header = header(line);
        variables = Integer.parseInt(header.group(1));
        Text.checkLength(source.text().length());
        continue;
      }
      String place = "line " + number + ": ";
      for (Matcher word = WORD.matcher(line); word.find(); literals.add(last)) {
        last = literal(word.group(), variables, place);
      }
    }
    String clauses = (header != null ? header : header("")).group(2);
    Cnf cnf = new Cnf(variables, (last == 0 ? literals : literals.add(0)).build().toArray());
    if (cnf.clueCount() != Long.parseLong(clauses)) {
      throw new BadInputException(
          "found " + cnf.clueCount() + " clauses, where the header has " + clauses);
    }
    return new Parse(cnf, text -> model(text, cnf.answerSize()));
  }

  private static Matcher header(String line) {
    Matcher header = HEADER.matcher(line);
    if (!header.matches()) {
      throw new BadInputException(
          "expected 'p cnf VARIABLES CLAUSES', and found " + Text.quote(line));
    }
    Cnf.checkSize(Long.parseLong(header.group(1)));
    return header;
  }

  /** A stored solution lists literals, and a variable that it leaves out is false. */
  private static Solution model(String text, int variables) {
    Set<Integer> literals =
        WORD.matcher(text.replace(',', ' '))
            .results()
            .map(word -> literal(word.group(), variables, ""))
            .collect(Collectors.toSet());
    return Solution.ofTruths(variables, variable -> literals.contains(variable + 1));
  }

  private static int literal(String word, int variables, String place) {
    try {
      int literal = Integer.parseInt(word);
      if (literal >= -variables && literal <= variables) {
        return literal;
      }
    } catch (NumberFormatException e) {
      // Reported below, in the same words as a number out of range.
    }
    throw new BadInputException(
        place + Text.quote(word) + " is not a literal of " + variables + " variables");
  }
}
