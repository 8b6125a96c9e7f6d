package org.puzzlemill.solver.puzzles.pens;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Pen;
import org.puzzlemill.solver.puzzles.notation.AnswerForm;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Glyph;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;

/**
 * Builds bridges between islands. A solution has two places for each span, with those in rows
 * first: a bridge, and a second one. It is written as a digit for each edge of the lattice.
 */
public final class BridgePen implements Pen<Bridges, DrawnEdges> {
  private final Lattice lattice;
  private final IntPredicate isIsland;
  private final List<Gap> gaps = new ArrayList<>();

  private record Gap(int from, int to, int step) {}

  public BridgePen(Lattice lattice, IntPredicate isIsland) {
    this.lattice = lattice;
    this.isIsland = isIsland;
    for (int[] line : lattice.lines()) {
      for (int i = 0, last = -1; i < line.length; i++) {
        if (isIsland.test(line[i])) {
          if (last >= 0) {
            gaps.add(new Gap(line[last], line[i], line[1] - line[0]));
          }
          last = i;
        }
      }
    }
  }

  @Override
  public Answers answers() {
    return new Answers.Truths(2 * gaps.size());
  }

  @Override
  public Bridges variables(Model model) {
    List<Bridges.Span> spans = new ArrayList<>();
    for (Gap gap : gaps) {
      int first = 2 * spans.size() + 1;
      model.add(-(first + 1), first);
      spans.add(
          new Bridges.Span(
              gap.from, gap.to, gap.step, new Bool.Literal(first), new Bool.Literal(first + 1)));
    }
    return new Bridges(spans);
  }

  @Override
  public boolean fits(Solution solution) {
    return Pen.super.fits(solution)
        && IntStream.range(0, gaps.size())
            .allMatch(gap -> solution.get(2 * gap) >= solution.get(2 * gap + 1));
  }

  @Override
  public DrawnEdges view(Solution solution) {
    int[] bridges = new int[lattice.edges()];
    for (int place = 0; place < solution.size(); place++) {
      Gap gap = gaps.get(place / 2);
      for (int cell = gap.from; cell < gap.to && solution.isTrue(place); cell += gap.step) {
        bridges[lattice.between(cell, cell + gap.step)]++;
      }
    }
    return new DrawnEdges(lattice, edge -> bridges[edge]);
  }

  @Override
  public Glyph glyph(int place) {
    Gap gap = gaps.get(place / 2);
    Form form = place % 2 == 0 ? Form.BRIDGE : Form.SECOND_BRIDGE;
    return Glyph.in(form, lattice, "", gap.from, gap.to);
  }

  @Override
  public String nameOf(int place) {
    return ends(place, place % 2 == 0 ? "-" : "=");
  }

  @Override
  public String meaning(int place) {
    return (place % 2 == 0 ? "a" : "a second") + " bridge joins " + ends(place, " and ");
  }

  private String ends(int place, String between) {
    return lattice.name(gaps.get(place / 2).from) + between + lattice.name(gaps.get(place / 2).to);
  }

  @Override
  public AnswerForm.Marks marks() {
    return AnswerForm.Marks.BRIDGES;
  }

  /** A span has no bridge, one or two. */
  @Override
  public Stream<int[]> choices() {
    return IntStream.range(0, answers().size() / 2)
        .boxed()
        .flatMap(
            span ->
                Stream.of(
                    new int[] {-(2 * span + 1)},
                    new int[] {2 * span + 1, -(2 * span + 2)},
                    new int[] {2 * span + 2}));
  }

  @Override
  public String format(Solution solution) {
    return Solution.of(IntStream.range(0, lattice.edges()).map(view(solution)::on).toArray())
        .bits();
  }

  @Override
  public Solution parse(String digits) {
    if (digits.length() != lattice.edges()) {
      throw new BadInputException(
          "it has %s digits, where the board has %s edges"
              .formatted(digits.length(), lattice.edges()));
    }
    Solution solution =
        build(gap -> digits.charAt(lattice.between(gap.from, gap.from + gap.step)) - '0');
    return format(solution).equals(digits) ? solution : botched();
  }

  /** On the water, 1 and 2 are one and two bridges across, and a and b one and two down. */
  @Override
  public Solution read(List<String> cells) {
    if (gaps.stream().anyMatch(gap -> gap.from + gap.step == gap.to)) {
      throw new BadInputException("a grid cannot show the bridges between islands that touch");
    }
    List<String> drawn = new ArrayList<>(Collections.nCopies(cells.size(), ""));
    Solution solution = build(gap -> signs(gap).indexOf(cells.get(gap.from + gap.step)) + 1);
    for (int place : solution.truths()) {
      Gap gap = gaps.get(place / 2);
      for (int cell = gap.from + gap.step; cell < gap.to; cell += gap.step) {
        drawn.set(cell, signs(gap).get(place % 2));
      }
    }
    boolean isFaithful = true;
    for (int cell = 0; cell < cells.size(); cell++) {
      String text = Clues.isBlank(cells.get(cell)) || isIsland.test(cell) ? "" : cells.get(cell);
      if (!text.matches("[12ab]?")) {
        throw Text.badCell(text, lattice, cell, "is none of the bridges 1, 2, a and b");
      }
      isFaithful &= text.equals(drawn.get(cell));
    }
    return isFaithful ? solution : botched();
  }

  private List<String> signs(Gap gap) {
    return gap.step == lattice.width() ? List.of("a", "b") : List.of("1", "2");
  }

  private Solution build(ToIntFunction<Gap> bridges) {
    return Solution.ofTruths(
        2 * gaps.size(), place -> bridges.applyAsInt(gaps.get(place / 2)) > place % 2);
  }

  @Override
  public void writeBlank(PzprWriter file) {
    file.edges(lattice, new int[lattice.edges()]);
  }
}
