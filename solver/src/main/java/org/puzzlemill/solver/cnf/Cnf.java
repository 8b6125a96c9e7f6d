package org.puzzlemill.solver.cnf;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;

/**
 * Clauses over the variables from 1 up. A solution has a 0 or 1 for each, even one that no clause
 * has.
 */
public final class Cnf implements Puzzle {
  /** About as many as 8 MB of text can mention. */
  public static final int MAX_VARIABLES = 1_000_000;

  private final int variables;
  private final int[] literals;

  /** Each clause's literals are followed by a 0, as in a DIMACS file. */
  public Cnf(int variables, int... literals) {
    checkSize(variables);
    if (Arrays.stream(literals).anyMatch(literal -> literal < -variables || literal > variables)
        || (literals.length > 0 && literals[literals.length - 1] != 0)) {
      throw new BadInputException(
          "expected clauses over " + variables + " variables, each ended by 0");
    }
    this.variables = variables;
    this.literals = literals.clone();
  }

  public static void checkSize(long variables) {
    if (variables < 0 || variables > MAX_VARIABLES) {
      throw new BadInputException(variables + " variables are over the limit of 1,000,000");
    }
  }

  /** Hands over each clause's literals. */
  public void forEachClause(Consumer<int[]> clause) {
    for (int start = 0, end = 0; end < literals.length; end++) {
      if (literals[end] == 0) {
        clause.accept(Arrays.copyOfRange(literals, start, end));
        start = end + 1;
      }
    }
  }

  @Override
  public Kind kind() {
    return Kind.CNF;
  }

  @Override
  public String line() {
    return "";
  }

  /** As a DIMACS file. */
  public String dimacs() {
    return IntStream.of(literals)
        .mapToObj(literal -> literal == 0 ? "0\n" : literal + " ")
        .collect(joining("", "p cnf " + variables + " " + clueCount() + "\n", ""));
  }

  @Override
  public int clueCount() {
    return (int) Arrays.stream(literals).filter(literal -> literal == 0).count();
  }

  @Override
  public int answerSize() {
    return variables;
  }

  @Override
  public boolean isSolvedBy(Solution solution) {
    if (solution.size() != variables) {
      return false;
    }
    boolean holds = false;
    for (int literal : literals) {
      if (literal == 0 && !holds) {
        return false;
      }
      holds = literal != 0 && (holds || solution.isTrue(Math.abs(literal) - 1) == (literal > 0));
    }
    return true;
  }

  @Override
  public String format(Solution solution) {
    return solution.signed(variable -> Integer.toString(variable + 1));
  }

  @Override
  public String draw(@Nullable Solution solution) {
    return solution == null
        ? variables + " variables, " + clueCount() + " clauses\n"
        : format(solution).replaceAll("(.{1,79})( |$)", "$1\n");
  }

  @Override
  public void pack(Packer out) {
    out.putNumber(variables).putNumber(literals.length);
    Arrays.stream(literals)
        .forEach(literal -> out.putNumber(2L * Math.abs(literal) + (literal < 0 ? 1 : 0)));
  }

  public static Cnf unpack(Unpacker in) {
    return new Cnf(
        in.getInt(),
        IntStream.generate(in::getInt)
            .limit(in.getCount())
            .map(code -> code % 2 == 0 ? code / 2 : -(code / 2))
            .toArray());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cnf cnf
        && variables == cnf.variables
        && Arrays.equals(literals, cnf.literals);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(literals);
  }

  @Override
  public String toString() {
    return "p cnf " + variables + " " + Arrays.toString(literals);
  }
}
