package org.puzzlemill.solver.formula;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;

/**
 * Formulas that must all hold. A solution has a 0 or 1 for each name, in the order of appearance.
 */
public final class Formula implements Puzzle {
  private final String text;
  private final List<String> names;
  private final List<Term> terms;

  private Formula(String text, List<String> names, List<Term> terms) {
    this.text = text;
    this.names = names;
    this.terms = terms;
  }

  /** Reads a formula from each line. Comments start with {@code #} or {@code //}. */
  public static Formula parse(String text) {
    return parse(text, () -> {});
  }

  /** Runs a step for each line and token, which may end the reading by throwing. */
  private static Formula parse(String text, Runnable step) {
    Map<String, Integer> numbers = new LinkedHashMap<>();
    List<Term> terms = new ArrayList<>();
    Pattern comment = Pattern.compile("(#|//).*");
    int number = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      String line = comment.matcher(lines.next()).replaceFirst("");
      number++;
      step.run();
      try {
        if (!line.isBlank()) {
          terms.add(TermParser.parse(line, numbers, step));
        }
      } catch (BadInputException e) {
        throw new BadInputException("line " + number + ": " + e.getMessage());
      }
    }
    return new Formula(text, List.copyOf(numbers.keySet()), terms);
  }

  public List<String> names() {
    return names;
  }

  public List<Term> terms() {
    return terms;
  }

  @Override
  public Kind kind() {
    return Kind.FORMULA;
  }

  @Override
  public String line() {
    return "";
  }

  @Override
  public int clueCount() {
    return terms.size();
  }

  @Override
  public int answerSize() {
    return names.size();
  }

  @Override
  public boolean isSolvedBy(Solution solution) {
    return solution.size() == names.size() && new Term.All(terms).holdsIn(solution);
  }

  @Override
  public String format(Solution solution) {
    return solution.signed(names::get);
  }

  @Override
  public String draw(@Nullable Solution solution) {
    return IntStream.range(0, names.size())
        .mapToObj(i -> names.get(i) + " = " + (solution == null ? "?" : solution.isTrue(i)) + "\n")
        .collect(joining());
  }

  @Override
  public void pack(Packer out) {
    out.putText(text);
  }

  public static Formula unpack(Unpacker in) {
    return unpack(in, () -> {});
  }

  /** Runs a step for each line and token, which may end the reading by throwing. */
  public static Formula unpack(Unpacker in, Runnable step) {
    return parse(in.getText(), step);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Formula formula
        && names.equals(formula.names)
        && terms.equals(formula.terms);
  }

  @Override
  public int hashCode() {
    return names.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
