package org.puzzlemill.solver.audits.generate;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Sudokus that keep a share of a full grid's cells. They have a solution, and may have more. */
public record Sampling(Boxes boxes, double share, Mirroring mirroring) implements Recipe {
  @Override
  public String name() {
    long givens = Math.round(share * boxes.cells());
    return "sampled " + boxes.size() + " " + Labels.of(mirroring) + " " + givens;
  }

  @Override
  public Optional<Made> attempt(SplittableRandom random, Deadline deadline) {
    byte[] full = FullGrid.of(boxes, random);
    byte[] givens = new byte[full.length];
    long left = Math.round(share * full.length);
    for (int[] orbit : mirroring.orbits(new Lattice(boxes.size(), boxes.size()), random)) {
      if (orbit.length <= left) {
        IntStream.of(orbit).forEach(cell -> givens[cell] = full[cell]);
        left -= orbit.length;
      }
    }
    return Optional.of(new Made(Sudoku.of(boxes, givens), Optional.of(new Solution(full))));
  }
}
