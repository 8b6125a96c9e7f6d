package org.puzzlemill.solver.puzzles.lines;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.paths.PathStrategy;
import org.puzzlemill.solver.engine.paths.Paths;
import org.puzzlemill.solver.engine.search.Strategy;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.EndLayer;
import org.puzzlemill.solver.puzzles.layers.Flag;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.pens.EdgePen;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;
import org.puzzlemill.solver.puzzles.views.Patches;

public final class Numberlink extends BoardGenre<Edges, DrawnEdges> {
  public static final EndLayer ENDS = new EndLayer();
  public static final Flag FILL = new Flag("fill", "");

  public Numberlink() {
    super(
        new Declaration("Numberlink", ENDS, FILL)
            .ruledBy(
                """
                Paths join the equal labels, and do not cross. Under the rule `fill` they cover
                every cell.
                """)
            .writtenAs(
                """
                It is read from [links, Flow Free, ADC and
                grids](input-formats.md#slitherlink-and-numberlink).
                """)
            .linkedAs("numlin")
            .alsoCalled("Arukone", "Flow Free")
            .usuallySized(8)
            .symmetric()
            .renaming(ENDS));
  }

  @Override
  protected EdgePen pen(Board board) {
    return new EdgePen(board.lattice(), EdgePen.Style.PATHS);
  }

  @Override
  protected void rules(Board board, Edges links, Model model) {
    model.require(new Paths(links, ENDS.pairs(board), FILL.isSet(board)));
  }

  @Override
  protected Strategy strategy(Board board) {
    return new PathStrategy(
        new Paths(new Edges(board.lattice(), 1), ENDS.pairs(board), FILL.isSet(board)));
  }

  @Override
  protected void check(Board board, DrawnEdges links, Check check) {
    Patches paths = links.joined();
    int[] endsOfPath = paths.holding(board.places(ENDS));
    check.everyCell(
        "an end has one link, and a path does not branch",
        cell ->
            board.has(ENDS, cell)
                ? links.at(cell) == 1
                : links.at(cell) == 0 || links.at(cell) == 2);
    check.everyCell("a path has two ends", cell -> links.at(cell) == 0 || endsOfPath[cell] == 2);
    check.everyCell("paths cover every cell", cell -> !FILL.isSet(board) || links.at(cell) > 0);
    // The sum of a path's ends, less one end, is the other.
    int[] sums = new int[endsOfPath.length];
    IntStream.of(board.places(ENDS)).forEach(end -> sums[paths.first(end)] += end);
    check.clues(
        ENDS,
        end ->
            board.has(ENDS, end) && endsOfPath[end] == 2
                ? board.get(ENDS, sums[paths.first(end)] - end)
                : null);
  }

  @Override
  protected Design<DrawnEdges> design(Design<DrawnEdges> usual, Board blank, Options options) {
    Board ruled = FILL.set(blank, NamedRule.in(options).contains(NamedRule.FILL));
    return usual
        .keeping(ENDS)
        .provenBySearch()
        .sketchedBy(chance -> ruled.with(ENDS, RandomPaths.ends(blank.lattice(), chance)));
  }

  @Override
  protected String ruleName(Board board) {
    return Labels.of(FILL.isSet(board) ? NamedRule.FILL : NamedRule.FREE);
  }

  @Override
  protected String linkName(Board board) {
    return FILL.isSet(board) ? "arukone" : "numlin";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(NamedRule.OPTION);
  }

  @Override
  public Notation notation() {
    return new NumberlinkNotation(this);
  }
}
