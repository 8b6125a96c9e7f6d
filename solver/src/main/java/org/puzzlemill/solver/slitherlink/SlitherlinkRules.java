package org.puzzlemill.solver.slitherlink;

import static org.puzzlemill.solver.model.Answers.Truths.variablesAt;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.lattice.OneLoop;
import org.puzzlemill.solver.model.Answers;
import org.puzzlemill.solver.model.Count;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.model.NoneOrTwo;
import org.puzzlemill.solver.rules.Rules;

/** Slitherlink on a model, with a variable for each edge. */
record SlitherlinkRules(Slitherlink puzzle) implements Rules {

  @Override
  public Model model(Deadline deadline) {
    Lattice lattice = puzzle.lattice();
    Model model = new Model(new Answers.Truths(lattice.edges(), true), deadline);
    model.require(
        new OneLoop(lattice, puzzle.width() * puzzle.height()).withLazyCuts(puzzle::isSolvedBy));
    for (int y = 0; y < puzzle.height(); y++) {
      for (int x = 0; x < puzzle.width(); x++) {
        if (puzzle.clue(x, y) != Slitherlink.BLANK) {
          model.exactly(puzzle.clue(x, y), variablesAt(lattice.square(x, y)));
        }
      }
    }
    for (int point = 0; point < lattice.points(); point++) {
      int[] edges = variablesAt(lattice.edgesAt(point));
      model.require(puzzle.visitsEveryPoint() ? new Count(2, 2, edges) : new NoneOrTwo(edges));
    }
    return model.finish();
  }

  @Override
  public String nameOf(int place) {
    return puzzle.lattice().nameOfEdge(place);
  }

  @Override
  public Stream<String> legend() {
    Lattice lattice = puzzle.lattice();
    return IntStream.range(0, lattice.edges())
        .mapToObj(
            edge ->
                "the loop joins the points "
                    + lattice.name(lattice.start(edge))
                    + " and "
                    + lattice.name(lattice.end(edge)));
  }
}
