package org.puzzlemill.solver.duplicates;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.block.Boards;
import org.puzzlemill.solver.block.Nibbles;
import org.puzzlemill.solver.bp.Trellis;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.Fields;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Evidence;
import org.puzzlemill.solver.engine.StageClock;
import org.puzzlemill.solver.sudoku.ClassicEngine;
import org.puzzlemill.solver.sudoku.Classics;
import org.puzzlemill.solver.sudoku.Sudoku;
import org.puzzlemill.solver.sudoku.SudokuEngine;
import org.puzzlemill.solver.sudoku.kernel.Lanes;

/**
 * The solutions that are known while a corpus is read, before any worker has seen it: the valid
 * stored ones, and those of unique 9×9 Sudokus, which the kernel finds in microseconds.
 */
final class SolutionKeys {
  private final Evidence evidence = new Evidence();
  private final ClassicEngine engine;

  SolutionKeys() {
    StageClock clock = new StageClock();
    engine =
        new ClassicEngine(
            Settings.DEFAULT,
            clock,
            evidence,
            Lanes.TWINS,
            new SudokuEngine(Settings.DEFAULT, clock, Trellis.TWINS));
  }

  /** Whether a solved row's solution, if it has one, was known to the reader. */
  static boolean covers(Row row) {
    return hasValidKey(row) || (isPlainClassic(row) && !row.has(Fields.VERDICT, Verdict.MULTIPLE));
  }

  private static boolean hasValidKey(Row row) {
    return row.has(Fields.STORED_SOLUTION, Entry.StoredSolution.VALID);
  }

  private static boolean isPlainClassic(Row row) {
    Boards puzzles = row.block().get(Fields.PUZZLE);
    return puzzles.hasGrid(row.at()) && puzzles.bytes().isEmpty(row.at());
  }

  List<Register.Keyed> of(Block block) {
    Boards puzzles = block.get(Fields.PUZZLE);
    var unsolved =
        new ClassicEngine.Columns(block.size(), new Boards(), new Boards(), new Boards());
    Row.allOf(block)
        .filter(row -> isPlainClassic(row) && !hasValidKey(row))
        .forEach(
            row -> unsolved.puzzles().setGrid(row.at(), puzzles.grids(), row.at() * Nibbles.WORDS));
    evidence.reset(block.size(), 2, Long.MAX_VALUE / 2);
    Map<Integer, Attempt<Sudoku>> attempts = engine.solve(unsolved);
    List<Register.Keyed> keys = new ArrayList<>();
    for (Row row : Row.allOf(block).toList()) {
      Optional<Solution> solution =
          hasValidKey(row)
              ? row.attached(Fields.KEY)
              : attempts.containsKey(row.at())
                  ? Optional.of(attempts.get(row.at()).result())
                      .filter(result -> result.verdict() == Verdict.UNIQUE)
                      .map(result -> result.solutions().get(0))
                  : evidence.verdict(row.at()) == Verdict.UNIQUE
                      ? Optional.of(Classics.solution(unsolved.firsts(), row.at()))
                      : Optional.empty();
      solution.ifPresent(
          known -> {
            Packer key = new Packer(64).putText(row.word(Fields.KIND));
            known.pack(key);
            keys.add(new Register.Keyed(row, key.toBytes()));
          });
    }
    return keys;
  }
}
