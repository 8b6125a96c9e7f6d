package org.puzzlemill.solver.numberlink;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.LinkWriter;

/**
 * A Numberlink board. A solution has a 0 or 1 for each link, which is an edge of its {@link
 * #lattice}.
 */
public final class Numberlink implements Puzzle {
  /** The pair of a cell that is no end. */
  public static final int NO_PAIR = -1;

  /** Whether cells may stay empty. Stored by position: add constants at the end only. */
  public enum Rule {
    FREE,
    FILL
  }

  private final Lattice lattice;
  private final Rule rule;
  private final List<String> labels;
  private final int[] pairs;

  /** A board from its cells, row by row: a label, or an empty text for a blank. */
  public Numberlink(int width, int height, List<String> cells, Rule rule) {
    Lattice.checkBoard(width, height);
    if (cells.size() != width * height) {
      throw new BadInputException("expected " + width * height + " cells");
    }
    Map<String, Long> counts =
        cells.stream()
            .filter(cell -> !cell.isEmpty())
            .collect(groupingBy(cell -> cell, LinkedHashMap::new, counting()));
    Map<String, Integer> numbers = new HashMap<>();
    counts.forEach(
        (label, count) -> {
          if (count != 2) {
            throw new BadInputException(
                "the label '"
                    + label
                    + "' occurs "
                    + (count == 1 ? "once" : count + " times")
                    + ", not twice");
          }
          numbers.put(label, numbers.size());
        });
    this.lattice = new Lattice(width, height);
    this.rule = rule;
    labels = List.copyOf(counts.keySet());
    pairs = cells.stream().mapToInt(cell -> numbers.getOrDefault(cell, NO_PAIR)).toArray();
  }

  /** The cells, as points. */
  public Lattice lattice() {
    return lattice;
  }

  public Rule rule() {
    return rule;
  }

  /** The pair that ends in a cell, counted from 0 in the order of appearance. */
  public int pair(int cell) {
    return pairs[cell];
  }

  public boolean isEnd(int cell) {
    return pairs[cell] != NO_PAIR;
  }

  /** A cell's label; empty for a blank. */
  public String label(int cell) {
    return isEnd(cell) ? labels.get(pairs[cell]) : "";
  }

  /** The board mirrored in its diagonal. */
  Numberlink transposed() {
    int height = lattice.height();
    return new Numberlink(
        height,
        lattice.width(),
        IntStream.range(0, pairs.length)
            .mapToObj(cell -> label(cell % height * lattice.width() + cell / height))
            .toList(),
        rule);
  }

  @Override
  public Kind kind() {
    return Kind.NUMBERLINK;
  }

  @Override
  public String ruleName() {
    return Labels.of(rule);
  }

  /**
   * The genre keeps the rule. A link has numbers for labels, and shows those of arukone as A, B and
   * so on.
   */
  @Override
  public String line() {
    boolean areNumbers = labels.stream().allMatch(label -> label.matches("0|[1-9]\\d{0,2}"));
    boolean areCapitals = labels.stream().allMatch(label -> label.matches("[A-Z]"));
    int[] numbers = new int[pairs.length];
    Arrays.setAll(
        numbers,
        cell ->
            !isEnd(cell)
                ? Clues.BLANK
                : areNumbers
                    ? Integer.parseInt(label(cell))
                    : areCapitals ? label(cell).charAt(0) - 'A' + 1 : pairs[cell] + 1);
    return new LinkWriter(rule == Rule.FILL ? "arukone" : "numlin", lattice)
        .numbers(numbers)
        .finish();
  }

  @Override
  public int clueCount() {
    return labels.size();
  }

  @Override
  public int answerSize() {
    return lattice.edges();
  }

  @Override
  public boolean isSolvedBy(Solution solution) {
    return NumberlinkChecker.accepts(this, solution);
  }

  @Override
  public String format(Solution solution) {
    return solution.bits();
  }

  @Override
  public String draw(@Nullable Solution solution) {
    return scene(Stream.ofNullable(solution).toList()).text(0);
  }

  Scene.Lines scene(List<Solution> solutions) {
    return Scene.lines("paths", "Numberlink", lattice, this::label, point -> "", solutions);
  }

  @Override
  public void pack(Packer out) {
    out.putNumber(lattice.width()).putNumber(lattice.height()).putNumber(pairs.length);
    IntStream.range(0, pairs.length).forEach(cell -> out.putText(label(cell)));
    out.putEnum(rule);
  }

  public static Numberlink unpack(Unpacker in) {
    return new Numberlink(
        in.getInt(),
        in.getInt(),
        Stream.generate(in::getText).limit(in.getCount()).toList(),
        in.getEnum(List.of(Rule.values())));
  }

  /** Boards that differ in the names of their labels alone are the same puzzle. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Numberlink board
        && lattice.equals(board.lattice)
        && rule == board.rule
        && Arrays.equals(pairs, board.pairs);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(pairs);
  }

  @Override
  public String toString() {
    return line();
  }
}
