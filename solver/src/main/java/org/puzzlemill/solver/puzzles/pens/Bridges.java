package org.puzzlemill.solver.puzzles.pens;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.puzzlemill.solver.engine.constraints.Connected;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;

/** The variables of the bridges between islands. */
public record Bridges(List<Span> spans) {
  /**
   * Two islands that face each other, and what leads from a cell between them to the next. A second
   * bridge needs a first.
   */
  public record Span(int from, int to, int step, Bool first, Bool second) {
    /** The number of bridges is at least this, which is 1 or 2. */
    public Bool has(int bridges) {
      return bridges == 1 ? first : second;
    }
  }

  /** By cell: the spans that end there or pass over it. */
  public List<List<Span>> byCell(Lattice cells) {
    List<List<Span>> all = new ArrayList<>(Collections.nCopies(cells.points(), List.of()));
    for (Span span : spans) {
      for (int cell = span.from; cell <= span.to; cell += span.step) {
        if (all.get(cell).isEmpty()) {
          all.set(cell, new ArrayList<>(4));
        }
        all.get(cell).add(span);
      }
    }
    return all;
  }

  /**
   * Some spans have this many bridges in all. With their order in the same expression, it
   * propagates exactly.
   */
  public static Bool total(List<Span> spans, int count) {
    Bools bridges = Bools.of(2 * spans.size(), i -> spans.get(i / 2).has(1 + i % 2));
    return bridges
        .count()
        .is(count)
        .and(Bools.of(spans.size(), i -> spans.get(i).second.implies(spans.get(i).first)).all());
  }

  /** They join all these islands, which are in rising order. */
  public Constraint join(int[] islands) {
    return Connected.points(
        islands.length,
        Bools.of(spans.size(), i -> spans.get(i).first),
        i ->
            new int[] {
              Arrays.binarySearch(islands, spans.get(i).from),
              Arrays.binarySearch(islands, spans.get(i).to)
            });
  }
}
