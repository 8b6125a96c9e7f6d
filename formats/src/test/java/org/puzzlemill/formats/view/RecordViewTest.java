package org.puzzlemill.formats.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.formats.Jobs;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Packing;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.catalog.Genres;

class RecordViewTest {
  private static final Options EXPLAIN = Jobs.options("--explain");

  static List<Named<Row>> genres() throws IOException {
    List<Named<Row>> rows = new ArrayList<>();
    Jobs.read(EXPLAIN, Files.readString(Path.of("../fixtures/genres.jsonl")))
        .rows()
        .forEachRow(RowFilter.ALL, 1, 1000, row -> rows.add(Named.of(row.word(Fields.KIND), row)));
    return rows;
  }

  /**
   * The puzzle with each of a clue's values put in another clue's place, and with ever fewer clues.
   */
  private static Stream<Supplier<Board>> damaged(Board board) {
    List<Clue<?>> clues = board.clues();
    return Stream.concat(
        clues.stream().flatMap(clue -> mistyped(board, clue)),
        IntStream.rangeClosed(1, clues.size())
            .mapToObj(count -> () -> board.without(clues.subList(0, count))));
  }

  private static <C> Stream<Supplier<Board>> mistyped(Board board, Clue<C> clue) {
    return board.clues(clue.layer()).stream()
        .filter(other -> !other.value().equals(clue.value()))
        .limit(2)
        .map(other -> () -> board.with(clue.layer(), clue.place(), other.value()).checked());
  }

  private static Stream<Puzzle> wellFormed(Supplier<Board> board) {
    try {
      return Stream.of(Puzzle.parse(Genres.puzzleOf(board.get()).line()));
    } catch (BadInputException e) {
      return Stream.of();
    }
  }

  private static String svgOf(Object view) {
    return (String) ((Map<?, ?>) view).get("svg");
  }

  @Tag("long")
  @ParameterizedTest
  @MethodSource("genres")
  void aBrokenPuzzlesReasonAndFixAreMarkedOnItsBoard(Row sound) {
    Solver solver = new Solver(Settings.DEFAULT);
    Puzzle broken =
        damaged(Genres.boardOf(sound.puzzle()).orElseThrow())
            .flatMap(RecordViewTest::wellFormed)
            .filter(puzzle -> solver.solve(puzzle).verdict() != Verdict.UNIQUE)
            .findFirst()
            .orElseThrow();
    Block block = Packing.addAll(List.of(broken), new Block());
    new BlockSolver(new Plan(Jobs.options("--explain --time-limit 1s"))).solve(block);
    RecordView view = new RecordView(new Row(block, 0));
    Map<String, Object> reason = view.explanation();

    if (view.row().has(Fields.VERDICT, Verdict.UNSAT)) {
      assertThat(svgOf(reason.get("marked_board"))).contains("class=\"trouble\"");
    } else {
      assertThat(svgOf(view.result(Columns.before(new Plan(EXPLAIN), false)).get("board")))
          .containsPattern("class=\"[^\"]*(differs|only-first|only-second)");
    }
    if (reason.containsKey("mended")) {
      assertThat(svgOf(reason.get("board"))).contains("class=\"fixed\"", "class=\"ruler\"");
    }
  }
}
