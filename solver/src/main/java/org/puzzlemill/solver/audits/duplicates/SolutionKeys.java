package org.puzzlemill.solver.audits.duplicates;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.classic.ClassicEngine;
import org.puzzlemill.solver.batch.classic.Classics;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.bp.Trellis;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Evidence;
import org.puzzlemill.solver.engine.evidence.StageClock;
import org.puzzlemill.solver.puzzles.sudoku.SudokuEngine;
import org.puzzlemill.solver.puzzles.sudoku.kernel.Lanes;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * The solutions that are known while a corpus is read, before any worker has seen it: the valid
 * stored ones, and those of unique 9×9 Sudokus, which the kernel finds in microseconds.
 */
final class SolutionKeys {
  private final Evidence evidence = new Evidence();
  private final ClassicEngine engine;

  SolutionKeys() {
    StageClock clock = new StageClock();
    SudokuEngine others = new SudokuEngine(Settings.DEFAULT, clock, Trellis.TWINS);
    engine = new ClassicEngine(Settings.DEFAULT, clock, evidence, Lanes.TWINS, others);
  }

  /** Whether a solved row's solution, if it has one, was known to the reader. */
  static boolean covers(Row row) {
    return hasValidStoredSolution(row)
        || (isPlainClassic(row) && !row.has(Fields.VERDICT, Verdict.MULTIPLE));
  }

  private static boolean hasValidStoredSolution(Row row) {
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
        .filter(row -> isPlainClassic(row) && !hasValidStoredSolution(row))
        .forEach(
            row -> unsolved.puzzles().setGrid(row.at(), puzzles.grids(), row.at() * Nibbles.WORDS));
    evidence.reset(block.size(), 2, Long.MAX_VALUE / 2);
    Map<Integer, Attempt<Sudoku>> attempts = engine.solve(unsolved);
    List<Register.Keyed> keys = new ArrayList<>();
    for (Row row : Row.allOf(block).toList()) {
      Attempt<Sudoku> attempt = attempts.get(row.at());
      Solution solution = null;
      if (hasValidStoredSolution(row)) {
        solution = row.attached(Fields.STORED_VALUES).orElse(null);
      } else if (attempt != null) {
        Result result = attempt.result();
        solution = result.verdict() == Verdict.UNIQUE ? result.solutions().get(0) : null;
      } else if (evidence.verdict(row.at()) == Verdict.UNIQUE) {
        solution = Classics.solution(unsolved.firsts(), row.at());
      }
      if (solution != null) {
        Packer key = new Packer(64).putText(row.word(Fields.KIND));
        solution.pack(key);
        keys.add(new Register.Keyed(row, key.toBytes()));
      }
    }
    return keys;
  }
}
