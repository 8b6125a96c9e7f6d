package org.puzzlemill.solver.puzzles.shading;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.Flag;
import org.puzzlemill.solver.puzzles.layers.SymbolLayer;
import org.puzzlemill.solver.puzzles.layers.SymbolLayer.Symbol;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.pens.ChoicePen;
import org.puzzlemill.solver.puzzles.pens.ChoicePen.Choice;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Binairo extends BoardGenre<List<BoolGrid>, FilledDigits> {
  static final Symbol ZERO = Symbol.written("0", "0oOwW○", "0");
  static final Symbol ONE = Symbol.written("1", "1xXbB●", "1");
  public static final SymbolLayer GIVENS = new SymbolLayer("givens", ZERO, ONE);
  public static final Flag DISTINCT = Flag.of(NamedRule.DISTINCT);

  public Binairo() {
    super(
        new Declaration("Binairo", GIVENS, DISTINCT)
            .ruledBy(
                """
                Each cell has a 0 or a 1. A row or a column has equally many of each, and never
                three alike side by side. Under the rule `distinct`, no two rows and no two
                columns are equal.
                """)
            .writtenAs(
                """
                The symbols are `0` and `1`, `1` and `2`, or `o` and `x`. A record must say
                `distinct` or `repeats`, in a field `rules`, in its prompt or by `--rules`, where
                that changes the verdict. puzzlekit's are `repeats`.
                """)
            .alsoCalled("Takuzu", "Unruly", "Binario", "Binary puzzle", "Tohu wa Vohu")
            .symmetric());
  }

  @Override
  protected ChoicePen pen(Board board) {
    return new ChoicePen(
        board.lattice(),
        List.of(
            new Choice("has a 0", "0 o O w W ○", Form.WRITTEN, "0"),
            new Choice("has a 1", "1 x X b B ●", Form.WRITTEN, "1")),
        cell -> board.has(GIVENS, cell));
  }

  /** A line of odd length has one more of either. */
  @Override
  protected void rules(Board board, List<BoolGrid> symbols, Model model) {
    BoolGrid ones = symbols.get(1);
    board
        .clues(GIVENS)
        .forEach(
            given ->
                model.require(symbols.get(given.value().equals(ONE) ? 1 : 0).at(given.place())));
    Stream.concat(ones.windows(3, 1).stream(), ones.windows(1, 3).stream())
        .forEach(three -> model.require(three.count().between(1, 2)));
    List<Bools> lines = ones.lines();
    int rows = board.lattice().height();
    for (int line = 0; line < lines.size(); line++) {
      Bools one = lines.get(line);
      model.require(one.count().between(one.size() / 2, (one.size() + 1) / 2));
      for (Bools other :
          lines.subList(DISTINCT.isSet(board) ? (line < rows ? 0 : rows) : line, line)) {
        model.require(Bools.of(one.size(), at -> one.get(at).is(other.get(at).not())).any());
      }
    }
  }

  @Override
  protected void check(Board board, FilledDigits digits, Check check) {
    Lattice cells = board.lattice();
    check.every(
        "a line has equally many of each",
        cells.lines(),
        line -> Math.abs(2 * digits.sum(line) - line.length) <= 1);
    check.every(
        "no three in a row are alike", cells.windows(3, 1), three -> digits.sum(three) % 3 != 0);
    check.every(
        "no three in a column are alike", cells.windows(1, 3), three -> digits.sum(three) % 3 != 0);
    check.rule(
        "no two rows and no two columns are equal",
        !DISTINCT.isSet(board) || hasDistinctLines(cells, digits));
    check.clues(GIVENS, cell -> digits.at(cell) == 1 ? ONE : ZERO);
  }

  private static boolean hasDistinctLines(Lattice cells, FilledDigits digits) {
    List<List<Integer>> lines =
        cells.lines().stream()
            .map(line -> IntStream.of(line).mapToObj(digits::at).toList())
            .toList();
    return Set.copyOf(lines.subList(0, cells.height())).size()
            + Set.copyOf(lines.subList(cells.height(), lines.size())).size()
        == lines.size();
  }

  @Override
  protected String ruleName(Board board) {
    return Labels.of(DISTINCT.isSet(board) ? NamedRule.DISTINCT : NamedRule.REPEATS);
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    return usual.withCluesAnywhere();
  }

  @Override
  public Notation notation() {
    return new BinairoNotation(this);
  }
}
