package org.puzzlemill.solver.puzzles.catalog;

import java.util.List;
import java.util.function.ObjDoubleConsumer;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Catalog;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.stages.Trace;

/** The genres, as the library's classes ask for them. */
public final class GenreCatalog implements Catalog {
  @Override
  public Puzzle parse(String text) {
    return GenreNotations.read(text, null).puzzle();
  }

  @Override
  public Puzzle parse(Kind kind, String text) {
    Puzzle puzzle = GenreNotations.read(text, Genres.of(kind)).puzzle();
    if (puzzle.kind() != kind) {
      throw new BadInputException(
          "the text is a " + puzzle.kind().label() + ", and no " + kind.label());
    }
    return puzzle;
  }

  @Override
  public String draw(Puzzle puzzle, List<Solution> solutions) {
    return Genres.pictureOf(puzzle).orElseThrow().text(solutions, 0);
  }

  @Override
  public BpReport trace(Puzzle puzzle, Settings settings, ObjDoubleConsumer<double[][]> frames) {
    return Trace.film(puzzle, Genres.rulesOf(puzzle), settings, puzzle.answerSize(), frames);
  }
}
