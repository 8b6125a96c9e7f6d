package org.puzzlemill.solver;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Engine;
import org.puzzlemill.solver.engine.StageClock;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.solver.formula.FormulaRules;
import org.puzzlemill.solver.numberlink.Numberlink;
import org.puzzlemill.solver.numberlink.NumberlinkRules;
import org.puzzlemill.solver.rules.Rules;
import org.puzzlemill.solver.rules.RulesEngine;
import org.puzzlemill.solver.slitherlink.Slitherlink;
import org.puzzlemill.solver.slitherlink.SlitherlinkRules;
import org.puzzlemill.solver.sudoku.Sudoku;
import org.puzzlemill.solver.sudoku.SudokuEngine;
import org.puzzlemill.solver.sudoku.SudokuRules;

/**
 * Classifies puzzles.
 *
 * <pre>{@code
 * Solver solver = new Solver(Settings.DEFAULT);
 * Result result = solver.solve(Sudoku.parse(line));
 * }</pre>
 *
 * <p>Lists of a thousand puzzles or more fill the vector lanes, and are far faster per puzzle. A
 * limit that runs out gives {@code UNKNOWN} or {@code SOLVED}, never an exception; an interrupt
 * acts like one. A solver belongs to one thread at a time and is worth keeping.
 */
public final class Solver {
  private final Settings settings;
  private final StageClock clock = new StageClock();
  private final Map<Kind, Route<?>> routes = new EnumMap<>(Kind.class);

  public Solver(Settings settings) {
    this.settings = settings;
  }

  public Settings settings() {
    return settings;
  }

  public Result solve(Puzzle puzzle) {
    return solve(List.of(puzzle)).get(0);
  }

  /** A result for each puzzle, in the same order. */
  public List<Result> solve(List<? extends Puzzle> puzzles) {
    int wanted = settings.solutionsWanted();
    long nanos = settings.get(Settings.TIME_LIMIT).toNanos();
    List<Attempt<?>> attempts = new ArrayList<>(puzzles.size());
    try {
      for (Puzzle puzzle : puzzles) {
        attempts.add(routes.computeIfAbsent(puzzle.kind(), this::route).add(puzzle, wanted, nanos));
      }
      routes.values().forEach(Route::solve);
    } finally {
      routes.values().forEach(route -> route.waiting().clear());
    }
    int countLimit = settings.countLimit();
    List<Result> results = new ArrayList<>(attempts.size());
    for (Attempt<?> attempt : attempts) {
      results.add(attempt.result(countLimit));
    }
    return results;
  }

  /** The time that each stage has taken since the last call. */
  public Map<Stage, Duration> takeStageTimes() {
    return clock.take();
  }

  /** Reads a puzzle that {@link Puzzle#pack} wrote. */
  public static Puzzle unpack(Kind kind, Unpacker in) {
    return switch (kind) {
      case SUDOKU -> Sudoku.unpack(in);
      case SLITHERLINK -> Slitherlink.unpack(in);
      case NUMBERLINK -> Numberlink.unpack(in);
      case CNF -> Cnf.unpack(in);
      case FORMULA -> Formula.unpack(in);
    };
  }

  /** A puzzle's rules as clauses. */
  public static Rules rulesOf(Puzzle puzzle) {
    return switch (puzzle.kind()) {
      case SUDOKU -> new SudokuRules((Sudoku) puzzle);
      case SLITHERLINK -> new SlitherlinkRules((Slitherlink) puzzle);
      case NUMBERLINK -> new NumberlinkRules((Numberlink) puzzle);
      case CNF -> ((Cnf) puzzle).rules();
      case FORMULA -> new FormulaRules((Formula) puzzle);
    };
  }

  private Route<?> route(Kind kind) {
    return kind == Kind.SUDOKU
        ? new Route<>(Sudoku.class, new SudokuEngine(settings, clock))
        : new Route<>(Puzzle.class, new RulesEngine(settings, clock, Solver::rulesOf));
  }

  /** A kind's engine, and the puzzles of the current list that wait for it. */
  private record Route<P extends Puzzle>(
      Class<P> type, Engine<P> engine, List<Attempt<P>> waiting) {
    Route(Class<P> type, Engine<P> engine) {
      this(type, engine, new ArrayList<>());
    }

    Attempt<P> add(Puzzle puzzle, int wanted, long nanos) {
      Attempt<P> attempt = new Attempt<>(type.cast(puzzle), wanted, nanos);
      waiting.add(attempt);
      return attempt;
    }

    void solve() {
      engine.solve(waiting);
    }
  }
}
