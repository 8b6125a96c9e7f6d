package org.puzzlemill.solver.sudoku;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.bp.Odds;
import org.puzzlemill.solver.bp.Trellis;
import org.puzzlemill.solver.bp.UnitWeights;
import org.puzzlemill.solver.bp.WeightedSettings;
import org.puzzlemill.solver.bp.Weights;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.engine.StageClock;
import org.puzzlemill.solver.model.Answers;
import org.puzzlemill.solver.model.Domains;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.rules.Course;
import org.puzzlemill.solver.rules.Rules;
import org.puzzlemill.solver.search.Search;

/** Sudoku on a model, with a variable for every cell and digit. */
@Internal
public record SudokuRules(Sudoku puzzle) implements Rules {

  /** A shape's model is made once for all threads, and given up when memory is short. */
  private static final Map<Boxes, SoftReference<Model>> MODELS = new ConcurrentHashMap<>();

  @Override
  public Model model(Deadline deadline) {
    SoftReference<Model> kept = MODELS.get(puzzle.boxes());
    Model model = kept == null ? null : kept.get();
    if (model == null) {
      model = state(puzzle.boxes(), deadline);
      MODELS.put(puzzle.boxes(), new SoftReference<>(model));
    }
    return model;
  }

  private static Model state(Boxes boxes, Deadline deadline) {
    Model model = new Model(new Answers.Digits(boxes.cells(), boxes.size()), deadline);
    Arrays.stream(boxes.units()).forEach(model::allDifferent);
    Band.implyAll(boxes, model);
    return model.finish();
  }

  @Override
  public Domains domains(Deadline deadline) {
    Domains domains = new Domains(model(deadline), deadline);
    long[] candidates = puzzle.candidates();
    for (int cell = 0; cell < candidates.length; cell++) {
      domains.restrict(cell, candidates[cell]);
    }
    return domains;
  }

  /**
   * Up to 16×16, and on a board that is mostly blank, Sat4j is usually the faster and goes first.
   */
  @Override
  public List<Search> searches(int wanted) {
    int size = puzzle.boxes().size();
    boolean isEasy = size <= 16 || 3 * puzzle.clueCount() < puzzle.boxes().cells();
    return size <= 9 ? List.of() : Search.guided(isEasy ? 0 : size <= 25 ? 3 : 8);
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

  /**
   * Takes a Sudoku through the usual stages, for so many solutions. Throws {@link Deadline.Expired}
   * if the time is too short.
   */
  public static Attempt<Sudoku> settle(Sudoku puzzle, int most, Deadline deadline) {
    Attempt<Sudoku> attempt = new Attempt<>(puzzle, most, deadline.nanosLeft());
    new Course(Settings.DEFAULT, new StageClock(), attempt, new SudokuRules(puzzle)).run();
    if (!attempt.isSettled()) {
      throw new Deadline.Expired();
    }
    return attempt;
  }
}
