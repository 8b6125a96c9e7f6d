package org.puzzlemill.solver.pencil;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.genre.Ink;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.model.Answers;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.rules.Rules;
import org.puzzlemill.solver.search.Search;

/** A pencil puzzle on a model, with a variable for every mark. */
record PencilRules(PencilPuzzle puzzle, boolean areMinimal, Consumer<Model> state)
    implements Rules {
  /** What it has not decided with this much work, Sat4j decides sooner. */
  private static final Search LOOKAHEAD = Search.lookahead(200, 20);

  @Override
  public Model model(Deadline deadline) {
    Model model = new Model(new Answers.Truths(puzzle.answerSize(), areMinimal), deadline);
    state.accept(model);
    return model.finish();
  }

  @Override
  public List<Search> searches(int wanted) {
    return List.of(LOOKAHEAD, Search.GREEDY);
  }

  @Override
  public String nameOf(int place) {
    Scene.Mark mark = puzzle.pen().mark(place);
    String joint = mark.ink() == Ink.SECOND_BRIDGE ? "=" : "-";
    return name(mark.from()) + (mark.from() == mark.to() ? "" : joint + name(mark.to()));
  }

  @Override
  public Stream<String> legend() {
    return IntStream.range(0, puzzle.answerSize())
        .mapToObj(puzzle.pen()::mark)
        .map(mark -> mark.ink().meaning(name(mark.from()), name(mark.to())));
  }

  private String name(int cell) {
    return puzzle.lattice().name(cell);
  }
}
