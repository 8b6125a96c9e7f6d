package org.puzzlemill.solver.puzzles.pens;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.board.Pen;
import org.puzzlemill.solver.puzzles.notation.AnswerForm;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Glyph;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/**
 * Puts one of a few things into each cell. A solution has their numbers from 0, row by row. The
 * variables are a grid for each thing.
 */
public record ChoicePen(Lattice cells, List<Choice> things, IntPredicate isGiven)
    implements Pen<List<BoolGrid>, FilledDigits> {
  /**
   * One of the things.
   *
   * @param state what a cell has or is, in words
   * @param signs the texts that stand for it in a stored solution, with spaces between them
   * @param text what is drawn, for the form {@link Form#WRITTEN}
   */
  public record Choice(String state, String signs, Form form, String text) {}

  @Override
  public Answers answers() {
    return things.size() == 2
        ? new Answers.Truths(cells.points())
        : new Answers.Digits(cells.points(), 0, things.size());
  }

  @Override
  public List<BoolGrid> variables(Model model) {
    return IntStream.range(0, things.size())
        .mapToObj(
            value ->
                BoolGrid.of(cells, cell -> new Bool.Literal(model.answers().literal(cell, value))))
        .toList();
  }

  @Override
  public boolean fits(Solution solution) {
    return solution.size() == cells.points()
        && IntStream.range(0, solution.size()).allMatch(cell -> solution.get(cell) < things.size());
  }

  @Override
  public FilledDigits view(Solution solution) {
    return new FilledDigits(solution::get);
  }

  @Override
  public Glyph glyph(int cell) {
    return Glyph.in(Form.CHOICE, cells, "", cell);
  }

  /** A given is drawn by its layer. */
  @Override
  public List<Glyph> glyphsByValue(int cell) {
    return things.stream()
        .map(
            thing ->
                isGiven.test(cell)
                    ? Glyph.in(Form.EMPTY, cells, "", cell)
                    : Glyph.in(thing.form, cells, thing.text, cell))
        .toList();
  }

  @Override
  public String nameOf(int cell) {
    return cells.name(cell);
  }

  @Override
  public String meaning(int variable) {
    return things.size() == 2
        ? nameOf(variable) + " " + things.get(1).state
        : nameOf(variable / things.size()) + " " + things.get(variable % things.size()).state;
  }

  @Override
  public AnswerForm.Marks marks() {
    return AnswerForm.Marks.NONE;
  }

  @Override
  public Solution parse(String digits) {
    return read(Text.characters(digits));
  }

  /** A grid of numbers may count from 1. */
  @Override
  public Solution read(List<String> texts) {
    int first = texts.contains("" + things.size()) && !texts.contains("0") ? 1 : 0;
    int[] values = new int[texts.size()];
    for (int cell = 0; cell < values.length; cell++) {
      String text = texts.get(cell);
      values[cell] =
          text.matches("\\d")
              ? Integer.parseInt(text) - first
              : IntStream.range(0, things.size())
                  .filter(value -> List.of(things.get(value).signs.split(" ", -1)).contains(text))
                  .findFirst()
                  .orElse(-1);
      if (values[cell] < 0) {
        throw Text.badCell(
            text,
            cells,
            cell,
            "is none of "
                + things.stream()
                    .map(thing -> thing.signs.split(" ", -1)[0])
                    .collect(joining(" ")));
      }
    }
    return Solution.of(values);
  }

  @Override
  public void writeBlank(PzprWriter file) {
    file.cells(Collections.nCopies(cells.points(), Layer.BLANK));
  }
}
