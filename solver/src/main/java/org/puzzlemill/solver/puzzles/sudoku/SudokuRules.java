package org.puzzlemill.solver.puzzles.sudoku;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.engine.bp.Odds;
import org.puzzlemill.solver.engine.bp.Trellis;
import org.puzzlemill.solver.engine.bp.UnitWeights;
import org.puzzlemill.solver.engine.bp.WeightedSettings;
import org.puzzlemill.solver.engine.bp.Weights;
import org.puzzlemill.solver.engine.constraints.AllDifferent;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.expressions.IntGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.IntVar;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.search.Search;
import org.puzzlemill.solver.engine.search.Strategy;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.engine.stages.StageRunner;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Sudoku on a model, with a variable for every cell and digit. */
@Internal
public record SudokuRules(Sudoku puzzle) implements Rules {

  /** A shape's model is made once for all threads, and given up when memory is short. */
  private static final Map<Boxes, SoftReference<Model>> MODELS = new ConcurrentHashMap<>();

  private Model model(Deadline deadline) {
    SoftReference<Model> kept = MODELS.get(puzzle.boxes());
    Model model = kept == null ? null : kept.get();
    if (model == null) {
      model = state(puzzle.boxes(), deadline);
      MODELS.put(puzzle.boxes(), new SoftReference<>(model));
    }
    return model;
  }

  private static Model state(Boxes boxes, Deadline deadline) {
    Model model = new Model(new Answers.Digits(boxes.cells(), 1, boxes.size()), deadline);
    for (int[] unit : boxes.units()) {
      model.require(
          new AllDifferent(IntStream.of(unit).mapToObj(model::answerAt).toArray(IntVar[]::new)));
    }
    Band.implyAll(boxes, model);
    return model.finish();
  }

  @Override
  public Domains domains(Deadline deadline) {
    Domains domains = new Domains(model(deadline), deadline);
    long[] candidates = puzzle.candidates();
    for (int cell = 0; cell < candidates.length; cell++) {
      domains.restrict(domains.model().answerAt(cell), candidates[cell]);
    }
    return domains;
  }

  /**
   * Up to 16×16, and on a board that is mostly blank, Sat4j is usually the faster and goes first.
   */
  @Override
  public Strategy strategy() {
    int size = puzzle.boxes().size();
    boolean isEasy = size <= 16 || 3 * puzzle.clueCount() < puzzle.boxes().cells();
    int runs = size <= 25 ? 3 : 8;
    return wanted ->
        size <= 9
            ? Strategy.forDigitRules(size * size, this::forSearch).searches(wanted)
            : isEasy
                ? List.of(Search.guidedBetween(0))
                : List.of(Search.guidedFirst(runs), Search.guidedBetween(runs));
  }

  /** The model has the same units already, so these are not finished. */
  private DigitRules forSearch(Model model) {
    int size = puzzle.boxes().size();
    DigitRules rules = new DigitRules(model, new IntGrid(new Lattice(size, size), model::answerAt));
    Stream.of(puzzle.boxes().units()).forEach(rules::different);
    return rules;
  }

  /** A whole unit is one factor, as far as the trellis reaches. */
  @Override
  public Weights products(Domains domains, WeightedSettings settings) {
    return puzzle.boxes().size() <= Trellis.MAX_SIZE
        ? new UnitWeights(domains, settings, puzzle.boxes().units())
        : new Odds(domains, settings);
  }

  @Override
  public String nameOf(int place) {
    return "r" + (place / puzzle.boxes().size() + 1) + "c" + (place % puzzle.boxes().size() + 1);
  }

  @Override
  public Stream<String> legend() {
    int size = puzzle.boxes().size();
    return IntStream.range(0, size * size * size)
        .mapToObj(i -> nameOf(i / size) + " holds " + puzzle.symbol(i % size + 1));
  }

  /** See {@link StageRunner#settle}. */
  public static Attempt<Sudoku> settle(Sudoku puzzle, int most, Deadline deadline) {
    return StageRunner.settle(puzzle, new SudokuRules(puzzle), most, deadline);
  }
}
